"""Abstract interpretation of a TF1 program: the value of each expression, and the reads and writes of each statement.

The interpreter is one object built from a chain of classes. From the base up, they add the store, the object model,
library models, TensorFlow models, calls, expressions and statements.
"""
