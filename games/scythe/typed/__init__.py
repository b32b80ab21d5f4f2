"""What players type in a game of Scythe."""
