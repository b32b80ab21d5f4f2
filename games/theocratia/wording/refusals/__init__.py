"""Theocratia's refusals and warnings."""
