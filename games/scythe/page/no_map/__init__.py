"""Playing Scythe without a map: what is drawn in its place, and what can then be entered."""
