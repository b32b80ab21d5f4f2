"""Starting a game of Scythe, and what is kept from one game to the next."""
