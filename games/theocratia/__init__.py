"""Theocratia's Alien Intelligence."""
