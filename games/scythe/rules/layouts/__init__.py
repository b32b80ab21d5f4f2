"""Boards of the player's own (V1 to V4): reading, writing, checking and editing them."""
