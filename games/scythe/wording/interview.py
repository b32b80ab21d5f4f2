"""The questions before a game of Scythe, and its line in a list of games."""

from gameai.events.refusal import Refusal, printable
from gameai.games.scythe.set_up import picking_up, positions
from gameai.games.scythe.set_up.choices import Choices
from gameai.games.scythe.set_up.opening import opening
from gameai.games.scythe.wording import names
from gameai.games.scythe.wording.readings import CHOICES, POINTS
from gameai.games.scythe.wording.seating import SeatingQuestions, own_deck
from gameai.wording import Line, Text, all_of, say, say_as
from gameai.wording.set_up import Respondent, SetUpWords

FROM_THE_TABLE = "/table"  # no kept position can have this name


class ScytheSetUpWords(SetUpWords[Choices]):
    open_points, readings = POINTS, CHOICES

    def interview(self, player: Respondent, last: Choices) -> Choices:
        ways = {
            "quick": Line(
                say_as("set-up choice", "quick"), say("choose the factions and the level")
            ),
            "full": Line(
                say_as("set-up choice", "all options"), say("more seats, another board, variants")
            ),
            "pick-up": Line(
                say_as("set-up choice", "pick up"),
                say("go on with a game that is already on the table"),
            ),
        }
        usual = "full" if _needs_all_options(last) else "quick"
        way = player.pick("start", say("How do you want to start?"), ways, usual)
        if way != "pick-up":
            return SeatingQuestions(player, last, full=way == "full").choices()
        if (kept := _position(player)) == FROM_THE_TABLE:
            return who_is_at_the_table(player, last)
        _seats_of(kept)  # a bad file is refused at its own question
        return picking_up.going_on_from(kept, own_deck=own_deck(player, last))


WORDS = ScytheSetUpWords()


def who_is_at_the_table(player: Respondent, last: Choices) -> Choices:
    """For a game that is under way, where nothing is left to chance."""
    more = say("Are there more than two seats, or any variants?")
    full = player.agrees("more", more, _needs_all_options(last))
    return SeatingQuestions(player, last, full=full, on_the_table=True).choices()


def _needs_all_options(last: Choices) -> bool:
    by_default = Respondent(lambda question: question.default)
    try:
        quick, full = (
            SeatingQuestions(by_default, last, full=full).choices() for full in (False, True)
        )
    except Refusal:  # an earlier gameai let some triumph tiles be left out
        return True
    return quick != full


def _position(player: Respondent) -> str:
    table = Line(say("the one on my table"), say("you show gameai where each piece stands"))
    kept = {name: Line(printable(name), _told_apart(name)) for name in positions.names()}
    asked = say("Which position do you go on from?")
    offered = {FROM_THE_TABLE: table} | kept
    return player.pick(
        "position", asked, offered, None, topic=say_as("in a summary", "position"), kind="file"
    )


def _seats_of(position: str) -> Text:
    found = opening(picking_up.going_on_from(position, own_deck=False))
    humans, automas = (all_of(map(names.faction, side)) for side in (found.humans, found.automas))
    return say("{played_as} against {opponent}", played_as=humans, opponent=automas)


def _told_apart(position: str) -> str:
    try:
        return _seats_of(position)
    except Refusal:
        return say_as("a game's standing", "damaged")
