"""The ways to vary the game that need more than a few lines. An ordinary turn loads none."""
