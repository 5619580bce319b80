"""Demand-driven, context-insensitive inference of the types and shapes that expressions had under NumPy 1.18.

It covers the Python code around a graph, including code that the trace cannot analyze. The result is approximate, so a
rewrite that relies on it must also be correct for the values that it did not predict.
"""
