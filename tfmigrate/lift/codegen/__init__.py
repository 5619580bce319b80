"""Generates the code of the functions and of their call sites."""
