"""What the choices of a set-up are called: player mats, bonus tiles and triumph tracks."""

from functools import partial

from gameai.wording import Term, named

_MATS = {
    "industrial": Term("player mat", "Industrial"),
    "engineering": Term("player mat", "Engineering"),
    "militant": Term("player mat", "Militant"),
    "patriotic": Term("player mat", "Patriotic"),
    "innovative": Term("player mat", "Innovative"),
    "mechanical": Term("player mat", "Mechanical"),
    "agricultural": Term("player mat", "Agricultural"),
}
_TILES = {
    "tunnels": Term("bonus tile", "tunnels next to structures"),
    "lakes": Term("bonus tile", "lakes next to structures"),
    "encounters": Term("bonus tile", "encounters next to structures"),
    "on-tunnels": Term("bonus tile", "structures on tunnels"),
    "row": Term("bonus tile", "structures in a row"),
    "farms": Term("bonus tile", "structures on farms or tundra"),
    "base-or-factory": Term("bonus tile", "structures next to a base or the Factory"),
    "villages": Term("bonus tile", "structures on villages"),
    "on-encounters": Term("bonus tile", "structures on encounter territories"),
    "one-lake": Term("bonus tile", "structures next to one lake"),
    "one-encounter": Term("bonus tile", "structures next to one encounter territory"),
    "mountains": Term("bonus tile", "structures on mountains or forests"),
    "apart": Term("bonus tile", "structures next to no other"),
    "diamond": Term("bonus tile", "structures in a diamond of four hexes"),
}
_TRIUMPHS = {
    "standard": Term("triumph track", "standard"),
    "war": Term("triumph track", "War"),
    "peace": Term("triumph track", "Peace"),
    "combat": Term("triumph tile", "a combat won"),
    "power": Term("triumph tile", "16 power"),
    "encounters": Term("triumph tile", "3 encounters"),
    "factory": Term("triumph tile", "a Factory card"),
    "upgrades": Term("triumph tile", "6 upgrades"),
    "mechs": Term("triumph tile", "4 mechs"),
    "structures": Term("triumph tile", "4 structures"),
    "recruits": Term("triumph tile", "4 recruits"),
    "workers": Term("triumph tile", "8 workers"),
    "objective": Term("triumph tile", "an objective"),
    "popularity": Term("triumph tile", "18 popularity"),
    "resources": Term("triumph tile", "16 resources"),
    "cards": Term("triumph tile", "8 combat cards"),
}
_MODS = {
    "infrastructure": Term("Mods in play", "Infrastructure Mods"),
    "mech": Term("Mods in play", "Mech Mods"),
    "both": Term("Mods in play", "Infrastructure and Mech Mods"),
}

mat = partial(named, _MATS)
tile = partial(named, _TILES)
mods = partial(named, _MODS)
triumph = partial(named, _TRIUMPHS)  # a track, or one of its tiles
