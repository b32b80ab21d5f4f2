"""A human's turn as it is told. `telling.py` is the way in."""
