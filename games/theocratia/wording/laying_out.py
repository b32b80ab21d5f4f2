"""The set-up list (T3 to T9)."""

from collections.abc import Iterator

from gameai.app import starting
from gameai.events import GameStarted
from gameai.events import theocratia as ev
from gameai.games.theocratia.set_up import deck
from gameai.games.theocratia.wording import names, rounds
from gameai.games.theocratia.wording.names import fact, line
from gameai.projections.theocratia import State
from gameai.wording import Line, Text, say, say_counted
from gameai.wording.commands import command
from gameai.wording.narrator import Voice


def lay_out(state: State, started: GameStarted, voice: Voice) -> Iterator[Line]:
    options = state.options
    against = say(
        "The opponent is {style}, on the {level} level.",
        style=names.style(options.style),
        level=names.level(options.level),
    )
    yield fact("game", against, length(options.humans))
    again = voice == "order" and starting.is_rematch(started)
    if voice == "order":
        yield from _again() if again else _changes(state)
        yield from _deck(state, again=again)
    if options.source == "practice":
        yield fact("deck", say("These are unofficial practice cards, not the real game's."))
    if options.map and options.map.practice:
        yield fact("map", say("This is an unofficial practice map, not the real game's."))
    known = [rounds.figure(name, n) for name, n in options.facts.items() if name != "deck_size"]
    if known and voice == "order" and not again:
        mending = say("That is from earlier games, and {fix} corrects it.", fix=command("fix"))
        yield fact("note", *known, mending)


def length(humans: int) -> Text:
    if humans == 1:
        return say("There are 4 rounds of 3 turns each.")
    return say("There are 5 rounds of 2 turns each.")


def _changes(state: State) -> Iterator[Line]:
    options, style = state.options, names.style(state.options.style)
    if options.colour:
        colour = rounds.plays(style, options.colour)
    else:
        colour = say("Find {style}'s colour before you pick yours.", style=style)
    yield line("colour", colour, say("The AI owns that colour's hexes and pieces."))
    yield line(
        "board",
        say(
            "Set the game up by its own rulebook, with fortresses and buildings in the recommended "
            "order (step 6)."
        ),
        say("Lay the AI's board {level} side up.", level=names.level(options.level)),
    )
    tokens = say(
        "Remove one duplicate pyramid token, and deal the other 12 at random, 3 face up to the "
        "left of each civilization's row (step 16)."
    )
    yield line("tokens", tokens)
    yield line(
        "pieces",
        say("Set the AI's 4 priests on the tracks, and give it all its transformation tokens."),
        say("Skip steps 17 and 18 for it."),
    )
    never = say(
        "The AI gets no cosmo, no corruption, no round bonus and no bonus for a die's colour, and "
        "discards any power card. Its die goes to the first free space from the left in the row "
        "of that colour, even as a repeated value or a fourth die."
    )
    yield fact("note", never)
    if state.solo:
        yield fact("seats", say("You start, and the AI goes last."))
    else:
        yield fact(
            "seats", say("Player 1 starts, the others follow clockwise, and the AI goes last.")
        )


def _again() -> Iterator[Line]:
    """After a game with the same choices, whose colours, AI's board and cards are still out."""
    yield line("board", say("Set the base game up again, in the recommended order."))
    yield line("tokens", say("Deal the 12 pyramid tokens again, 3 face up to each row."))
    yield line("pieces", say("Put the AI's priests at the start, and give it its tokens back."))


def _deck(state: State, *, again: bool) -> Iterator[Line]:
    options, style = state.options, names.style(state.options.style)
    if not options.own_deck:
        drawing = say_counted(
            "gameai shuffles and draws {style}'s {count} card.",
            "gameai shuffles and draws {style}'s {count} cards.",
            count=len(options.deck),
            style=style,
        )
        yield fact("deck", drawing)
        if deck.has_unchecked_faces(options):
            checking = say(
                "A mistyped face would now go unseen, so compare them with your cards once: "
                "{check}.",
                check=command("deck_check", options.style),
            )
            yield line("cards", checking)
        return
    if again:
        yield line("deck", say("Shuffle all of {style}'s cards into its deck again.", style=style))
        return
    laying = say(
        "Shuffle them, and lay them face down in the leftmost space of the AI's board, which "
        "reads: deck, free slot, left, right. You draw them."
    )
    if options.facts.get("deck_size") == len(options.deck):
        yield line("deck", say("Take {cards}.", cards=names.cards(options.deck)), laying)
        return
    which = say(
        "Take those of cards 1 to 20 that show {style}'s colour in the bottom left corner.",
        style=style,
    )
    yield line("deck", which, laying)
    asking = say(
        "gameai asks for each new face once. With {enter} you can give them all beforehand.",
        enter=command("deck_enter", options.style),
    )
    yield fact("cards", asking)


def house_die(state: State, event: ev.HouseDieDrawn, voice: Voice) -> Line:
    civilization = names.civilization(event.civilization)
    drawn = say(
        "The die for the AI's house is {civilization} (step 19).", civilization=civilization
    )
    if voice == "report":
        return line("die", drawn)
    later = say("The first turn names the hex.") if state.house_due else ""
    if state.options.house:
        return line("die", drawn, say("Put it back in the bag."), later)
    return fact("die", drawn, say("gameai drew it, so every die stays in the bag."), later)
