"""Dataflow analyses of the tensor graph: its inputs, its sessions, and the nodes that each run evaluates."""
