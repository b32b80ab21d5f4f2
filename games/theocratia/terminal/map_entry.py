"""`gameai map --enter`: the map row by row, each checked and drawn at once."""

import re
from contextlib import suppress

from msgspec.structs import replace

from gameai.cli.terminal import prompts, screen
from gameai.cli.terminal.complaints import complain
from gameai.events.refusal import Impossible, Refusal
from gameai.events.theocratia import DESERT, MAX_SIDE, PLAINS, Map
from gameai.games.theocratia.rules import land, map_cells, map_file
from gameai.games.theocratia.rules.map_cells import Legend
from gameai.games.theocratia.set_up import maps
from gameai.games.theocratia.terminal import map_drawing
from gameai.games.theocratia.wording import names
from gameai.rules import words
from gameai.wording import Line, Text, say
from gameai.wording.typed.vocabulary import to_english, to_type


def guide(start: Map | None) -> Map:
    drafts = [replace(start, practice=False) if start else _beginning()]
    legend = Legend({colour: colour for colour in drafts[0].colours}, to_english)
    for paragraph in _how_to_enter(legend.colours):
        prompts.tell("", paragraph)
    rows = [land.extent(drafts[0].hexes)[0]]  # for each draft, since a row may have no hexes
    _show(drafts[-1])
    while True:
        label = say("Row {letter}", letter=land.name(rows[-1], 0)[0])
        line = prompts.read_line(f"{label} > " if rows[-1] < MAX_SIDE else "> ").strip().lower()
        try:
            if not line:
                map_file.check_fortresses(drafts[-1].hexes)
                return drafts[-1]
            if len(line) > 3 and to_english(line, ("undo",)) == "undo":
                if len(drafts) == 1:
                    raise Impossible(
                        "theocratia.nothing_to_take_back", "No row has been entered yet."
                    )
                del drafts[-1], rows[-1]
            else:
                draft, row = _changed(drafts[-1], words.tidy(line), rows[-1], legend)
                drafts.append(draft)
                rows.append(max(rows[-1], row + 1))
            maps.keep_draft(drafts[-1])
            _show(drafts[-1])
        except Refusal as refusal:
            complain(refusal)


def _how_to_enter(colours: tuple[str, ...]) -> list[Text]:
    colour, undo = to_type(colours[0]), to_type("undo")
    return [
        say("Type the map from the top, one row a line, with spaces between its hexes."),
        say(
            "A hex is {plains}, {desert} or a player colour, and first letters will do. A fortress "
            "is its civilization, such as {fortress}, and - is a gap. Add a monster as in "
            "{monster}, and a starting building as in {house} for a turquoise house.",
            plains=to_type(PLAINS),
            desert=to_type(DESERT),
            fortress=to_type("magenta"),
            monster=f"{to_type(DESERT)}+m",
            house=f"{colour}+th",
        ),
        say("Rows B, D, F and so on lie half a hex to the right of the others."),
        say(
            "{hex} changes one hex, {row} types a row again, and {undo} takes back your last line. "
            "An empty line saves the map.",
            hex=f"`B2: {colour}`",
            row=f"`B: {colour} {to_type(PLAINS)} ...`",
            undo=f"`{undo}`",
        ),
    ]


def _beginning() -> Map:
    with suppress(Refusal):  # a file that can't be read is about to be replaced
        question = say("You left a map unfinished. Do you want to go on from that one?")
        if (draft := maps.draft()) and prompts.confirm(question):
            return draft
        question = say("A map is remembered already. Do you want to go on from that one?")
        if (known := maps.remembered(to_english)) and prompts.confirm(question):
            return known
    question = say("Which player colours does the map have? List them all.")
    legend = prompts.ask_line(question, lambda text: map_cells.read_legend(text, to_english))
    question = say(
        "Turn the board so that its hexes lie in rows, each with a corner at the top. Where is "
        "its north now?"
    )
    sides = {str(side): Line(names.side(side), "") for side in map_file.NORTHS}
    return Map(legend.colours, {}, map_file.read_north(prompts.choose(question, sides, "up")))


def _changed(draft: Map, line: str, next_row: int, legend: Legend) -> tuple[Map, int]:
    """The map after this line, and the row that it is about."""
    found = re.fullmatch(r"([a-z])([1-9][0-9]?)? ?: ?(.*)", line)
    row, typed = (ord(found[1]) - ord("a"), found[3]) if found else (next_row, line)
    if found and found[2]:
        hexes = dict(draft.hexes)
        map_file.put_cells(hexes, [typed.replace(" ", "")], legend, row, int(found[2]) - 1)
    else:
        hexes = {name: hex for name, hex in draft.hexes.items() if land.place(name)[1] != row}
        map_file.put_cells(hexes, map_cells.split(typed), legend, row)
    return replace(draft, hexes=hexes), row


def _show(draft: Map) -> None:
    if draft.hexes:
        screen.say(*map_drawing.draw(draft, screen.size(2)))
