"""Maintains the modules that `fix` adds to a project: tf2_support.py, tf1_bridge.py and tf1_contrib.py."""
