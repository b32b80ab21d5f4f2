"""Copying the numbers of a game that is on the table, and starting it."""

from collections.abc import Iterator, Mapping
from functools import partial

from gameai.events.scythe import Faction
from gameai.games.scythe.page.editors import position as pieces_screen
from gameai.games.scythe.page.editors.position import Copying, PositionDraft
from gameai.games.scythe.rules import cards, stars
from gameai.games.scythe.rules.corrections import things
from gameai.games.scythe.rules.human.tokens import BONUSES
from gameai.games.scythe.rules.position import highest
from gameai.games.scythe.set_up import picking_up
from gameai.games.scythe.wording import controls as words
from gameai.games.scythe.wording import names
from gameai.web.live import markup, pads
from gameai.web.live.controls import Confirm, Control, Field, Key, KeyRow, Then
from gameai.web.live.screens import set_up
from gameai.web.live.taps import BACK, PagePlace
from gameai.web.live.visit import Screen, Visit
from gameai.wording import say, say_as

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
        then = partial(work.saying, "to_move")
        keys = pads.keys(position.automas, names.faction, then, position.to_move, id="to_move ")
        story.append(markup.section(say("Which Automa plays next?"), visit.row(KeyRow(keys))))

    def start() -> PagePlace:
        visit.drop(PositionDraft)
        return set_up.start(visit, "scythe", picking_up.keep(position, work.choices))

    label = say_as("button", "Start the game")
    sure = Confirm(say("Do all the pieces and numbers match the table?"), label, start)
    back = Key("pieces", say_as("button", "Pieces"), BACK)
    control = Control(beside=[back], main=Key("main", label, sure))
    return Screen(story=story, control=control, tools=[work.draft.undo()])


class _Side:
    def __init__(self, work: Copying, faction: Faction) -> None:
        self.work, self.faction, self.position = work, faction, work.position
        self.player = work.position.players[faction]

    def rows(self) -> Iterator[KeyRow]:
        position, faction, player = self.position, self.faction, self.player
        if player.level:
            yield self.number("tracker", say("steps that its token has taken on the star tracker"))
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
        most = highest(self.position, self.faction, field)
        if most > _MOST_KEYS:

            def typed(text: str) -> Then:
                return self.work.saying(prefix, "".join(text.split()) or 0)

            return KeyRow([Field(prefix, label, str(now), typed, digits=True)])
        starred = cards.tracker(self.player).stars if thing == "tracker" else ()
        keys = pads.keys(
            range(most + 1),
            lambda n: f"{n}★" if n in starred else str(n),
            lambda n: self.work.saying(prefix, n) if n >= lowest else None,
            now,
            id=f"{prefix} ",
        )
        return KeyRow(keys, label, "numbers")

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
            yield Key(prefix, label, self.work.saying(prefix, "no" if on else "yes"), pressed=on)

    def several(self, thing: str, labels: Mapping[str, str], now: list[str]) -> Iterator[Key]:
        prefix = f"{self.faction} {thing}"
        for item, label in labels.items():
            after = [other for other in now if other != item] if item in now else [*now, item]
            then = self.work.saying(prefix, " ".join(after) or "none")
            yield Key(f"{prefix} {item}", label, then, pressed=item in now)

    def recruits(self) -> KeyRow:
        labels = {word: names.recruit(bonus) for word, bonus in BONUSES.items()}
        now = [word for word, bonus in BONUSES.items() if bonus in self.player.recruits]
        return KeyRow(list(self.several("recruits", labels, now)), names.thing("recruits"))

    def cards(self) -> Iterator[KeyRow]:
        deck = {str(card): str(card) for card in cards.DECK}
        keys = list(self.several("discards", deck, list(map(str, self.player.discards))))
        yield KeyRow(keys, say("the cards in its discard piles, if you know them"), "numbers")
        prefix = f"{self.faction} last_card"
        top = self.player.last_card or 0  # so that the keys show that none is chosen
        then = partial(self.work.saying, prefix)
        keys = pads.keys(sorted(self.player.discards), str, then, top, id=f"{prefix} ")
        yield KeyRow(keys, say("Which of them is on top of the main discard pile?"), "numbers")
