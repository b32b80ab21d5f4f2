"""What a player can ask of a game of Theocratia."""
