"""Theocratia's editors, by the names in their addresses."""

from gameai.games.theocratia.page.editors.map_editor import MapEditor

EDITORS = {"theocratia-map": MapEditor()}
