"""Each way to vary the game, in a module of its own. `variant.py` lists what one can change."""
