"""Asking who plays, on which board and with which variants."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import PurePath

from msgspec.structs import replace

from gameai.app import readings as chosen_readings
from gameai.events import scythe as ev
from gameai.events.refusal import Refusal, printable
from gameai.events.scythe import Faction, Layout
from gameai.games.scythe.rules import options
from gameai.games.scythe.rules.board import Board
from gameai.games.scythe.set_up import boards, set_up
from gameai.games.scythe.set_up.choices import RANDOM, RANDOM_ALL, Choices, Seat
from gameai.games.scythe.wording import laying_out, names, option_names
from gameai.wording import Line, say, say_as
from gameai.wording.commands import command
from gameai.wording.set_up import NONE, Respondent
from gameai.wording.typed import vocabulary

_LAST_BOARD = "/last"  # no kept board can have this name


def own_deck(player: Respondent, last: Choices) -> bool:
    ways = {
        "gameai": Line("gameai", say("the cards stay in the box")),
        "me": Line(
            say_as("who draws the cards", "me"),
            say("you draw the real cards, and enter each number"),
        ),
    }
    usual = "me" if last.own_deck else "gameai"
    asked = say("Who draws the Automa's cards?")
    topic = say_as("in a summary", "cards drawn by")
    return player.pick("deck", asked, ways, usual, topic=topic) == "me"


def _named(ids: Iterable[str], name: Callable[[str], str]) -> dict[str, Line]:
    return {id: Line(name(id), "") for id in ids}


def _none(meaning: str = "") -> dict[str, Line]:
    return {NONE: Line(say_as("set-up choice", "none"), meaning)}


class SeatingQuestions:
    """Without `full`, one human plays one Automa, and no variant is on."""

    def __init__(
        self, player: Respondent, last: Choices, *, full: bool, on_the_table: bool = False
    ) -> None:
        self.player, self.last, self.full, self.on_the_table = player, last, full, on_the_table

    def choices(self) -> Choices:
        fenris_box = self.full and self.fenris_box()
        secret_factions = fenris_box and self.secret_factions()
        no_map = self.full and not self.on_the_table and not self.map()
        chosen_board = None if no_map else self.board()
        board = boards.chosen(chosen_board, vocabulary.to_english)
        pool = ev.ALL_FACTIONS if secret_factions else ev.FACTIONS
        seats = self.seats(pool, most=min(len(board.seats), len(pool)) if self.full else 2)
        choices = Choices(
            seats,
            on_the_table=self.on_the_table,
            board=chosen_board,
            no_map=no_map,
            secret_factions=secret_factions,
            cooperative=len(seats) > 2 and self.cooperative(),
            bases=self.bases(seats, board),
            borrows=self.borrows(seats),
            triumph=self.triumph() if fenris_box else (),
            mods=self.mods() if fenris_box else None,
            extras=self.extras(seats),
            skips=self.full and self.skips(seats),
        )
        if self.full:
            choices = replace(choices, mats=self.mats(choices.humans), tile=self.tile())
        elif seats[0].faction == RANDOM and self.draws_the_rest():
            choices = replace(choices, mats=(RANDOM,), tile=RANDOM)
        return replace(choices, own_deck=own_deck(self.player, self.last))

    def random(self, meaning: str = "") -> dict[str, Line]:
        drawn = Line(say_as("set-up choice", "random"), meaning)
        return {} if self.on_the_table else {RANDOM: drawn}

    def had_secret_factions(self) -> bool:
        named = any(seat.faction in ev.SECRET_FACTIONS for seat in self.last.seats)
        return named or self.last.secret_factions

    def fenris_box(self) -> bool:
        usual = bool(self.last.triumph or self.last.mods or self.had_secret_factions())
        asked = say("Do you use anything from The Rise of Fenris?")
        return self.player.agrees("fenris_box", asked, usual)

    def secret_factions(self) -> bool:
        return self.player.agrees(
            "secret_factions",
            say("May the factions from its sealed boxes take part?"),
            self.had_secret_factions(),
            yes=say("this shows their names, which the campaign keeps secret"),
            topic=say_as("in a summary", "secret factions"),
        )

    def map(self) -> bool:
        return self.player.agrees(
            "map",
            say("Should gameai work out the Automa's hexes?"),
            not self.last.no_map,
            yes=say("you enter your moves, and are told each hex"),
            no=say("you enter no moves, and find each hex by numbered steps"),
            topic=say_as("in a summary", "hexes worked out"),
        )

    def board(self) -> str | Layout | None:
        """A quick set-up asks only someone who has another."""
        standard = Line(say_as("set-up choice", "standard"), say("the board in the box"))
        offered = {boards.STANDARD: standard} | _named(boards.names(), printable)
        last, usual = self.last_board(), None
        if isinstance(last, Layout):
            usual = _LAST_BOARD
            offered[usual] = Line(say("the last game's"), printable(last.name))
        elif last:
            usual = boards.spelling(last) or last
            offered.setdefault(usual, Line(printable(PurePath(last).name), ""))
        if len(offered) == 1 and not self.full:
            return None
        how = say("{edit} makes a new one.", edit=command("boards_edit", "NAME"))
        answer = self.player.pick(
            "board",
            say("Which board?"),
            offered,
            usual,
            topic=say_as("in a summary", "board"),
            kind="file",
            in_the_terminal=how,
        )
        return {boards.STANDARD: None, _LAST_BOARD: last}.get(answer, answer)

    def last_board(self) -> str | Layout | None:
        """By its name if it is kept as it was, and not at all if it can no longer be read."""
        last, english = self.last.board, vocabulary.to_english
        with suppress(Refusal):
            if isinstance(last, Layout) and boards.kept(last.name, english) == last:
                return last.name
        with suppress(Refusal):
            return last if boards.chosen(last, english).own_layout else None
        return None

    def seats(self, pool: Iterable[Faction], most: int) -> tuple[Seat, ...]:
        """The humans, then the Automas, for as long as the player names another."""
        seats: list[Seat] = []
        for id, before, room in (
            ("me", self.last.humans, most - 1),
            ("automa", self.last.automas, most),
        ):
            for number in range(1, room - len(seats) + 1):
                free = sorted(set(pool) - {seat.faction for seat in seats})
                usual = before[number - 1] if number <= len(before) else Seat(NONE)
                if not (seat := self.seat(id, number, free, usual)):
                    break
                seats.append(seat)
        return tuple(seats)

    def seat(self, id: str, number: int, free: list[Faction], usual: Seat) -> Seat | None:
        is_human, suffix = id == "me", f":{number}" if number > 1 else ""
        offered = _named(free, names.faction) | self.random()
        if suffix:
            offered = {NONE: Line(say_as("answer", "no"), "")} | offered
            asked = (
                say("Does another human play?") if is_human else say("Does another Automa play?")
            )
        elif is_human:
            asked = say("Which faction do you play?")
        else:
            asked = say("Which faction does the Automa play?")
        topic = say_as("field", "Human") if is_human else say_as("field", "Automa")
        faction = self.player.pick(id + suffix, asked, offered, usual.faction, topic=topic)
        if faction == NONE:
            return None
        if is_human:
            return Seat(faction)
        levels = {level: Line(names.level(level), names.difficulty(level)) for level in ev.LEVELS}
        asked = say("Which star tracker card does it use?")
        level, topic = usual.level or "automa", names.thing("level")
        return Seat(faction, self.player.pick(f"level{suffix}", asked, levels, level, topic=topic))

    def draws_the_rest(self) -> bool:
        return self.player.agrees(
            "draw",
            say("Should gameai draw your player mat and the structure bonus tile too?"),
            self.last.tile == RANDOM or Seat(RANDOM) not in self.last.seats,
            topic=say_as("in a summary", "mat and bonus tile drawn"),
        )

    def cooperative(self) -> bool:
        return self.player.agrees(
            "cooperative",
            say("Do the humans play as a team?"),
            self.last.cooperative,
            yes=say("the Automas leave each other alone, and the averages decide"),
            no=say("everyone plays for themselves"),
            topic=say_as("in a summary", "as a team"),
        )

    def bases(self, seats: Iterable[Seat], board: Board) -> dict[Faction, str]:
        """Another board's bases are dealt. On the standard one, it is rare to change places."""
        named = [seat.faction for seat in seats if seat.faction != RANDOM]
        at_home = [faction for faction in named if faction in board.seats]
        if board.own_layout or (self.full and at_home and self.changes_places(at_home)):
            at_home = []
        bases: dict[Faction, str] = {}
        for faction in (faction for faction in named if faction not in at_home):
            taken = {*at_home, *bases.values()}
            free = sorted(set(board.seats) - taken)
            offered = self.random() | _named(free, names.base)
            asked = say("At which base does {name} sit?", name=names.faction(faction))
            usual = self.last.bases.get(faction, faction)
            topic = names.faction(faction)
            bases[faction] = self.player.pick(f"base:{faction}", asked, offered, usual, topic=topic)
        return {faction: base for faction, base in bases.items() if base != faction}

    def changes_places(self, factions: Iterable[Faction]) -> bool:
        usual = any(faction in self.last.bases for faction in factions)
        return self.player.agrees("bases", say("Does a faction sit at another's base?"), usual)

    def borrows(self, seats: Iterable[Seat]) -> tuple[Faction, ...]:
        if not any(seat.faction == "vesna" and seat.level for seat in seats):
            return ()
        asked = say("Which two factions' entries in brackets does Vesna use?")
        topic, usual = say("Uses the entries of"), (*self.last.borrows, None, None)
        offered = self.random() | _named(ev.FACTIONS, names.faction)
        if (first := self.player.pick("borrows", asked, offered, usual[0], topic=topic)) == RANDOM:
            return ()
        others = _named((faction for faction in ev.FACTIONS if faction != first), names.faction)
        asked = say("And which is the second?")
        return first, self.player.pick("borrows:2", asked, others, usual[1], topic=topic)

    def triumph(self) -> tuple[str, ...]:
        name, before = option_names.triumph, self.last.triumph
        tracks = {
            "standard": Line(name("standard"), say("the one printed on the board")),
            "war": Line(name("war"), say("the Automa can earn four stars in combats")),
            "peace": Line(
                name("peace"), say("the Automa earns stars by encounters and the Factory")
            ),
            **self.random(say("gameai draws ten tiles")),
            "tiles": Line(
                say_as("set-up choice", "tiles"), say("you name the ten tiles that you drew")
            ),
        }
        tiles = tuple(tile for tile in before if tile in ev.TRIUMPH_TILES)
        usual, source = "tiles" if tiles else "".join(before), laying_out.secondary_source()
        track = self.player.pick(
            "triumph",
            say("Which triumph track?"),
            tracks,
            usual,
            topic=say("Triumph track"),
            notes=(source,),
        )
        if track == "tiles":
            return self.triumph_tiles(tiles)
        return () if track == "standard" else (track,)

    def triumph_tiles(self, before: tuple[str, ...]) -> tuple[str, ...]:
        counts = _named(map(str, range(options.COMBAT_TILES + 1)), str)
        asked = say("How many of the ten triumph tiles are for combats?")
        combats = self.player.pick(
            "combat_tiles",
            asked,
            counts,
            str(before.count("combat")),
            topic=say_as("field", "Tiles for combats"),
        )
        others = _named((t for t in ev.TRIUMPH_TILES if t != "combat"), option_names.triumph)
        usual = tuple(tile for tile in before if tile in others)
        asked = say("Which are the other triumph tiles?")
        picked = self.player.pick_several(
            "triumph_tiles", asked, others, usual, say_as("set-up choice", "tiles")
        )
        tiles = ("combat",) * int(combats) + tuple(tile for tile in others if tile in picked)
        set_up.check_tile_count(tiles)
        return tiles

    def mods(self) -> ev.Mods | None:
        offered = _none() | _named(ev.MODS, option_names.mods)
        mods = self.player.pick(
            "mods",
            say("Which Mods are in play?"),
            offered,
            self.last.mods,
            topic=say_as("field", "Mods"),
        )
        return None if mods == NONE else mods

    def extras(self, seats: Iterable[Seat]) -> bool | None:
        """If the settings switch them on, even a quick set-up shows that."""
        if not any(seat.level == "ultimaszyna" for seat in seats):
            return None
        in_settings = "O1" in chosen_readings.departures("scythe", {}, remembered=True)
        if not (self.full or in_settings):
            return None
        extras = self.player.agrees(
            "extras",
            say("Use Ultimaszyna's unconfirmed extra rules?"),
            in_settings if self.last.extras is None else self.last.extras,
            yes=say("every possible move, one more coin or power, retreats to its base"),
            topic=say_as("in a summary", "extra rules"),
        )
        return None if extras == in_settings else extras

    def skips(self, seats: Iterable[Seat]) -> bool:
        return any(seat.level not in (None, "autometta") for seat in seats) and self.player.agrees(
            "skips",
            say("Does it obey the skip symbol, as Autometta does?"),
            self.last.skips,
            yes=say("a fan variant, which makes it a little easier"),
            topic=say_as("in a summary", "skip symbol"),
        )

    def mats(self, humans: list[Seat]) -> tuple[str | None, ...]:
        before = self.last.mats * len(humans) if self.last.mats == (RANDOM,) else self.last.mats
        mats: list[str | None] = []
        for index, seat in enumerate(humans):
            free = (mat for mat in options.mats_for(seat.faction) if mat not in mats)
            offered = _none() | self.random() | _named(free, option_names.mat)
            usual = before[index] if index < len(before) else None
            if index:
                id, asked = f"mat:{index + 1}", say("Which player mat does the next human have?")
            else:
                id, asked = "mat", say("Which player mat? With none, you pick it yourself.")
            mat = self.player.pick(
                id, asked, offered, usual, topic=say_as("in a summary", "player mat")
            )
            mats.append(None if mat == NONE else mat)
        return tuple(mats) if any(mats) else ()

    def tile(self) -> str | None:
        offered = _none(say("you draw one, and name it at the score"))
        offered |= self.random(say("one of the six in the base game"))
        if not self.on_the_table:
            of_all = say_as("set-up choice", "random of all")
            offered[RANDOM_ALL] = Line(of_all, say("the modular board's eight as well"))
        offered |= _named((*ev.BONUS_TILES, *ev.MODULAR_TILES), option_names.tile)
        tile = self.player.pick(
            "tile",
            say("Which structure bonus tile?"),
            offered,
            self.last.tile,
            topic=names.thing("bonus_tile"),
        )
        return None if tile == NONE else tile
