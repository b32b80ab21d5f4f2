"""State, folded from events. No rule, no chance and no clock belongs here."""
