"""Scythe in words. Imports inside methods stay off an ordinary turn's path."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from gameai.app import settings
from gameai.events import Asked, Event, Events, GameStarted, Sheet
from gameai.events import scythe as ev
from gameai.events.refusal import Refusal
from gameai.events.scythe import Player
from gameai.games.scythe.rules import cards, seats
from gameai.games.scythe.wording import names
from gameai.games.scythe.wording.sides import Side, SideEvent, numbers
from gameai.projections.scythe import State
from gameai.wording import Heading, Line, Question, Text, joined, say, say_as
from gameai.wording.commands import command, command_with_line
from gameai.wording.narrator import Narrator, Voice

_OF_FENRIS = (
    ev.InfluencePlaced,
    ev.InfluenceTaken,
    ev.InfluenceGiven,
    ev.ModTaken,
    ev.CardRemoved,
    ev.PeaceBroken,
)


def _is_of_fenris(event: Event) -> bool:
    for_a_mod = isinstance(event, ev.CardRevealed) and event.purpose == "mod"
    return for_a_mod or isinstance(event, _OF_FENRIS)


def _tell(side: Side, event: Event, voice: Voice) -> Iterable[Line]:
    if not side.state.position.mapped:
        from gameai.games.scythe.wording import no_map

        if lines := no_map.tell(side, event, voice):
            return lines
    if _is_of_fenris(event):
        from gameai.games.scythe.wording import fenris

        return fenris.tell(side, event, voice)
    from gameai.games.scythe.wording import orders, reports

    if voice == "order":
        return orders.tell(side, event)
    return [side.line(event, text)] if (text := reports.sentence(side, event)) else []


def _is_muted(state: State, event: Event) -> bool:
    """A reminder of a recruit that may not be enlisted, which the player can turn off.

    Whoever has entered one recruit is taken to enter them all.
    """
    if not isinstance(event, ev.RecruitOffered):
        return False
    enlisted = Side(state, event.seat, "order").player.recruits
    if enlisted:
        return event.bonus not in enlisted
    try:
        return not settings.load().reminders
    except Refusal:  # damaged settings must not hide a turn that has been played
        return False


class ScytheNarrator(Narrator[State]):
    def title(self) -> Text:
        return say_as("the game's name", "Scythe")

    def opponent(self) -> Text:
        return say("the Automa")

    def seat(self, seat: str) -> Text:
        return names.faction(seat)

    def heading(self, state: State, events: Events, turn: int) -> Heading:
        name = names.faction(state.last or state.position.to_move)
        title = say("{Name}, turn {turn}", name=name, turn=turn)
        for event in events:
            if isinstance(event, ev.CardRevealed) and event.purpose == "turn":
                return Heading(title, (names.card(event.card, event.scheme),))
        return Heading(title)

    def tell(self, state: State, event: Event, voice: Voice) -> Iterable[Line]:
        if isinstance(event, GameStarted):
            from gameai.games.scythe.wording.laying_out import lay_out

            return lay_out(state, voice)
        if isinstance(event, ev.PositionCorrected):
            from gameai.games.scythe.wording.checking import correction

            return [correction(state, event, voice)]
        if not isinstance(event, SideEvent) or (voice == "order" and _is_muted(state, event)):
            return []
        return _tell(Side(state, event.seat, voice), event, voice)

    def standing(self, state: State, events: Events) -> Iterator[Line]:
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
                alone = position.automas == [faction] == [state.last]
                yield Line(say_as("label", "Now") if alone else name, numbers(automa), fact=True)

    def due(self, state: State) -> Text:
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

    def question(self, state: State, asked: Asked) -> Question:
        from gameai.games.scythe.wording import questions

        return questions.question(state, asked)

    def how_to_answer(self, state: State, asked: Asked) -> Text | None:
        from gameai.games.scythe.wording import questions

        return questions.how_to_answer(asked)

    def choice(self, state: State, asked: Asked, choice: str) -> str:
        from gameai.games.scythe.wording import questions

        return questions.choice(state, asked, choice)

    def rearrange(
        self, now: State, then: State, dropped: Events, gained: Events = ()
    ) -> Iterable[Line]:
        from gameai.games.scythe.wording.rearranging import rearrange

        dropped, gained = ([e for e in part if not _is_muted(now, e)] for part in (dropped, gained))
        return rearrange(now, then, dropped, gained)

    def holdings(
        self, state: State, holdings: Mapping[str, Mapping[str, list[str]]]
    ) -> Iterable[tuple[Text, Sequence[Line]]]:
        from gameai.games.scythe.wording import checking

        return checking.holdings(state, holdings)

    def score_item(self, sheet: Sheet, name: str) -> Text:
        from gameai.games.scythe.wording import score

        return score.item(sheet, name)

    def tie_break(self, decided_by: str) -> Text:
        from gameai.games.scythe.wording import score

        return score.name(decided_by)

    def notation(self, state: State) -> Sequence[tuple[str, Text]]:
        from gameai.games.scythe.wording import notation

        return notation.examples(state.position)


def _details(automa: Player) -> Iterator[Text]:
    yield names.level(automa.level or "")
    yield say("space {space}", space=automa.tracker)
    yield names.scheme(cards.scheme(automa))
    yield say("deck {count}", count=len(cards.unseen(automa)))
    if cards.water_closed(automa):
        yield say("water closed")
    if automa.factory_card:
        yield names.piece("factory_card")
    if automa.influence:
        yield names.amount("influence", automa.influence)


def _what_to_enter(state: State) -> Text:
    if state.position.mapped:
        return say("Type what changed, as in {example}.", example=_move("mech ne"))
    return say("Enter any attack, raid or star, as in {example}.", example=_move("raid"))


def _move(english: str) -> str:
    return command_with_line("move", "scythe", english)


NARRATOR = ScytheNarrator()
