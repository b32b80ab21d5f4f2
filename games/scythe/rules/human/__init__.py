"""A human's turn: the line that they type, what it means on this board, and what follows."""
