"""Changing a board by typed lines, such as `C2 forest lake`, `river B3 B4` or `swap C2 G5`."""

from gameai.events.refusal import Impossible, Problem, Unreadable
from gameai.events.scythe import BASE, TERRAINS, Base, Layout, Territory
from gameai.games.scythe.rules.layouts import checks, editing, places
from gameai.games.scythe.rules.layouts.checks import ID_TWICE, RIVER_APART
from gameai.rules import hexes, words
from gameai.rules.hexes import DIRECTIONS, Axial
from gameai.rules.words import ToEnglish

EXAMPLES = {
    "river": "river B3 B4",
    "tunnel": "tunnel C4",
    "encounter": "encounter C5",
    "start": "start albion B1 B2",
    "tile": "tile C2 lake farm forest* tundra@ village farm mountain",
    "swap": "swap C2 G5",
    "move": "move C2 G5",
    "turn": "turn C2 1",
    "remove": "remove C2",
}
VERBS = tuple(EXAMPLES)
KINDS = (*TERRAINS, BASE, "none")

_TILE = 7
_TUNNEL_SIGNS = "@+"  # as the drawing shows it, and as a file has it

_NO_EDIT = Problem(
    "scythe.no_edit",
    "{typed} is neither a place on this board nor a change.",
    "Begin with a hex or a base, or with {options}.",
)
_MISSHAPEN_EDIT = Problem(
    "scythe.misshapen_edit",
    "That change has too few words, or too many.",
    "Type it like this: {example}",
)


def edited(layout: Layout, line: str, english: ToEnglish) -> Layout:
    return drawable(_Edit(layout, english).run(words.tidy(line).replace(",", " ").split()))


def drawable(result: Layout) -> Layout:
    """It may have faults still, but can be drawn and changed further."""
    checks.check_size(len(result.territories), len(result.bases))
    if not result.territories:
        raise Impossible("scythe.last_territory", "That would leave no territory.")
    return result


class _Edit:
    def __init__(self, layout: Layout, english: ToEnglish) -> None:
        self.layout, self.english = layout, english

    def run(self, typed: list[str]) -> Layout:
        first, *rest = typed or [""]
        if places.find(self.layout, self._name(first.partition(".")[0])):
            return self._paint_row(self._place(first), rest)
        verb = words.one_of(self.english(first, VERBS), VERBS, _NO_EDIT)
        match verb, rest:
            case "river", [_, _, *_]:
                return self._rivers(rest)
            case "tunnel" | "encounter", [_, *_]:
                named = {places.at(self._cell(word)) for word in rest}
                return editing.toggle_mark(self.layout, verb, named)
            case "start", [base, one, other]:
                start = self._name(one), self._name(other)
                return editing.set_start(self.layout, self._name(base), start)
            case "tile", [centre, *kinds] if len(kinds) == _TILE:
                return self._painted(editing.tile(self._place(centre)), kinds)
            case "swap", [one, other]:
                return self._swapped(one, other)
            case "move", [centre, to]:
                return editing.move_tile(self.layout, self._place(centre), self._place(to))
            case "turn", [centre, *count] if len(count) < 2:
                sixths = words.number(count[0], 1, 5) if count else 1
                return editing.turn_tile(self.layout, self._place(centre), sixths)
            case "remove", [centre]:
                return editing.remove_tile(self.layout, self._place(centre))
        raise Unreadable(*_MISSHAPEN_EDIT, example=EXAMPLES[verb])

    def _name(self, word: str) -> str:
        if places.find(self.layout, word):
            return word
        if word[1:].isdigit():
            return places.hex_in_english(self.layout, word, self.english)
        named = self.english(word, ("factory", *(base.id for base in self.layout.bases)))
        return named if len(word) > 3 else word

    def _cell(self, word: str) -> places.LayoutCell:
        return places.named(self.layout, self._name(word))

    def _place(self, word: str) -> Axial:
        name, *ways = word.split(".")
        steps = (self.english(way, tuple(DIRECTIONS)) for way in ways)
        place = editing.place_of(self.layout, ".".join([self._name(name), *steps]))
        if min(hexes.distance(place, places.at(hex)) for hex in self.layout.territories) > 3:
            raise Impossible(
                "scythe.far_from_the_board",
                "{typed} is far from every territory.",
                "Add the hexes on the way first.",
                typed=word,
            )
        return place

    def _kind(self, word: str) -> str:
        return words.one_of(self.english(word.rstrip(f"{_TUNNEL_SIGNS}*"), KINDS), KINDS)

    def _paint_row(self, first: Axial, kinds: list[str]) -> Layout:
        if not kinds:
            raise Unreadable(*_MISSHAPEN_EDIT, example="C2 forest")
        if len(kinds) == 2 and self._kind(kinds[0]) == BASE:
            return self._named_base(first, places.base_name(kinds[1]))
        return self._painted([(first[0] + step, first[1]) for step in range(len(kinds))], kinds)

    def _painted(self, spots: list[Axial], kinds: list[str]) -> Layout:
        layout = self.layout
        for place, word in zip(spots, kinds, strict=True):
            kind = None if self._kind(word) == "none" else self._kind(word)
            tunnel = any(sign in word for sign in _TUNNEL_SIGNS)
            layout = editing.paint(layout, place, kind, tunnel=tunnel, encounter="*" in word)
        return layout

    def _named_base(self, place: Axial, name: str) -> Layout:
        """Another base of that name gets this one's."""
        layout = editing.paint(self.layout, place, BASE)
        old = next(base.id for base in layout.bases if places.at(base) == place)
        other = places.find(layout, name)
        if isinstance(other, Territory):
            raise Impossible(*ID_TWICE, hex=other.id)
        return editing.swap_bases(layout, old, other.id if other else name)

    def _swapped(self, one: str, other: str) -> Layout:
        first, second = (places.find(self.layout, self._name(word)) for word in (one, other))
        if isinstance(first, Base) and isinstance(second, Base):
            return editing.swap_bases(self.layout, first.id, second.id)
        return editing.swap_tiles(self.layout, self._place(one), self._place(other))

    def _rivers(self, typed: list[str]) -> Layout:
        """Between the first place and each of the others."""
        layout = self.layout
        one, *others = map(self._cell, typed)
        for other in others:
            if not places.touch(one, other):
                raise Impossible(*RIVER_APART, hexes=[one.id, other.id])
            layout = editing.toggle_river(layout, places.at(one), places.at(other))
        return layout
