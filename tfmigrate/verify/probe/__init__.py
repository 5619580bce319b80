"""Runs one program and records what it computes.

This package is copied out and run by the program's own Python, which may be 3.7 with TensorFlow 1.15. So it
keeps to that syntax and imports nothing from tfmigrate.
"""
