"""Scythe's Automa."""
