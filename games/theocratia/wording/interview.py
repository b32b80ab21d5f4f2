"""The questions before a game of Theocratia, and its line in a list of games."""

from gameai.app.set_up import Lineup, SetUpQuestion
from gameai.events.theocratia import CIVILIZATIONS
from gameai.games.theocratia.set_up import deck, set_up
from gameai.games.theocratia.wording import names, readings, rounds
from gameai.games.theocratia.wording.set_up import length
from gameai.wording.set_up import SetUpWords
from gameai.wording.text import Line, Message, Term, Text, joined, named, say, say_counted

_QUESTIONS = {
    "style": Message("Which style does the AI play?"),
    "level": Message("On which level?"),
    "humans": Message("How many humans play?"),
    "questions": Message("How many questions should gameai ask?"),
    "deck": Message("Which cards does the AI use?"),
    "faces": Message("gameai has learnt these faces. Do they match your cards?"),
    "map": Message("Should gameai follow the map? It then names every hex, and asks less."),
    "house": Message("Draw a die from the bag for the AI's first house. Which colour is it?"),
}
_MEANINGS = {
    ("style", "zevron"): Message("Plays a balanced game."),
    ("style", "ori"): Message("Favours festivals."),
    ("style", "nox"): Message("Favours war."),
    ("level", "standard"): Message("The AI takes neutral hexes before yours."),
    ("level", "hard"): Message(
        "It attacks you first, razes by its pyramids and gains more worship."
    ),
    ("questions", "few"): Message("The quick way. You get the steps of each action at once."),
    ("questions", "all"): Message("For learning. It leads you through each action by questions."),
    ("deck", "real"): Message("You draw until gameai has learnt them all, and then it draws."),
    ("deck", "own"): Message("You always draw the real cards yourself."),
    ("deck", "practice"): Message("An unofficial deck that we made up, to try gameai out."),
    ("faces", "yes"): Message("gameai draws them from now on."),
    ("faces", "no"): Message("You draw this time, and can correct a face when it turns up."),
    ("map", "none"): Message("gameai asks what it needs to know, and you find each hex."),
    ("map", "remembered"): Message("The map that you painted or entered."),
    ("map", "practice"): Message("An unofficial map that we made up, to try gameai out."),
    ("house", "any"): Message("gameai draws it for you."),
}
_NAMES = {
    "few": Term("questions", "few"),
    "all": Term("questions", "all"),
    "real": Term("deck", "real"),
    "own": Term("deck", "by hand"),
    "practice": Term("deck or map", "practice"),
    "none": Term("map", "none"),
    "remembered": Term("map", "remembered"),
    "any": Term("die", "any"),
    "yes": Term("answer", "yes"),
    "no": Term("answer", "no"),
}


class TheocratiaSetUpWords(SetUpWords):
    def question(self, question: SetUpQuestion) -> Text:
        faces = deck.unchecked_of(question.about["style"]) if question.id == "faces" else []
        return joined([_QUESTIONS[question.id](), *map(rounds.face_shown, faces)], "\n")

    def choice(self, question: SetUpQuestion, choice: str) -> Line:
        if question.id == "humans":
            return Line(choice, length(int(choice)))
        meaning = _MEANINGS.get((question.id, choice))
        if question.id == "style":
            name = names.style(choice)
        elif question.id == "level":
            name = names.level(choice)
        else:
            name = names.civilization(choice) if choice in CIVILIZATIONS else named(_NAMES, choice)
        return Line(name, meaning() if meaning else "")

    def reading(self, id: str) -> Text:
        return readings.POINTS[id]()

    def reading_choice(self, id: str, choice: str) -> Text:
        return readings.CHOICES[choice]()

    def lineup(self, lineup: Lineup) -> Lineup:
        opponent = names.style(lineup.opponent.removesuffix(set_up.UNOFFICIAL))
        if lineup.opponent.endswith(set_up.UNOFFICIAL):
            opponent = say("{style} (unofficial deck)", style=opponent)
        count = set_up.HUMANS.index(lineup.played_as) + 1
        humans = say_counted("{count} human", "{count} humans", count=count)
        return Lineup(names.level(lineup.level), opponent, humans)
