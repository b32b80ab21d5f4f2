"""The words of the browser table."""
