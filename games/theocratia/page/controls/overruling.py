"""Overruling one of the AI's choices. A draft is about that choice."""

from collections.abc import Sequence

from gameai.events import Events
from gameai.events import theocratia as ev
from gameai.games.theocratia.page.controls import widgets
from gameai.games.theocratia.wording import controls as words
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.rules.choice import Reason
from gameai.web.live import pads
from gameai.web.live.controls import Control, Finished, Key, KeyRow, Spots
from gameai.web.live.drafts import Draft
from gameai.wording import Term, say
from gameai.wording.live import buttons

_CHOICES = {
    "card": Term("the AI's choice", "Card"),
    "die": Term("the AI's choice", "Die"),
    "hex": Term("the AI's choice", "Hex"),
    "demolition": Term("the AI's choice", "Demolition"),
    "token": Term("the AI's choice", "Pyramid token"),
    "crystals": Term("the AI's choice", "Crystals"),
    "priest": Term("the AI's choice", "Priest"),
}


def control(before: State, events: Events, why: Sequence[Reason], draft: Draft) -> Control:
    if not draft.about:
        keys = [Key(c, _CHOICES[c](), Draft(about=(c,))) for c in _made(before, events)]
        prompt = say("Which of its choices should have gone differently?")
        return Control(prompt=prompt, rows=[KeyRow(keys, style="answers")])
    found = _ruling(before, events, why, draft)
    found.prompt = found.prompt or _CHOICES[draft.about[0]]()
    pads.cancel(found)
    return found


def _made(before: State, events: Events) -> list[str]:
    def happened(*kinds: type) -> bool:
        return any(isinstance(event, kinds) for event in events)

    made = {
        "card": True,
        "die": True,
        "hex": bool(before.hexes) and happened(ev.MapAction),
        "demolition": bool(before.hexes)
        and any(isinstance(e, ev.BuildingPlaced) and e.building == "pyramid" for e in events),
        "token": happened(ev.PyramidTokenDiscarded),
        "crystals": happened(ev.FestivalHeld),
        "priest": any(isinstance(e, ev.PriestMoved) and e.cause == "overflow" for e in events),
    }
    return [choice for choice, was_made in made.items() if was_made]


def _ruling(before: State, events: Events, why: Sequence[Reason], draft: Draft) -> Control:
    choice = draft.about[0]

    def ruled(value: str) -> Finished:
        return Finished(f"{choice} {value}")

    match choice:
        case "card":
            return pads.one_of(("left", "right"), names.slot, choice)
        case "token":
            return pads.one_of(("left", "right"), names.side, choice)
        case "crystals":
            return widgets.crystals(before, draft, choice)
        case "priest":
            return Control(rows=[widgets.civilizations(ruled)])
        case "die":
            return Control(rows=[widgets.dice_keys(_lying(before, events), ruled)])
    none = [Key("none", buttons.NONE(), ruled("none"))] if choice == "demolition" else []
    spots = Spots(pads.runners_up(why, before.hexes), ruled, any_hex=True)
    return Control(prompt=words.WHICH_HEX(), rows=[KeyRow(none)], spots=spots)


def _lying(before: State, events: Events) -> list[ev.Die]:
    """The dice that the AI had to choose from."""
    lying = list(before.position.dice)
    for event in events:
        if isinstance(event, ev.DiceRolled):
            lying = list(event.dice)
        elif isinstance(event, ev.DieTaken) and event.by == ev.AI:
            break
        elif isinstance(event, ev.DieTaken) and event.die in lying:
            lying.remove(event.die)
    return lying
