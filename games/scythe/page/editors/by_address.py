"""Scythe's editors, by the names in their addresses."""

from gameai.games.scythe.page.editors.board_editor import BoardEditor
from gameai.games.scythe.page.editors.position_editor import PositionEditor

EDITORS = {"scythe-position": PositionEditor(), "scythe-board": BoardEditor()}
