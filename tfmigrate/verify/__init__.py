"""Runs a program before and after its migration, and compares the two runs. This runs the user's code."""
