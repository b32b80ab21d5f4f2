"""Theocratia on a page."""
