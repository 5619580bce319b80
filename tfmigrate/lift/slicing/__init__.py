"""Binding-time and def-use analysis: which statements move into functions, and what each reads and writes."""
