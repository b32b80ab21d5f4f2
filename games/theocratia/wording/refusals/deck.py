"""Refusals of a set-up, and of changes to the remembered cards and map."""

from gameai.games.theocratia.wording.refusals.facts import NAMES
from gameai.wording.refusals.table import Sentences, Table
from gameai.wording.text import Counted, Message

_TOO_SMALL = Counted(
    "{style}'s deck has {count} card, and this game needs {needed}.",
    "{style}'s deck has {count} cards, and this game needs {needed}.",
)

_CODES = {
    "theocratia.style_is_needed": Sentences(
        Message("Name the AI's style with --style: {options}.")
    ),
    "theocratia.players_need_a_map": Sentences(Message("--players is only for a game with --map.")),
    "theocratia.file_has_too_few": Sentences(
        _TOO_SMALL, Message("Name {style} in the styles column of each of its cards.")
    ),
    "theocratia.deck_too_small": Sentences(
        _TOO_SMALL, Message("If it has more, say how many, as in {step}.")
    ),
    "theocratia.too_few_colours": Sentences(
        Message("The map has {count} player colours, and this game needs {needed}."),
        Message("List them all."),
    ),
    "theocratia.memory_damaged": Sentences(
        Message("{path} is damaged ({cause})."),
        Message(
            "It holds the remembered cards, and no stored game needs it. Mend it, or start afresh "
            "with {step}."
        ),
    ),
    "theocratia.card_is_unknown": Sentences(
        Message("Card {card} is not known."), Message("{step} lists the cards.")
    ),
    "theocratia.face_is_needed": Sentences(
        Message("Card {card} is not known."),
        Message("Type the arrow, die value, action and worship points, as in {example}."),
    ),
    "theocratia.practice_is_apart": Sentences(
        Message("The practice deck is unofficial, so it is kept apart from your real cards."),
        Message("{step} plays with it."),
    ),
    "theocratia.practice_map_is_apart": Sentences(
        Message("The practice map is unofficial, so it can't be remembered as yours.")
    ),
    "theocratia.file_is_there": Sentences(
        Message("{path} is there already."), Message("Name another file, or add --force.")
    ),
    "theocratia.no_remembered_map": Sentences(
        Message("No map is remembered yet."), Message("{step} guides you through yours.")
    ),
    "theocratia.game_has_no_map": Sentences(
        Message("This game has no Theocratia map."), Message("{step} draws a map file.")
    ),
    "theocratia.enter_needs_prompts": Sentences(
        Message("--enter asks at a prompt, so it doesn't go with --json.")
    ),
    "theocratia.nothing_to_take_back": Sentences(Message("No row has been entered yet.")),
}

TABLE = Table(_CODES, NAMES)
