"""Scythe on a page."""
