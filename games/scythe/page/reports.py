"""Scythe's own screens: the odds, and what is left in the Automa's deck."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from gameai.app import playing
from gameai.app.requests import NoteOdds
from gameai.events import OddsAsked
from gameai.games.scythe.app import deck, odds
from gameai.games.scythe.app.odds import Forecast
from gameai.games.scythe.page import automa
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.commitment import read_combat_cards
from gameai.games.scythe.wording import deck as deck_words
from gameai.games.scythe.wording import odds as odds_words
from gameai.projections.scythe import State
from gameai.web import board
from gameai.web.live import commands, markup, pads
from gameai.web.live.controls import Control, Key, KeyRow
from gameai.web.live.drafts import Begun
from gameai.web.live.screens.amending import moment
from gameai.web.live.taps import BACK
from gameai.web.live.visit import BoardScene, Screen, Visit
from gameai.web.review import table
from gameai.wording import Line, drawings, say, say_as

_TOTALS_A_LINE = 6


class Assumed(Begun, frozen=True):
    """What the player tells the odds."""

    ruled_out: tuple[str, ...] = ()  # combat cards
    power: int | None = None

    def is_missed(self) -> bool:
        return False


def show_odds(visit: Visit) -> Screen:
    """They show only while the log's last line says that they were asked for."""
    saved, draft = visit.playing("scythe"), visit.begun(Assumed) or Assumed()
    state, question = moment(visit)
    assumed = odds.Assumptions(read_combat_cards(" ".join(draft.ruled_out)), power=draft.power)
    forecasts = odds.forecast(state, question, assumed)

    def note() -> None:
        playing.play(saved, NoteOdds(), saved.seen)

    if not isinstance(saved.match.history.commands[-1].input, OddsAsked):
        warning = say("Asking is recorded, and the audit then calls the game assisted.")
        return Screen(
            story=[markup.note(warning)],
            scene=BoardScene(state),
            control=Control(main=Key("main", say_as("button", "Show the odds"), note)),
        )
    values = map(str, cards.COMBAT_DECK)
    keys = pads.keys(values, str, lambda card: Assumed((*draft.ruled_out, card), draft.power))
    label = say_as("row of buttons", "Tap any combat cards that it can't hold")
    control = Control(
        so_far=draft.ruled_out,
        rows=[KeyRow(keys, label, "numbers"), *_less_power(state, forecasts, draft)],
        beside=pads.erase(Assumed(draft.ruled_out[:-1], draft.power)) if draft.ruled_out else [],
        main=commands.key("status")._replace(then=BACK),
        chosen=[attack.hex for each in forecasts for attack in each.attacks or ()],
    )
    story = [part for each in forecasts for part in _forecast(state, each)]
    return Screen(story=story, control=control, scene=BoardScene(state) if control.chosen else None)


def _less_power(state: State, forecasts: list[Forecast], draft: Assumed) -> list[KeyRow]:
    """For what an ability or a trap would take from one Automa before the combat."""
    now = state.position.players[forecasts[0].automa].power
    if forecasts[1:] or not now:
        return []
    chosen = now if draft.power is None else draft.power
    powers = range(max(0, now - cards.MOST_POWER_LOST), now + 1)
    keys = pads.keys(powers, str, partial(Assumed, draft.ruled_out), chosen, id="power:")
    return [KeyRow(keys, say_as("row of buttons", "Its power"), "inline")]


def _forecast(state: State, forecast: Forecast) -> Iterator[Markup]:
    if forecast.attacks is not None:
        hexes = board_of(state.position)
        lines = [odds_words.attack(hexes, attack, forecast.deck) for attack in forecast.attacks]
        threats = markup.lines(lines) or markup.note(odds_words.no_threat())
        yield markup.section(odds_words.threats(forecast), threats)
    strips = (table(rows, "strip") for rows in odds_words.strips(forecast, _TOTALS_A_LINE))
    yield markup.section(odds_words.combat(forecast), *strips)


def show_deck(visit: Visit) -> Screen:
    state = visit.playing("scythe").match.state
    story = [
        markup.section(
            deck_words.heading(each),
            *(_unseen(state, each, number) for number in each.unseen),
            *map(markup.note, deck_words.piles(each)),
        )
        for each in deck.decks(state)
    ]
    key = board.key(visit.picture, state)
    return Screen(story=[*story, markup.section(drawings.KEY(), key)])


def _unseen(state: State, its: deck.Deck, number: int) -> Markup:
    if deck.is_skipped(state.position, its, number):
        return markup.lines([Line(str(number), say("skips the turn"))])
    return board.frame(automa.card_figure(its.automa, number, its.scheme))
