"""A human's turn: a die, then what else happened. Each part of the draft is some of its words."""

from collections.abc import Iterator

from gameai.events import Event
from gameai.events import theocratia as ev
from gameai.events.theocratia import (
    BUILDINGS,
    CIVILIZATIONS,
    DICE,
    MONSTER,
    Civilization,
    Hex,
    Seat,
)
from gameai.games.theocratia.page.controls import between_rounds, map_tools, widgets
from gameai.games.theocratia.rules import dice, possibilities, seats
from gameai.games.theocratia.rules.notation import CLEAR, TRANSFORM
from gameai.games.theocratia.wording import controls as words
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.web import svg
from gameai.web.board import icon
from gameai.web.live import pads
from gameai.web.live.controls import Control, Finished, Key, KeyRow, Spots
from gameai.web.live.drafts import Draft
from gameai.wording import say, say_as
from gameai.wording.live import buttons

_CLAIM = "first"
_MOST_WORSHIP = 20


def control(state: State, draft: Draft, *, amending: bool) -> Control:
    """Whatever can be entered with no question open."""
    is_a_roll = set(draft.parts) <= set(DICE) and all(map(str.isdecimal, draft.held[:1]))
    if seats.to_move(state) or state.over or not is_a_roll:
        found = turn(state, draft, may_go_on=not amending)
    else:
        found = between_rounds.control(state, draft)
    if state.hard and state.warring and draft == Draft():
        gift = Key("power", words.TOOLS["power"](), Finished(f"power {state.warring}"))
        found.beside = [gift, *found.beside]
    return found


def as_draft(state: State, line: str) -> Draft:
    is_between_rounds = not seats.to_move(state) and not state.over
    if is_between_rounds and (draft := between_rounds.as_draft(line)) is not None:
        return draft
    said = [part for event in possibilities.consequences(state, line) for part in _as_parts(event)]
    die, acting = _die_taken(Draft(tuple(said)))
    if die and not state.hexes and set(said[1:]) <= {_CLAIM}:  # any die is one tap
        return Draft(about=(*said[1:], *([acting] if ">" in said[0] else [])))
    return Draft(tuple(said))


def _as_parts(event: Event) -> Iterator[str]:
    match event:
        case ev.DieTaken():
            yield _given(event.die, event.acting)
        case ev.EndCardClaimed():
            yield _CLAIM
        case ev.PowerCardDiscarded(civilization):
            yield f"power {civilization}"
        case ev.PriestMoved(civilization, "entered", worship):
            yield f"worship {civilization} {worship}"
        case ev.HexChanged(_, name, was, now):
            if now.ground != was.ground:
                yield f"{now.ground} {name}"
            if (now.piece, now.civilization) != (was.piece, was.civilization):
                yield f"{now.civilization or ''} {now.piece or CLEAR} {name}".strip()


def turn(state: State, draft: Draft, *, may_go_on: bool) -> Control:
    """With `may_go_on`, an empty line has the game go on to whatever is due."""
    due = possibilities.human_turn(state)
    die, acting = _die_taken(draft)
    found = _drafted(state, draft)
    shown = found.preview[0] if found.preview else state
    seat = due.seat if due else None
    found.title = _whose_turn(state, draft)
    match draft.held:
        case ("more",):
            found.prompt = buttons.MORE()
            found.rows = list(_more(shown, draft, seat, die, acting))
            if die and due:
                swap = widgets.dice_keys(due.dice, lambda new: Draft((new, *draft.parts[1:])))
                swap = swap._replace(label=say_as("row of buttons", "Another die"))
                found.rows = [swap, *found.rows]
        case ("power" | "worship", *_):
            _gift(found, draft)
        case (_, _):
            map_tools.hold(found, shown, seat if die else None, draft, draft.plus)
        case _ if die and due:
            found.prompt = say("What changed on the map?") if state.hexes else ""
            if state.hexes and not draft.parts[1:]:
                found.main = pads.done(draft.parts[0], say_as("button", "Nothing changed"))
            tools = _after_the_die(shown, draft, acting, due.may_claim)
            found.rows = [KeyRow(list(tools), style="tools")]
        case _:
            _offer_dice(found, state, draft, due)
    if not draft.parts and may_go_on and not (due and due.dice):
        is_the_ais = seats.to_move(state) == ev.AI
        label = say_as("button", "Play the AI") if is_the_ais else say_as("button", "Go on")
        found.main = pads.done("", label)
    if draft.held not in ((), ("more",)):
        pads.hold_back(found, draft)
    return found


def _whose_turn(state: State, draft: Draft) -> str:
    seat = seats.to_move(state)
    if seat == ev.SOLO:
        return say_as("title", "Your turn") if draft.parts else say_as("title", "You are next")
    name = names.style(state.options.style) if seat == ev.AI else seat and names.seat(seat)
    return say_as("title", "{Name} is next", name=name) if name else ""


def expansion(state: State, draft: Draft) -> Control:
    """What changed on the map between rounds."""
    found = _drafted(state, draft)
    map_tools.paint(found, found.preview[0] if found.preview else state, draft, draft.plus)
    if not draft.parts:
        found.main = pads.done("none", say_as("button", "Nothing changed"))
    if draft.held:
        pads.hold_back(found, draft)
    return found


def _die_taken(draft: Draft) -> tuple[str | None, Civilization]:
    """The die, and the civilization that it goes to."""
    die, _, other = next(iter(draft.parts), "").partition(">")
    return (die, other or dice.civilization(die)) if die in DICE else (None, CIVILIZATIONS[0])


def _drafted(state: State, draft: Draft) -> Control:
    line = " ".join(draft.parts)
    found = Control(so_far=[_in_short(part) for part in draft.parts], beside=pads.back(draft))
    found.main = pads.done(line or None)
    if line:
        after = possibilities.preview(state, line)
        marks = (
            ev.HexChanged(None, name, was, after.hexes[name]) for name, was in state.hexes.items()
        )
        found.preview = after, [mark for mark in marks if mark.was != mark.now]
    return found


def _offer_dice(
    found: Control, state: State, draft: Draft, due: possibilities.HumanTurn | None
) -> None:
    more = widgets.more(draft)
    if not due or not due.dice or draft.parts:
        found.beside = [*found.beside, more]
        return
    found.prompt = (
        say("Which die did you take?")
        if state.solo
        else say("Which die did {player} take?", player=names.who(due.seat))
    )
    found.main = None
    if state.hexes:
        row = widgets.dice_keys(due.dice, draft.plus)
        found.rows = [row._replace(keys=[*row.keys, more])]
        return

    # With no map a die is the whole turn, so one tap sends it. The draft is about the exceptions.
    def taken(die: str) -> Finished:
        row = next((name for name in draft.about if name in CIVILIZATIONS), None)
        line = _given(die, row) if row else die
        return Finished(f"{line} {_CLAIM}" if _CLAIM in draft.about else line)

    spots = {f"die:{place}": taken(die) for place, die in enumerate(due.dice, 1)}
    tapped = {**spots, **widgets.cards_to_mend(state)}
    found.rows = [widgets.dice_keys(due.dice, taken)]
    found.spots = Spots(list(tapped), tapped.__getitem__)
    found.so_far = [f"→ {names.civilization(name)}" for name in draft.about if name != _CLAIM]
    toggled = Draft(about=tuple(sorted({*draft.about} ^ {_CLAIM})))
    found.beside = [_claim(toggled, _CLAIM in draft.about), more] if due.may_claim else [more]


def _given(die: str, row: Civilization) -> str:
    return die if row == dice.civilization(die) else f"{die}>{row}"


def _after_the_die(
    state: State, draft: Draft, acting: Civilization, may_claim: bool
) -> Iterator[Key]:
    last = draft.parts[-1].split()
    if last[0] == TRANSFORM and len(last) == 2:
        built = draft.with_last(f"{TRANSFORM} {acting} house {last[1]}")
        label = say_as("button", "And a house on it")
        yield Key("and_build", label, built, map_tools.sign("house", acting))
    if state.hexes:
        yield from (map_tools.key(what, acting, draft) for what in (*BUILDINGS, TRANSFORM, CLEAR))
    if may_claim:
        yield _claim(pads.toggled(draft, _CLAIM), _CLAIM in draft.parts)
    yield widgets.more(draft)


def _more(
    state: State, draft: Draft, seat: Seat | None, die: str | None, acting: Civilization
) -> Iterator[KeyRow]:
    goes_to = say_as("row of buttons", "The die goes to")
    if die:

        def given_to(row: Civilization) -> Draft:
            return Draft((_given(die, row), *draft.parts[1:]))

        yield widgets.civilizations(given_to, acting, goes_to)
    elif seat and not state.hexes and not draft.parts:
        claim = tuple(word for word in draft.about if word == _CLAIM)
        yield widgets.civilizations(lambda row: Draft(about=(*claim, row)), label=goes_to)
    yield KeyRow(
        [Key(gift, words.TOOLS[gift](), draft.holding(gift)) for gift in ("power", "worship")],
        style="answers",
    )
    if state.hexes:
        yield map_tools.tools(state, draft)


def _gift(found: Control, draft: Draft) -> None:
    found.prompt = words.TOOLS[draft.held[0]]()
    match draft.held:
        case ("power",):
            found.rows = [widgets.civilizations(lambda name: draft.plus(f"power {name}"))]
        case ("worship", name):
            counts = range(1, _MOST_WORSHIP + 1)
            keys = pads.keys(counts, str, lambda count: draft.plus(f"worship {name} {count}"))
            found.rows = [KeyRow(keys, style="numbers")]
        case _:
            found.rows = [widgets.civilizations(lambda name: draft.holding("worship", name))]


def _claim(then: Draft, claimed: bool) -> Key:
    return Key(
        _CLAIM, words.CLAIM(), then, icon(svg.use("round", style="blank", scale=1.4)), claimed
    )


def _in_short(part: str) -> object:
    die, _, other = part.partition(">")
    if die in DICE:
        row = f"→ {names.civilization(other)}" if other else ""
        return svg.join([widgets.die_icon(die), widgets.die_named(die), row])
    match part.split():
        case [gift, name, *count] if gift in ("power", "worship"):
            return " ".join([f"{words.TOOLS[gift]()}:", names.civilization(name), *count])
        case [*before, civilization, building, hex]:
            name = names.piece(Hex(ev.PLAINS, building, civilization))
            signs = [map_tools.sign(what, civilization) for what in (*before, building)]
            return svg.join([*signs, svg.tag("span", name, class_="unseen"), hex])
        case [what, hex]:
            is_tool = what == MONSTER or what in words.TOOLS
            return f"{map_tools.name(what) if is_tool else names.colour(what)} {hex}"
    return words.CLAIM()
