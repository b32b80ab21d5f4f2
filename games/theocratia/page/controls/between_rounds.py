"""The blank development card and the first roll, each entered with no tap before it."""

from gameai.games.theocratia.page.controls import roll, widgets
from gameai.games.theocratia.rules import dice, notation, seats
from gameai.games.theocratia.set_up import deck
from gameai.projections.theocratia import State
from gameai.web.live.controls import Control, Finished, Key, Then
from gameai.web.live.drafts import Draft
from gameai.web.live.taps import PagePlace
from gameai.wording import say, say_as
from gameai.wording.live import buttons


def control(state: State, draft: Draft) -> Control:
    """For a line that has both, the draft is about the blank card, and its parts are the roll."""
    least = seats.turns_in_round(state)
    if state.position.round and not draft.parts:
        found = _development(draft)
    else:
        prefix = f"{notation.BLANK} {draft.about[0]}" if draft.about else ""
        found = roll.control(draft, prefix, least=least)
        found.prompt = found.prompt or say(
            "Roll the dice into the action table. Tap them from the left."
        )
    if draft.about:
        blank = widgets.civilizations(lambda name: Draft(draft.parts, (), (name,)), draft.about[0])
        found.rows = [blank, *found.rows]
    if not state.position.round and not draft.parts and deck.has_unchecked_faces(state.options):
        label = say_as("button", "Check the cards")
        found.beside = [Key("check", label, PagePlace("theocratia:deck"))]
    return found


def as_draft(line: str) -> Draft | None:
    """None for a line that only changes the map or gives the AI something."""
    blank, rest = notation.split_blank(line.lower())
    if not notation.split_die(rest)[0]:
        return Draft() if blank else None
    return Draft(tuple(dice.read_all(rest)), (), (blank,) if blank else ())


def _development(draft: Draft) -> Control:
    def blank(name: str) -> Then:
        return Finished(f"{notation.BLANK} {name}")

    row = widgets.civilizations(blank)
    none = Key("none", buttons.NONE(), blank("none"))
    return Control(
        title=say_as("title", "Development"),
        prompt=say(
            "Hold the development, with no worship for the AI from its cards. Who has "
            "the blank one?"
        ),
        rows=[row._replace(keys=[*row.keys, none, widgets.more(draft)])],
    )
