"""Take TensorFlow 1 code to native TensorFlow 2."""

__version__ = "0.2.0"
