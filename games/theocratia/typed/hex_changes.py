"""What happened on a hex, as it is told: "transform C4 and build a house there"."""

from itertools import pairwise

from msgspec import Struct

from gameai.events.refusal import Unreadable
from gameai.events.theocratia import BUILDINGS, CIVILIZATIONS, DESERT, PLAINS
from gameai.games.theocratia.rules.box_facts import USUAL_COLOURS
from gameai.games.theocratia.typed.roles import CHANGING, REMOVING, TALK
from gameai.projections.theocratia import State
from gameai.wording.typed import answers
from gameai.wording.typed.roles import Word, has, having, named
from gameai.wording.typed.utterance import Utterance

_BY_COLOUR = {"green": PLAINS, "yellow": DESERT}
_TALK = (*TALK, "hex", "colour", "arrow_right", "war", "its", "row", "more", "each", "structure")


def grounds(state: State) -> tuple[str, ...]:
    return (PLAINS, DESERT, *_BY_COLOUR, *state.map_colours, *USUAL_COLOURS)


class HexChange(Struct):
    words: list[Word]
    hex: str = ""
    ground: str = ""
    piece: str = ""
    owner: str = ""

    def copy_from(self, other: "HexChange") -> None:
        self.ground, self.piece, self.owner = other.ground, other.piece, other.owner

    def notation(self, said: Utterance, state: State) -> str:
        """A colour that the hex has already only describes it."""
        words, ground, was = self.words, self.ground, state.hexes.get(self.hex)
        if not self.hex:
            raise Unreadable(
                "theocratia.no_hex_follows",
                "{typed} is not followed by a hex.",
                "Type what happened, then where, as in {example}.",
                typed=said.quote(words),
                example="hc4",
            )
        told = [_BY_COLOUR.get(name, name) for name in named(words, grounds(state))]
        if new := [name for name in told if not was or name != was.ground]:
            ground = answers.only(said, new, grounds(state))
        is_unsaid = was and was.piece == self.piece == "monster"
        is_removed = self.piece == "clear" and has(words, "monster", *BUILDINGS)
        is_absent = is_removed and was and not has(words, was.piece or "")
        is_unnamed = has(words, "build", "upgrade") and self.piece not in BUILDINGS
        if is_unsaid or is_absent or is_unnamed:
            raise Unreadable(
                "theocratia.what_happened",
                "What happened on {hex}?",
                "Type what happened, then where, as in {example}.",
                hex=self.hex,
                example=f"{'h' if has(words, 'build') else 'x'}{self.hex.lower()}",
            )
        return " ".join(filter(None, (ground, self.piece, self.owner, self.hex)))


def add(said: Utterance, state: State, words: list[Word], entries: list[str | HexChange]) -> None:
    """Two parts may tell of one hex, and one part may tell what happened on two."""
    told = [word for word in words if not (word.has("number") and word.number == 1)]
    answers.check_all_read(said, told, *CHANGING, *grounds(state), *CIVILIZATIONS, *_TALK)
    hexless = [word for word in words if not word.hex]
    if not state.hexes and has(hexless, *CHANGING):
        said.pass_over(words)
        return
    last = entries[-1] if entries and isinstance(entries[-1], HexChange) else None
    change = _read(said, state, words, last.piece if last and last.owner else "")
    says_nothing = not (change.piece or change.ground or has(words, *grounds(state)))
    if not last:
        entries.append(change)
    elif change.hex and last.hex and change.hex != last.hex:
        if not (last.piece or last.ground) and (words[0].hex or has(words, "each")):
            last.copy_from(change)
        elif not change.piece and not has(hexless, *CHANGING, *grounds(state)):
            change.copy_from(last)
        _add_to_its_transformation(change, entries)
    elif change.piece and last.piece and not _is_one_removal(last, change):
        change.hex = change.hex or (last.hex if last.piece == "clear" else "")
        entries.append(change)
    elif last.hex and change.hex and says_nothing:
        raise said.left_over(*words)  # it may go with what follows
    else:
        last.words += words
        last.hex, last.piece = last.hex or change.hex, change.piece or last.piece
        last.ground, last.owner = last.ground or change.ground, last.owner or change.owner


def _is_one_removal(first: HexChange, second: HexChange) -> bool:
    return second.piece == "clear" and first.piece in ("monster", "clear")


def _add_to_its_transformation(change: HexChange, entries: list[str | HexChange]) -> None:
    """Or else to the end."""
    for each in (entry for entry in entries if isinstance(entry, HexChange)):
        if each.hex == change.hex and each.ground and not each.piece:
            each.piece, each.owner = change.piece, change.owner
            return
    entries.append(change)


def _read(said: Utterance, state: State, words: list[Word], last_built: str) -> HexChange:
    leaves = any(word.has("from") and after.hex for word, after in pairwise(words))
    is_sent = has(words, "monster") and has(words, "send")
    is_beaten = has(words, "defeat") and has(having(words, "me"), "object")
    if is_beaten or is_sent or (leaves and not has(words, *REMOVING)):
        raise said.left_over(*words)  # nothing moves on this map
    hex = next((word.hex for word in words if word.hex), "")
    piece, owner = _piece(said, words), ""
    if owners := named(words, CIVILIZATIONS):
        piece = piece or (last_built if hex else "")  # "and a violet one on E3"
        if piece in BUILDINGS:
            owner = answers.only(said, owners, CIVILIZATIONS)
        elif piece != "clear" or has(words, "monster"):
            said.refuse(having(words, *CIVILIZATIONS))
    is_made_mine = has(words, "my") and (has(words, "colour") or (has(words, "make") and not piece))
    ground = "transform" if has(words, "transform") or is_made_mine else ""
    new_grounds = {*grounds(state)} - {was.ground if (was := state.hexes.get(hex)) else ""}
    if has(words, "my") and not (piece or ground or has(words, *new_grounds)):
        raise said.left_over(*words)
    return HexChange(words, hex, ground, piece, owner)


def _piece(said: Utterance, words: list[Word]) -> str:
    """What stands there in the end: in "upgrade the house to a factory", the factory."""
    kinds = sorted({*named(words, BUILDINGS)}, key=BUILDINGS.index)
    is_upgrade = has(words, "upgrade", "arrow_right", "to", "on", "become")
    if kinds[2:] or (kinds[1:] and (not is_upgrade or kinds == ["factory", "barracks"])):
        said.refuse(having(words, *BUILDINGS))
    if has(words, *REMOVING) and not (kinds and has(words, "build", "upgrade")):
        return "clear"
    return kinds[-1] if kinds else "monster" if has(words, "monster") else ""
