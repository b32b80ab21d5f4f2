"""Asking for a set-up. The last one supplies every default, so Enter alone plays it again."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import structs

from gameai.app.set_up import SetUpQuestion
from gameai.events import scythe as ev
from gameai.events.refusal import Refusal
from gameai.games.scythe.rules import options
from gameai.games.scythe.rules.board import Board
from gameai.games.scythe.set_up import boards, positions, wishes
from gameai.games.scythe.set_up.choices import Choices
from gameai.games.scythe.set_up.wishes import RANDOM, RANDOM_ALL, Seat, Wishes
from gameai.rules import words
from gameai.rules.translation import ToEnglish

NONE = "none"
_TILES = (RANDOM, RANDOM_ALL, *ev.BONUS_TILES, *ev.MODULAR_TILES)
_USUAL = Choices(humans=("polania",), automas=("togawa",))


class Interview:
    def __init__(
        self, ask: Callable[[SetUpQuestion], str], last: Choices | None, english: ToEnglish
    ) -> None:
        self._ask, self._english = ask, english
        self.last, self.wished = _USUAL, wishes.read(_USUAL, english)
        if last and not last.position:
            with suppress(Refusal):  # its board may be gone
                self.wished, self.last = wishes.read(last, english), last
        self.own_deck = bool(last and last.own_deck)
        self.fenris_box = bool(last and last.fenris_box) or _uses_fenris_box(self.wished)

    def hold(self) -> Choices:
        ways, seats = ["quick", "full", "pick-up"], self.wished.seats
        if self.last is not _USUAL:
            ways.insert(0, "again")
        match self.choose(
            "start",
            ways,
            played_as="+".join(seat.faction for seat in seats if not seat.level),
            opponent="+".join(seat.faction for seat in seats if seat.level),
            level="+".join(sorted({seat.level for seat in seats if seat.level})),
        ):
            case "again":
                return self.last
            case "quick":
                choices = self.quick()
            case "full":
                choices = self.full()
            case _:
                choices = self.pick_up()
        deck = self.choose("deck", ("gameai", "me"), "me" if self.own_deck else "gameai")
        return structs.replace(choices, own_deck=deck == "me", fenris_box=self.fenris_box)

    def choose(
        self, id: str, choices: Sequence[str], default: str | None = None, **about: str
    ) -> str:
        usual = default if default and default in choices else choices[0]
        return self._ask(SetUpQuestion(id, tuple(choices), usual, about=about))

    def yes(self, id: str, default: bool) -> bool:
        return self.choose(id, ("yes", "no"), "yes" if default else "no") == "yes"

    def optional(
        self, id: str, choices: Sequence[str], default: str | None, **about: str
    ) -> str | None:
        answer = self.choose(id, (NONE, *choices), default, **about)
        return None if answer == NONE else answer

    def quick(self) -> Choices:
        """One against one. Whoever has the faction drawn has the mat and the tile drawn too."""
        choices = _with_seats(Choices(), self.seats(most=2))
        if choices.humans == (RANDOM,):
            return structs.replace(choices, mats=(RANDOM,), tile=RANDOM)
        return choices

    def pick_up(self) -> Choices:
        kept = positions.names()
        question = SetUpQuestion("position", (*kept, NONE), kept[0] if kept else NONE, "file")
        answer = self._ask(question)
        return self.quick() if answer == NONE else Choices(position=answer)

    def full(self) -> Choices:
        last = self.last
        self.fenris_box = self.yes("fenris_box", self.fenris_box)
        no_map = not self.yes("map", not last.no_map)
        name = boards.STANDARD if no_map else self.board()
        board = Board(boards.load(name, self._english))
        seats = self.seats(most=len(board.bases))
        choices = Choices(
            no_map=no_map,
            board=None if name == boards.STANDARD else name,
            cooperative=len(seats) > 2 and self.yes("cooperative", last.cooperative),
            bases=self.bases(seats, board),
            borrows=self.borrows(seats),
            triumph=self.triumph() if self.fenris_box else None,
            mods=self.optional("mods", ev.MODS, self.wished.mods) if self.fenris_box else None,
            extras=any(s.level == "ultimaszyna" for s in seats) and self.yes("extras", last.extras),
            skips=any(s.level not in (None, "autometta") for s in seats)
            and self.yes("skips", last.skips),
            mats=self.mats(seats),
            tile=self.optional("tile", _TILES, self.wished.tile),
        )
        return _with_seats(choices, seats)

    def board(self) -> str:
        usual = self.last.board or boards.STANDARD
        known = dict.fromkeys((boards.STANDARD, *boards.names(), usual))
        return self._ask(SetUpQuestion("board", tuple(known), usual, "file"))

    def seats(self, most: int) -> list[Seat]:
        """The humans, then the Automas, for as long as the player names another."""
        seats: list[Seat] = []
        for id, room in (("me", most - 1), ("automa", most)):
            before = [seat for seat in self.wished.seats if bool(seat.level) == (id == "automa")]
            for number in range(1, room - len(seats) + 1):
                usual = before[number - 1] if number <= len(before) else Seat(NONE)
                if not (seat := self.seat(id, number, usual, seats)):
                    break
                seats.append(seat)
        return seats

    def seat(self, id: str, number: int, usual: Seat, seated: list[Seat]) -> Seat | None:
        pool = ev.ALL_FACTIONS if self.fenris_box else ev.FACTIONS
        free = [*sorted(set(pool) - {seat.faction for seat in seated}), RANDOM]
        suffix, about = (f":{number}", {"number": str(number)}) if number > 1 else ("", {})
        faction = self.choose(
            id + suffix, [NONE, *free] if suffix else free, usual.faction, **about
        )
        if faction == NONE:
            return None
        if id == "me":
            return Seat(faction)
        level = usual.level or "automa"
        return Seat(faction, self.choose(f"level{suffix}", ev.LEVELS, level, **about))

    def bases(self, seats: list[Seat], board: Board) -> tuple[str, ...]:
        """Only for those who have no base of their own name."""
        named = [seat.faction for seat in seats if seat.faction != RANDOM]
        bases: dict[str, str] = {}
        for faction in (faction for faction in named if faction not in board.bases):
            free = sorted(board.bases.keys() - {*named, *bases.values()})
            usual = self.wished.bases.get(faction)
            bases[faction] = self.choose(f"base:{faction}", (RANDOM, *free), usual, faction=faction)
        return tuple(f"{faction}={base}" for faction, base in bases.items() if base != RANDOM)

    def borrows(self, seats: list[Seat]) -> str | None:
        if not any(seat.faction == "vesna" and seat.level for seat in seats):
            return None
        usual = " ".join(self.wished.borrows) or RANDOM
        answer = self._ask(SetUpQuestion("borrows", (RANDOM, *ev.FACTIONS), usual, "several"))
        return ",".join(words.split(answer))

    def triumph(self) -> str | None:
        before = self.wished.triumph
        tiles = [tile for tile in before if tile in ev.TRIUMPH_TILES]
        tracks = ("standard", *ev.TRIUMPH_TRACKS, RANDOM, "tiles")
        track = self.choose("triumph", tracks, "tiles" if tiles else "".join(before))
        if track != "tiles":
            return None if track == "standard" else track
        counts = [str(count) for count in range(options.COMBAT_TILES + 1)]
        combats = int(self.choose("combat_tiles", counts, str(tiles.count("combat"))))
        others = ev.TRIUMPH_TILES[1:]
        usual = " ".join(tile for tile in tiles if tile in others) or others[0]
        answer = self._ask(SetUpQuestion("triumph_tiles", others, usual, "several"))
        return ",".join(["combat"] * combats + words.split(answer))

    def mats(self, seats: list[Seat]) -> tuple[str, ...]:
        """Either every human names one, or nobody."""
        mats: list[str] = []
        for number, seat in enumerate((seat for seat in seats if not seat.level), 1):
            free = [mat for mat in options.mats_for(seat.faction) if mat not in mats]
            usual = next(iter(self.wished.mats[number - 1 :]), None)
            if mats:
                mats.append(
                    self.choose(f"mat:{number}", (RANDOM, *free), usual, number=str(number))
                )
            elif mat := self.optional("mat", (RANDOM, *free), usual):
                mats.append(mat)
            else:
                break
        return tuple(mats)


def _with_seats(choices: Choices, seats: list[Seat]) -> Choices:
    humans = tuple(seat.faction for seat in seats if not seat.level)
    automas = tuple(
        seat.faction if seat.level == "automa" else f"{seat.faction}:{seat.level}"
        for seat in seats
        if seat.level
    )
    return structs.replace(choices, humans=humans, automas=automas)


def _uses_fenris_box(wished: Wishes) -> bool:
    """Naming one of its factions says so too."""
    return any(seat.faction in ev.SECRET_FACTIONS for seat in wished.seats)
