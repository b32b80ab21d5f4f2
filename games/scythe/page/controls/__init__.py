"""Entering Scythe by taps."""
