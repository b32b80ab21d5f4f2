"""How a game of Theocratia stands, and what is due."""

from collections.abc import Iterator

from gameai.events import theocratia as ev
from gameai.events.theocratia import AI, SOLO
from gameai.games.theocratia.rules import dice, seats
from gameai.games.theocratia.wording import names, rounds
from gameai.games.theocratia.wording.names import fact
from gameai.projections.theocratia import State
from gameai.wording import Line, Text, all_of, say
from gameai.wording.commands import command, command_with_line


def standing(state: State) -> Iterator[Line]:
    options, position = state.options, state.position
    built, used = sum(position.pyramids.values()), position.transformations
    tokens = f"{used}/{state.facts['tokens']}" if "tokens" in state.facts else used
    parts = [
        names.level(options.level),
        *([names.colour(state.colour)] if state.colour else []),
        say("pyramids {built}/{limit}", built=built, limit=state.pyramid_limit),
        *([] if state.transformations is None else [say("transformations {used}", used=tokens)]),
    ]
    yield Line(names.style(options.style), " · ".join(parts), fact=True)
    if position.gone or position.aside:
        yield fact("cards", *piles(position))
    if state.players:
        yield fact("seats", *rounds.players(state, state.players, "order"))


def piles(position: ev.Position) -> Iterator[Text]:
    if position.gone:
        yield say("Out of the game: {numbers}.", numbers=all_of(sorted(position.gone)))
    if position.aside:
        yield say("Discarded as unplayable: {numbers}.", numbers=all_of(sorted(position.aside)))


def due(state: State) -> Text:
    seat, position = seats.to_move(state), state.position
    if seat == AI:
        style = names.style(state.options.style)
        return say("{style} is next. {next} plays its turn.", style=style, next=command("next"))
    if not seat:
        return _between_rounds(state)
    example = command("move", names.typed_dice(position.dice[:1] or ["t3"]))
    facts = {"who": names.who(seat), "example": example}
    if seat == SOLO:
        return say("It is your turn. Enter the die that you take, as in {example}.", **facts)
    return say("{Who} is next. Enter the die that they take, as in {example}.", **facts)


def _between_rounds(state: State) -> Text:
    roll = dice.example_roll(seats.turns_in_round(state))
    if not state.position.round:
        return say(
            "Roll the dice into the action table, and enter them from the left, as in {example}.",
            example=command_with_line("move", "theocratia", roll),
        )
    if seats.ai_is_done(state):
        return say("{next} goes on to the last development.", next=command("next"))
    return say(
        "Hold the development (its cards give the AI no worship). Type the civilization with the "
        "blank card, then the next roll: {example}.",
        example=command_with_line("move", "theocratia", f"pink {roll}"),
    )
