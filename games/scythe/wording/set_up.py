"""The questions that start a game of Scythe, and what each choice means."""

from collections.abc import Callable

from gameai.app.set_up import Lineup, SetUpQuestion
from gameai.games.scythe.wording import laying_out, names, option_names, readings
from gameai.wording.commands import command
from gameai.wording.set_up import SetUpWords
from gameai.wording.text import Line, Message, Term, Text, all_of, joined, named, say
from gameai.wording.typed import vocabulary

_QUESTIONS = {
    "start": Message("How do you want to start?"),
    "position": Message("Which position is on the table?"),
    "fenris_box": Message("Do you use anything from The Rise of Fenris?"),
    "map": Message("Should gameai work out the Automa's hexes?"),
    "board": Message("Which board?"),
    "me": Message("Which faction do you play?"),
    "me:": Message("Does another human play?"),
    "automa": Message("Which faction does the Automa play?"),
    "automa:": Message("Does another Automa play?"),
    "level": Message("Which star tracker card does it use?"),
    "cooperative": Message("Do the humans play as a team?"),
    "base": Message("At which base does {name} sit?"),
    "borrows": Message("Which two factions' entries in brackets does Vesna use?"),
    "triumph": Message("Which triumph track?"),
    "combat_tiles": Message("How many of the ten triumph tiles are for combats?"),
    "triumph_tiles": Message("Which are the other triumph tiles?"),
    "mods": Message("Which Mods are in play?"),
    "extras": Message("Use Ultimaszyna's unconfirmed extra rules?"),
    "skips": Message("Does it obey the skip symbol, as Autometta does?"),
    "mat": Message("Which player mat? With none, you pick it yourself."),
    "mat:": Message("Which player mat does the next human have?"),
    "tile": Message("Which structure bonus tile?"),
    "deck": Message("Who draws the Automa's cards?"),
}
_WORDS = {
    "yes": Term("answer", "yes"),
    "no": Term("answer", "no"),
    "none": Term("set-up choice", "none"),
    "random": Term("set-up choice", "random"),
    "random-all": Term("set-up choice", "random of all"),
    "again": Term("set-up choice", "as last time"),
    "quick": Term("set-up choice", "quick"),
    "full": Term("set-up choice", "all options"),
    "pick-up": Term("set-up choice", "pick up"),
    "standard": Term("set-up choice", "standard"),
    "tiles": Term("set-up choice", "tiles"),
    "me": Term("who draws the cards", "me"),
}
_MEANINGS = {
    ("start", "again"): Message("{played_as} against {opponent} ({level})"),
    ("start", "quick"): Message("choose the factions and the level"),
    ("start", "full"): Message("more seats, another board, the real deck, variants"),
    ("start", "pick-up"): Message("go on with a game that is already on the table"),
    ("position", "none"): Message("set up a new game instead"),
    ("map", "yes"): Message("you enter your moves, and are told each hex"),
    ("map", "no"): Message("you enter no moves, and find each hex by numbered steps"),
    ("board", "standard"): Message("the board in the box"),
    ("cooperative", "yes"): Message("the Automas leave each other alone, and the averages decide"),
    ("cooperative", "no"): Message("everyone plays for themselves"),
    ("triumph", "standard"): Message("the one printed on the board"),
    ("triumph", "war"): Message("the Automa can earn four stars in combats"),
    ("triumph", "peace"): Message("the Automa earns stars by encounters and the Factory"),
    ("triumph", "random"): Message("gameai draws ten tiles"),
    ("triumph", "tiles"): Message("you name the ten tiles that you drew"),
    ("extras", "yes"): Message("every possible move, one more coin or power, retreats to its base"),
    ("skips", "yes"): Message("a fan variant, which makes it a little easier"),
    ("tile", "none"): Message("you draw one, and name it at the score"),
    ("tile", "random"): Message("one of the six in the base game"),
    ("tile", "random-all"): Message("the modular board's eight as well"),
    ("deck", "gameai"): Message("the cards stay in the box"),
    ("deck", "me"): Message("you draw the real cards, and enter each number"),
}
_NAMES: dict[str, Callable[[str], Text]] = {
    "me": names.faction,
    "automa": names.faction,
    "borrows": names.faction,
    "base": names.faction,  # the one printed on it
    "triumph": option_names.triumph,
    "triumph_tiles": option_names.triumph,
    "mods": option_names.mods,
    "mat": option_names.mat,
}


class ScytheSetUpWords(SetUpWords):
    def question(self, question: SetUpQuestion) -> Text:
        stem, further, _ = question.id.partition(":")
        faction = question.about.get("faction", "")
        text = _QUESTIONS.get(stem + further, _QUESTIONS[stem])(name=names.faction(faction))
        if stem == "position":
            more = say("{position} makes a new one, piece by piece.", position=command("position"))
        elif stem == "board":
            more = say("{edit} makes a new one.", edit=command("boards_edit", "NAME"))
        elif stem == "triumph":
            more = laying_out.secondary_source()
        else:
            return text
        return joined([text, more], "\n")

    def choice(self, question: SetUpQuestion, choice: str) -> Line:
        stem = question.id.partition(":")[0]
        meaning = _MEANINGS.get((stem, choice))
        if choice == "none" and stem in ("me", "automa"):  # "Does another one play?"
            return Line(_WORDS["no"](), "")
        if choice in _WORDS or stem not in (*_NAMES, "tile", "level"):
            last = Lineup(*(question.about.get(part, "") for part in Lineup._fields))
            text = meaning(**self.lineup(last)._asdict()) if meaning else ""
            return Line(named(_WORDS, choice), text)
        if stem == "tile":
            return Line(vocabulary.to_type(choice), option_names.tile(choice))
        if stem == "level":
            return Line(names.level(choice), names.difficulty(choice))
        return Line(_NAMES[stem](choice), meaning() if meaning else "")

    def reading(self, id: str) -> Text:
        return readings.point(id)

    def reading_choice(self, id: str, choice: str) -> Text:
        return readings.choice(id, choice)

    def lineup(self, lineup: Lineup) -> Lineup:
        level, opponent, played_as = (part.split("+") for part in lineup)
        return Lineup(
            all_of(map(names.level, level)),
            all_of(map(names.faction, opponent)),
            all_of(map(names.faction, played_as)),
        )
