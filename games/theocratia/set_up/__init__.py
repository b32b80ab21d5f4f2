"""Starting a game of Theocratia, and what is kept from one game to the next."""
