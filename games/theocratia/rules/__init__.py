"""The rules of Theocratia's Alien Intelligence."""
