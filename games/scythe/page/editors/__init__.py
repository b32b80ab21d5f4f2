"""Painting a board for Scythe, and setting up a game that is on the table."""
