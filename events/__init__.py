"""What is stored: event types, the JSONL log, undo, and the folder of games."""
