"""Rewrites that keep the behavior of gradients, checkpoints and session settings."""
