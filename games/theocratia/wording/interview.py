"""The questions before a game of Theocratia, and its line in a list of games."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from gameai.events.refusal import printable
from gameai.events.theocratia import CIVILIZATIONS
from gameai.games.theocratia.set_up import deck, maps
from gameai.games.theocratia.set_up.set_up import Choices
from gameai.games.theocratia.wording import names
from gameai.games.theocratia.wording.laying_out import length
from gameai.games.theocratia.wording.readings import CHOICES, POINTS
from gameai.rules import words
from gameai.wording import Line, all_of, say, say_as
from gameai.wording.commands import command
from gameai.wording.set_up import Respondent, SetUpWords
from gameai.wording.typed.vocabulary import to_english


class TheocratiaSetUpWords(SetUpWords[Choices]):
    open_points, readings = POINTS, CHOICES

    def interview(self, player: Respondent, last: Choices) -> Choices:
        chosen = Choices(
            questions=_questions(player, last),
            style=_style(player, last),
            level=_level(player, last),
            humans=_humans(player, last),
        )
        chosen = replace(_with_deck(player, chosen, last), map=_map(player, last))
        return replace(_with_colours(player, chosen, last), house=_house(player))


WORDS = TheocratiaSetUpWords()


def _questions(player: Respondent, last: Choices) -> str:
    few = say("The quick way. You get the steps of each action at once.")
    every = say("For learning. It leads you through each action by questions.")
    offered = {
        "few": Line(say_as("questions", "few"), few),
        "all": Line(say_as("questions", "all"), every),
    }
    asked = say("How many questions should gameai ask?")
    return player.pick(
        "questions", asked, offered, last.questions, topic=say_as("in a summary", "questions")
    )


def _style(player: Respondent, last: Choices) -> str:
    meanings = {
        "zevron": say("Plays a balanced game."),
        "ori": say("Favours festivals."),
        "nox": say("Favours war."),
    }
    offered = {style: Line(names.style(style), meaning) for style, meaning in meanings.items()}
    return player.pick(
        "style",
        say("Which style does the AI play?"),
        offered,
        last.style,
        topic=say_as("in a summary", "style"),
    )


def _level(player: Respondent, last: Choices) -> str:
    meanings = {
        "standard": say("The AI takes neutral hexes before yours."),
        "hard": say("It attacks you first, razes by its pyramids and gains more worship."),
    }
    offered = {level: Line(names.level(level), meaning) for level, meaning in meanings.items()}
    return player.pick(
        "level", say("On which level?"), offered, last.level, topic=say_as("in a summary", "level")
    )


def _humans(player: Respondent, last: Choices) -> int:
    offered = {str(count): Line(str(count), length(count)) for count in (1, 2, 3)}
    asked, topic = say("How many humans play?"), say_as("in a summary", "humans")
    return int(player.pick("humans", asked, offered, str(last.humans), topic=topic))


def _last_file(source: str | None) -> Mapping[str, Line]:
    if source and Path(source).is_absolute() and Path(source).is_file():
        return {source: Line(printable(Path(source).name), "")}
    return {}


def _with_deck(player: Respondent, chosen: Choices, last: Choices) -> Choices:
    real = say("You draw until gameai has learnt them all, and then it draws.")
    made_up = say("An unofficial deck that we made up, to try gameai out.")
    offered = {
        "real": Line(say_as("deck", "real"), real),
        "own": Line(say_as("deck", "by hand"), say("You always draw the real cards yourself.")),
        deck.PRACTICE: Line(say_as("deck or map", "practice"), made_up),
        **_last_file(last.deck),
    }
    usual = last.deck if last.deck in offered else "own" if last.own_deck else "real"
    answer = player.pick(
        "deck",
        say("Which cards does the AI use?"),
        offered,
        usual,
        topic=say_as("in a summary", "cards"),
        kind="file",
    )
    if answer == "own":
        return replace(chosen, own_deck=True)
    if answer == "real":
        return chosen
    deck.read(answer, to_english)  # a bad file is refused at its own question
    by_hand = last.own_deck and answer == last.deck
    if by_hand or answer != deck.PRACTICE:
        by_hand = player.agrees(
            "by_hand",
            say("Do you draw these cards yourself?"),
            by_hand,
            topic=say_as("in a summary", "drawn by hand"),
        )
    return replace(chosen, deck=answer, own_deck=by_hand)


def _map(player: Respondent, last: Choices) -> str | None:
    own = Line(say_as("map", "remembered"), say("The map that you painted or entered."))
    without = say("You find each hex, and enter only your dice.")
    made_up = say("An unofficial map that we made up, to try gameai out.")
    offered = {
        **({maps.REMEMBERED: own} if maps.path().exists() else {}),
        **_last_file(last.map),
        maps.NONE: Line(say_as("map", "none"), without),
        maps.PRACTICE: Line(say_as("deck or map", "practice"), made_up),
    }
    asked = say(
        "Should gameai follow the map? It then names every hex, and you enter your own changes."
    )
    how = say("{step} guides you through yours.", step=command("map", "--enter"))
    answer = player.pick(
        "map",
        asked,
        offered,
        last.map,
        topic=say_as("in a summary", "map"),
        kind="file",
        in_the_terminal=how,
    )
    if answer != maps.NONE:
        maps.read(answer, to_english)
    if answer == maps.NONE and maps.REMEMBERED not in offered:
        return None  # for want of one, so a map that is entered later becomes the default
    return answer


def _with_colours(player: Respondent, chosen: Choices, last: Choices) -> Choices:
    """Only options name them. Otherwise the game asks, once it needs them."""
    same = (chosen.style, chosen.humans, chosen.map) == (last.style, last.humans, last.map)
    named = words.split(f"{last.colour or ''} {last.players or ''}")
    if not (same and named):
        return chosen
    colours = all_of(map(names.colour, named))
    asked = say("Are the colours as last time: {colours}?", colours=colours)
    if player.agrees("colours", asked, True, topic=colours):
        return replace(chosen, colour=last.colour, players=last.players)
    return chosen


def _house(player: Respondent) -> str | None:
    offered = {"any": Line(say_as("die", "any"), say("gameai draws it for you."))}
    offered |= {colour: Line(names.civilization(colour), "") for colour in CIVILIZATIONS}
    asked = say("Draw a die from the bag for the AI's first house. Which colour is it?")
    house = player.pick("house", asked, offered, "any", topic=say_as("in a summary", "first house"))
    return None if house == "any" else house
