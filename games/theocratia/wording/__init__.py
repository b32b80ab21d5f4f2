"""Theocratia in words."""
