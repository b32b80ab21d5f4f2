"""The AI's own figures, as the final scoring needs them (T41)."""

from collections import Counter
from collections.abc import Iterator

from gameai.events.theocratia import BUILDINGS, CIVILIZATIONS
from gameai.games.theocratia.rules import scoring
from gameai.games.theocratia.wording import names
from gameai.games.theocratia.wording.names import line
from gameai.projections.theocratia import State
from gameai.wording import Line, Text, all_of, joined, say, say_counted


def figures(state: State) -> Iterator[Line]:
    lacking = say(
        "Score the AI like any player, by the base rules. gameai lacks those: what priests and "
        "buildings are worth, whether a priest is removed, and the tie-break."
    )
    yield line("score", lacking)
    yield line("priest", priests(state), _given_up(state))
    yield line("building", *buildings(state), piece="pyramid")


def priests(state: State) -> Text:
    spaces = (f"{names.civilization(name)} {at}" for name, at in state.position.priests.items())
    return say("The AI's priests, in steps from the start: {spaces}.", spaces=joined(spaces))


def _given_up(state: State) -> Text:
    leaders = scoring.leading_priests(state)
    if len(leaders) == 1:
        return say(
            "If the leading one is removed, that is {civilization}.",
            civilization=names.civilization(leaders[0]),
        )
    return say(
        "{Civilizations} share the lead, so it gives up the one worth fewer points.",
        civilizations=all_of(map(names.civilization, leaders)),
    )


def pyramids(state: State) -> Text:
    built = (
        f"{names.civilization(name)} {count}"
        for name, count in state.position.pyramids.items()
        if count
    )
    return say("The pyramids that it built: {pyramids}.", pyramids=all_of(built))


def buildings(state: State) -> Iterator[Text]:
    """With no map, gameai knows only of the pyramids, which nothing removes."""
    yield pyramids(state)
    if state.hexes:
        own = [hex for hex in state.hexes.values() if hex.ground == state.colour]
        counts = Counter((hex.piece, hex.civilization) for hex in own)
        standing = (
            f"{names.bare_piece(kind, owner)} {counts[kind, owner]}"
            for owner in CIVILIZATIONS
            for kind in BUILDINGS
            if counts[kind, owner]
        )
        yield say_counted(
            "On its {count} hex: {buildings}.",
            "On its {count} hexes: {buildings}.",
            count=len(own),
            buildings=all_of(standing),
        )
