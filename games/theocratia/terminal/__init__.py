"""Theocratia's commands, and its table in the terminal."""
