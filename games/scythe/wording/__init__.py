"""Scythe in words."""
