"""Painting Theocratia's map."""
