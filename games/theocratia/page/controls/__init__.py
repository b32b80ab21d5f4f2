"""Entering Theocratia by taps."""
