"""Plays the solo opponent of a real board game."""

__version__ = "0.2.0"
