"""What should be on the table, by side and place."""

from gameai.events.theocratia import AI, CIVILIZATIONS, FORTRESS, SLOTS
from gameai.projections.theocratia import State


def holdings(state: State) -> dict[str, dict[str, list[str]]]:
    position = state.position
    sides: dict[str, dict[str, list[object]]] = {
        "table": {
            "dice": [*position.dice],
            "first_player": [position.first_player],
            "end_card": [position.end_card] if position.end_card else [],
        },
        AI: {
            **{str(slot): [position.slots[slot]] for slot in SLOTS if slot in position.slots},
            "gone": [*sorted(position.gone)],
            "aside": [*sorted(position.aside)],
            **{f"{name}_priest": [space] for name, space in position.priests.items()},
            "transformations": [] if state.by_ladder else [position.transformations],
        },
    }
    for name in CIVILIZATIONS:
        tokens = position.pyramid_tokens[name]
        sides[name] = {"row": [*position.rows[name]], "pyramid_tokens": [*tokens]}
    printed = state.options.map.hexes if state.options.map else {}
    for name, hex in state.hexes.items():
        if hex.piece != FORTRESS and (hex.piece or hex.ground != printed[name].ground):
            content: list[object] = [hex.ground, hex.piece] if hex.piece else [hex.ground]
            sides.setdefault(hex.civilization or "map", {})[name] = content
    return {
        side: {place: [str(thing) for thing in things] for place, things in places.items()}
        for side, places in sides.items()
    }
