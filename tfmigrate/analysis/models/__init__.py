"""Models of library code for the abstract interpreter: Python's built-ins and TensorFlow."""
