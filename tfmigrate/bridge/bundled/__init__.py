"""The parts of tf1_bridge.py. `fix` joins their text; it never imports them."""
