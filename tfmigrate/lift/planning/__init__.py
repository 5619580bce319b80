"""Chooses the generated functions, their signatures and their insertion points."""
