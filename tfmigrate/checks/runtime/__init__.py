"""Rules for the behaviour that Python, NumPy and other libraries changed. They need types from the whole program."""
