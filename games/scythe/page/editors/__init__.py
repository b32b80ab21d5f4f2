"""The screens that paint a board, and that copy a position from the table."""
