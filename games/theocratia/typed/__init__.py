"""What players type in a game of Theocratia."""
