"""Copying the numbers of a game that is on the table, and starting it."""

from collections.abc import Iterator, Mapping
from functools import partial

from gameai.events.scythe import Faction
from gameai.games.scythe.page.editors import position as pieces_screen
from gameai.games.scythe.page.editors.position import Copying, PositionDraft
from gameai.games.scythe.rules import cards, stars
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.corrections import things
from gameai.games.scythe.rules.human.tokens import BONUSES
from gameai.games.scythe.rules.position import limits
from gameai.games.scythe.set_up import picking_up
from gameai.games.scythe.wording import controls as words
from gameai.games.scythe.wording import names
from gameai.web.live import markup
from gameai.web.live.controls import Confirm, Control, Field, Key, KeyRow, Then
from gameai.web.live.screens import set_up
from gameai.web.live.taps import BACK, PagePlace
from gameai.web.live.visit import Screen, Visit
from gameai.wording.text import say, say_as

_MOST_KEYS = 30  # a number that can be higher is typed


def show(visit: Visit) -> Screen:
    if not (work := pieces_screen.copying(visit)):
        return pieces_screen.ask_who_plays(visit)
    position = work.position
    story = [markup.note(say("Copy these from the table. The Automa's moves depend on them."))]
    for faction in (*position.automas, *position.humans):
        rows = map(visit.row, _Side(work, faction).rows())
        story.append(markup.section(names.faction(faction), *rows, style="counters"))
    if position.automas[1:]:
        keys = [
            _key(work, f"to_move {faction}", names.faction(faction), faction == position.to_move)
            for faction in position.automas
        ]
        story.append(markup.section(say("Which Automa plays next?"), visit.row(KeyRow(keys))))
    label = say_as("button", "Start the game")
    start = Confirm(
        say("Do all the pieces and numbers match the table?"), label, partial(_start, work)
    )
    return Screen(
        story=story,
        control=Control(
            beside=[Key("pieces", say_as("button", "Pieces"), BACK)], main=Key("main", label, start)
        ),
        tools=[work.draft.undo()],
    )


def _start(work: Copying) -> PagePlace:
    work.visit.drop(PositionDraft)
    return set_up.start(work.visit, "scythe", picking_up.keep(work.position, work.choices))


def _key(work: Copying, line: str, label: str, pressed: bool, id: str = "") -> Key:
    return Key(id or line, label, partial(work.corrected, line), pressed=pressed)


class _Side:
    def __init__(self, work: Copying, faction: Faction) -> None:
        self.work, self.faction, self.position = work, faction, work.position
        self.player = work.position.players[faction]
        self.tokens = {
            "influence": cards.INFLUENCE,
            "encounters": len(board_of(work.position).encounters),
        }

    def rows(self) -> Iterator[KeyRow]:
        position, faction, player = self.position, self.faction, self.player
        if player.level:
            yield self.tracker()
            yield from map(self.number, ("power", "coins", "cards"))
        if stars.limit(position, faction, "combat"):
            yield self.number("combat_stars")
        yield self.number("stars", lowest=stars.earned(player))
        if stars.limit(position, faction, "encounters"):
            yield self.number("encounters_taken", words.ENCOUNTERS_TAKEN())
        if "fenris" in position.players and faction != "fenris":
            yield self.number("influence")
        yield KeyRow(list(self.switches()))
        yield from self.cards() if player.level else [self.recruits()]

    def number(self, thing: str, label: str = "", lowest: int = 0) -> KeyRow:
        field, prefix = things.FIELDS.get(thing, thing), f"{self.faction} {thing}"
        now, label = getattr(self.player, field), label or names.thing(field)
        highest = (limits(self.position, self.faction) | self.tokens)[field]
        if highest > _MOST_KEYS:

            def typed(text: str) -> Then:
                return self.work.corrected(f"{prefix} {''.join(text.split()) or 0}")

            return KeyRow([Field(prefix, label, str(now), typed, digits=True)])
        keys = [_key(self.work, f"{prefix} {n}", str(n), n == now) for n in range(highest + 1)]
        too_few = [key._replace(then=None) for key in keys[:lowest]]
        return KeyRow([*too_few, *keys[lowest:]], label, "numbers")

    def tracker(self) -> KeyRow:
        row = self.number("tracker", say("steps that its token has taken on the star tracker"))
        spaces = cards.tracker(self.player).stars
        keys = [
            key._replace(label=f"{space}★") if space in spaces else key
            for space, key in enumerate(row.keys)
        ]
        return row._replace(keys=keys)

    def switches(self) -> Iterator[Key]:
        position, faction, player = self.position, self.faction, self.player
        shown = {"factory_card": (names.thing("factory_card"), player.factory_card)}
        if player.level and stars.limit(position, faction, "power"):
            shown["power_star"] = names.thing("power_star"), player.power_star
        if player.level and "peace" in position.triumph:
            shown["peace"] = words.AT_PEACE(), player.at_peace
        if not player.level and faction in cards.ABILITIES:
            shown["ability"] = names.ability(cards.ABILITIES[faction]), player.unlocked
        for thing, (label, on) in shown.items():
            prefix = f"{faction} {thing}"
            yield _key(self.work, f"{prefix} {'no' if on else 'yes'}", label, on, prefix)

    def several(self, thing: str, labels: Mapping[str, str], now: list[str]) -> list[Key]:
        def key(item: str) -> Key:
            after = [other for other in now if other != item] if item in now else [*now, item]
            prefix = f"{self.faction} {thing}"
            line = f"{prefix} {' '.join(after) or 'none'}"
            return _key(self.work, line, labels[item], item in now, f"{prefix} {item}")

        return list(map(key, labels))

    def recruits(self) -> KeyRow:
        labels = {word: names.recruit(bonus) for word, bonus in BONUSES.items()}
        now = [word for word, bonus in BONUSES.items() if bonus in self.player.recruits]
        return KeyRow(self.several("recruits", labels, now), names.thing("recruits"))

    def cards(self) -> Iterator[KeyRow]:
        deck = {str(card): str(card) for card in cards.DECK}
        keys = self.several("discards", deck, list(map(str, self.player.discards)))
        yield KeyRow(keys, say("the cards in its discard piles, if you know them"), "numbers")
        keys = [
            _key(self.work, f"{self.faction} last_card {n}", str(n), n == self.player.last_card)
            for n in sorted(self.player.discards)
        ]
        yield KeyRow(keys, say("Which of them is on top of the main discard pile?"), "numbers")
