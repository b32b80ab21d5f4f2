"""A folder for each game. `gameai.app.parts` finds one by its name."""
