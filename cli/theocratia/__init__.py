"""Theocratia's commands, wording and drawing."""
