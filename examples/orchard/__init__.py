"""Orchard: a made-up game, to copy when you add a real one. It is not offered to players.

Three trees bear six fruit each. In your turn you pick one or two from a tree. In its turn the Crow
draws a card and takes that many from the fullest tree, or the leftmost of several. If that would
strip the tree, you roll a die, and on a 5 or 6 it leaves the last fruit. Once all the trees are
bare, whoever has more fruit wins.
"""
