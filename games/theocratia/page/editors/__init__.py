"""Screens that prepare a game: the owner's cards and map."""
