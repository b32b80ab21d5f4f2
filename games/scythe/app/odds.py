"""The odds at one moment of a game: what could be attacked, and who would win a combat."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from msgspec import Struct, structs

from gameai.app import playing
from gameai.app.requests import NoteOdds
from gameai.app.saved_game import SavedGame
from gameai.events import Asked
from gameai.events.refusal import Impossible
from gameai.events.scythe import Faction, Hex, Position
from gameai.games.scythe.rules import odds
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.commitment import read_combat_cards
from gameai.games.scythe.rules.layouts import places
from gameai.projections.scythe import State
from gameai.rules import words
from gameai.rules.match import QUESTION_IS_OPEN
from gameai.rules.table import GameOver
from gameai.rules.words import ToEnglish, as_typed


class Assumptions(Struct, frozen=True):
    seen: tuple[int, ...] = ()  # combat cards that the Automa can't hold
    resources: dict[Hex, int] = {}
    power: int | None = None  # instead of what it has now


class Chance(Struct, frozen=True):
    exact: str
    percent: float

    @classmethod
    def of(cls, chance: Fraction) -> "Chance":
        return cls(str(chance), round(float(chance * 100), 1))


class Attack(Struct, frozen=True):
    hex: Hex
    with_combat: bool
    cards: list[int]
    chance: Chance
    chance_if_richest: Chance


class OddsRow(Struct, frozen=True):
    total: int
    attacking: Chance
    defending: Chance


class Forecast(Struct, frozen=True):
    automa: Faction
    deck: int
    attacks: list[Attack] | None  # None with no map, or in the middle of a turn
    combat: list[OddsRow]
    role: str | None  # the human's, in a combat that is waiting for their total

    @property
    def roles(self) -> list[str]:
        """The fields of a `OddsRow` that are worth showing."""
        return [self.role] if self.role else ["attacking", "defending"]


def ask_odds(
    saved: SavedGame,
    seen: str = "",
    piles: Iterable[str] = (),
    power: int | None = None,
    english: ToEnglish = as_typed,
) -> tuple[playing.Outcome, list[Forecast]]:
    """`piles` are typed as HEX=N. That the odds were asked for is recorded, for the audit."""
    if saved.read().name != "scythe":
        raise Impossible(
            "scythe.only_for_scythe",
            "This command is only for Scythe.",
            "{step} shows this game.",
            step="status",
        )
    state: State = saved.match.state
    board, resources = board_of(state.position), {}
    for pile in piles:
        typed, _, number = words.tidy(pile).partition("=")
        hex = board.read_hex(places.hex_in_english(board.layout, typed, english))
        resources[hex] = words.number(number, 0, 999)
    assumed = Assumptions(read_combat_cards(words.tidy(seen)), resources, power)
    found = forecast(state, saved.match.question, assumed)
    return playing.play(saved, NoteOdds(), saved.seen), found


def forecast(state: State, question: Asked | None, assumed: Assumptions) -> list[Forecast]:
    position = state.position
    factions, role = position.automas, None
    if state.over:
        raise GameOver
    if question:
        if question.id != "commit" or not state.combat:
            raise Impossible(*QUESTION_IS_OPEN, step="next")
        role = "defending" if state.combat.seat in factions else "attacking"
        factions = [f for f in factions if f in (state.combat.seat, state.combat.defender)]
    return [
        Forecast(
            faction,
            len(odds.next_cards(position.players[faction])),
            list(_attacks(position, faction, assumed)) if position.mapped and not role else None,
            _combat(position, faction, assumed),
            role,
        )
        for faction in factions
    ]


def _attacks(position: Position, faction: Faction, assumed: Assumptions) -> Iterator[Attack]:
    targets = odds.targets(position, faction, assumed.resources)
    for human in map(position.players.__getitem__, position.humans):
        for hex in filter(human.units.__contains__, position.hexes):
            cards = [card for card in targets if targets[card] == hex]
            if_richest = odds.attack_chance(odds.targets(position, faction, {hex: 1}), hex)
            if cards or if_richest:
                chances = map(Chance.of, (odds.attack_chance(targets, hex), if_richest))
                yield Attack(hex, hex in human.combat_units, cards, *chances)


def _combat(position: Position, faction: Faction, assumed: Assumptions) -> list[OddsRow]:
    automa = position.players[faction]
    if assumed.power is not None:
        automa = structs.replace(automa, power=assumed.power)
    theirs = odds.totals(automa, assumed.seen)
    return [
        OddsRow(
            total,
            Chance.of(odds.win_chance(theirs, total, attacking=True)),
            Chance.of(odds.win_chance(theirs, total, attacking=False)),
        )
        for total in range(max(theirs) + 2)
    ]
