"""Dead-code elimination and peephole rewrites of the residual code."""
