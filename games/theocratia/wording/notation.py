"""Examples of Theocratia's lines, for help."""

from gameai.projections.theocratia import State
from gameai.wording import Text, say
from gameai.wording.commands import line_to_type


def examples(state: State) -> list[tuple[str, Text]]:
    lines = [
        ("t3", say("take the turquoise 3")),
        ("t3>m", say("take it for the magenta row")),
        ("t3 first", say("take it, and claim the end-of-round card")),
    ]
    if not state.solo:
        lines.append(("t3 m5", say("the dice of several humans, in turn")))
    if state.hexes:
        lines += [
            ("t3 hc4", say("take it, and build a house on C4")),
            ("fc4 bc5 pc6", say("a factory, a barracks, a pyramid")),
            ("t3 +hc4", say("transform C4 to your colour, and build there")),
            ("t3 xc4", say("remove the monster or building on C4")),
            ("vhc4", say("a violet house, with or without a die before it")),
            ("desert c4", say("set a hex's ground")),
            ("monster c4", say("add a monster")),
        ]
    lines += [
        ("power t", say("the base rules give the AI a turquoise power card")),
        ("worship t 2", say("the base rules give the AI 2 turquoise worship")),
        ("7 l3h2", say("a new card: number 7, left, die 3, house, 2 worship")),
        ("pink", say("after a round: pink has the blank development card")),
        ("pink m1 t2 v2 p3 t4 m5", say("the same, with the next roll")),
    ]
    return [(line_to_type("theocratia", line), meaning) for line, meaning in lines]
