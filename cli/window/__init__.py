"""All that uses prompt_toolkit. It is slow to load, so import this only once someone is asked."""
