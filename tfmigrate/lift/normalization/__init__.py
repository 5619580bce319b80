"""Normalizations of the TF1 program that must precede the lift."""
