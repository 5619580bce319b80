"""Native TensorFlow 2 code that `fix` copies, piece by piece, into the user's tf2_support.py."""
