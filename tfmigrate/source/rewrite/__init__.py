"""Applies recorded edits on the libcst tree. Only `Editor` imports this, and only for a file that changes."""
