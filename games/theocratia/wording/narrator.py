"""Theocratia in words. What an ordinary turn doesn't need is imported when it is asked for."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from gameai.events import Asked, Event, Events, GameStarted, Sheet
from gameai.events import theocratia as ev
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.wording import Heading, Line, Question, Text, say, say_as
from gameai.wording.narrator import Narrator, Voice


class TheocratiaNarrator(Narrator[State]):
    def echo(self, logged: str) -> str:
        """A die in another script gets a capital, since a small letter may look like a digit."""
        return re.sub(r"\b[^\W\da-z][1-6]\b", lambda die: die[0].upper(), super().echo(logged))

    def title(self) -> Text:
        return say_as("game", "Theocratia")

    def opponent(self) -> Text:
        return say("the Alien Intelligence")

    def seat(self, seat: str) -> Text:
        return names.seat(seat)

    def heading(self, state: State, events: Events, turn: int) -> Heading:
        title = say("{style}, turn {turn}", style=names.style(state.options.style), turn=turn)
        round = say("round {number}", number=max(state.position.round, 1))
        played = [names.card(state, e.card) for e in events if isinstance(e, ev.CardPlayed)]
        return Heading(title, (round, *played))

    def tell(self, state: State, event: Event, voice: Voice) -> Iterator[Line]:
        match event:
            case GameStarted():
                from gameai.games.theocratia.wording.laying_out import lay_out

                yield from lay_out(state, event, voice)
            case ev.HouseDieDrawn():
                from gameai.games.theocratia.wording.laying_out import house_die

                yield house_die(state, event, voice)
            case ev.PositionCorrected():
                from gameai.games.theocratia.wording import corrections

                yield corrections.tell(event)
            case ev.ActionOrdered():
                from gameai.games.theocratia.wording import ladders

                yield from ladders.tell(state, event, voice)
            case ev.MapAction() | ev.FirstHousePlaced():
                from gameai.games.theocratia.wording import map_actions

                yield from map_actions.tell(state, event, voice)
            case ev.AiEvent() | ev.DieTaken(by=ev.AI):
                from gameai.games.theocratia.wording import actions

                yield from actions.tell(state, event, voice)
            case _:
                from gameai.games.theocratia.wording import rounds

                yield from rounds.tell(state, event, voice)

    def standing(self, state: State, events: Events) -> Iterable[Line]:
        if not events:
            from gameai.games.theocratia.wording import standing

            yield from standing.standing(state)  # after a turn, the board says all that
        if state.over and not state.result:
            from gameai.games.theocratia.wording import ending

            yield from ending.figures(state)

    def due(self, state: State) -> Text:
        from gameai.games.theocratia.wording import standing

        return standing.due(state)

    def question(self, state: State, asked: Asked) -> Question:
        from gameai.games.theocratia.wording import questions

        return questions.question(state, asked)

    def how_to_answer(self, state: State, asked: Asked) -> Text | None:
        from gameai.games.theocratia.wording import questions

        return questions.how_to_answer(state, asked)

    def choice(self, state: State, asked: Asked, choice: str) -> str:
        from gameai.games.theocratia.wording import questions

        return questions.choice(state, asked, choice)

    def rearrange(
        self, now: State, then: State, dropped: Events, gained: Events = ()
    ) -> Iterable[Line]:
        from gameai.games.theocratia.wording import rearranging

        return rearranging.rearrange(now, then, dropped, gained)

    def holdings(
        self, state: State, holdings: Mapping[str, Mapping[str, list[str]]]
    ) -> Iterable[tuple[Text, Sequence[Line]]]:
        from gameai.games.theocratia.wording.holdings import holdings as in_words

        return in_words(state, holdings)

    def score_item(self, sheet: Sheet, name: str) -> Text:
        civilization = name.removesuffix("_priest_given_up")
        if civilization == name:
            return say("by the base rules")
        return say("{civilization} priest given up", civilization=names.civilization(civilization))

    def tie_break(self, decided_by: str) -> Text:
        return say("the base rules' tie-break")

    def notation(self, state: State) -> Sequence[tuple[str, Text]]:
        from gameai.games.theocratia.wording import notation

        return notation.examples(state)


NARRATOR = TheocratiaNarrator()
