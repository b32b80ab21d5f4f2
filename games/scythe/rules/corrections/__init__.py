"""`fix`: making what is tracked match the table, and what that says about earlier play."""
