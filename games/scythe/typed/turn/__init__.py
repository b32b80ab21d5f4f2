"""A human's turn as it is told. `to_notation.py` is the way in."""
