"""How a game of Scythe stands, in a line or two for each player, and whose turn it is."""

from collections.abc import Iterator

from gameai.events import scythe as ev
from gameai.events.common import Events
from gameai.events.scythe import Player
from gameai.games.scythe.rules import cards, seats
from gameai.games.scythe.wording import names
from gameai.projections.scythe import State
from gameai.wording.commands import command, line_to_type
from gameai.wording.text import Heading, Line, Text, joined, say, say_as, say_counted

_SCHEMES = {1: "I", 2: "II"}


def heading(state: State, events: Events, turn: int) -> Heading:
    title = say(
        "{Name}, turn {turn}", name=names.faction(state.last or state.position.to_move), turn=turn
    )
    for event in events:
        if isinstance(event, ev.CardRevealed) and event.purpose == "turn":
            return Heading(title, (card(event.card, event.scheme),))
    return Heading(title)


def card(number: int, half: int) -> Text:
    return say("card {card}, {scheme}", card=number, scheme=scheme(half))


def scheme(half: int) -> Text:
    return say("scheme {numeral}", numeral=_SCHEMES[half])


def standing(state: State, events: Events) -> Iterator[Line]:
    """The Automas that these events concern. With no events, all of them, in full."""
    position = state.position
    counted = (ev.CardRevealed, ev.StockChanged, ev.PositionCorrected)
    touched = {event.seat for event in events if isinstance(event, counted)}
    for faction in position.automas:
        automa, name = position.players[faction], names.faction(faction)
        if not events:
            yield Line(name, numbers(automa), fact=True)
            yield Line("", joined(_details(automa), " · "), fact=True)
        elif faction in touched:
            label = (
                say_as("label", "Now") if position.automas == [faction] == [state.last] else name
            )
            yield Line(label, numbers(automa), fact=True)


def numbers(automa: Player) -> Text:
    return joined(_numbers(automa), " · ")


def _numbers(automa: Player) -> Iterator[Text]:
    yield say("power {count}", count=automa.power)
    yield say("coins {count}", count=automa.coins)
    # Translators: combat cards. This whole line should fit in 68 letters.
    yield say("cards {count}", count=automa.combat_cards)
    yield say("stars {count}/{most}", count=automa.stars, most=cards.MAX_STARS)
    ahead = [space for space in cards.tracker(automa).stars if space > automa.tracker]
    if ahead and automa.stars < cards.MAX_STARS:
        steps = ahead[0] - automa.tracker
        yield say_counted("next star in {count} step", "next star in {count} steps", count=steps)


def _details(automa: Player) -> Iterator[Text]:
    yield names.level(automa.level or "")
    yield say("space {space}", space=automa.tracker)
    yield scheme(cards.scheme(automa))
    yield say("deck {count}", count=len(cards.unseen(automa)))
    if cards.water_closed(automa):
        yield say("water closed")
    if automa.factory_card:
        yield names.piece("factory_card")
    if automa.influence:
        yield names.amount("influence", automa.influence)


def due(state: State) -> Text:
    position = state.position
    faction, automa = seats.up_next(position, state.last), names.faction(position.to_move)
    if position.players[faction].level:
        return say("{Name} is next: {next} plays its turn.", name=automa, next=command("next"))
    whose = (
        say("{Name}'s turn.", name=names.faction(faction))
        if position.humans[1:]
        else say("Your turn.")
    )
    then = say("Then {next} plays {name}.", next=command("next"), name=automa)
    return joined([whose, _what_to_enter(state), then], " ")


def _what_to_enter(state: State) -> Text:
    if state.position.mapped:
        return say("Type what changed, as in {example}.", example=_move("mech ne"))
    return say("Enter any attack, raid or star, as in {example}.", example=_move("raid"))


def _move(english: str) -> str:
    return command("move", *line_to_type("scythe", english).split())
