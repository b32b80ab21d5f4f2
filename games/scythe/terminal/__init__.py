"""Scythe's commands, and its board in the terminal."""
