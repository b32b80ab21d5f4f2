"""The wording of the Automa's reasons."""

from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.wording import names, no_map, places, readings
from gameai.projections.scythe import State
from gameai.rules.choice import Narrowing, Reason
from gameai.wording import Message, Text, joined, say
from gameai.wording.commands import line_to_type
from gameai.wording.narrator import Voice
from gameai.wording.why import Explainer, Subject

_TESTS = {
    "nearest base": Message("closest to its base (at {value})"),
    "mech first": Message("on the base, a mech goes before the character"),
    "in reach": Message("on or next to its units, or next to its base"),
    "near units": Message("on or next to its units"),
    "home": Message("reached with no river, lake or tunnel, since water is closed"),
    "no enemy": Message("with no enemy unit"),
    "no ally": Message("with no other Automa's unit"),
    "no own worker": Message("with no other worker of its own"),
    "no own combat unit": Message("with no other combat unit of its own"),
    "away from combat units": Message("not next to an enemy combat unit"),
    "most units": Message("with the most of its units on or next to it ({value})"),
    "nearest enemy": Message("closest to an enemy combat unit (at {value})"),
    "nearest enemy unit": Message("closest to any enemy unit (at {value})"),
    "encounter or Factory": Message("with an encounter token, or the Factory if it has no card"),
    "enemy combat unit": Message("with an enemy combat unit"),
    "fewest fighters": Message("with the fewest enemy combat units ({value})"),
    "only workers": Message("with enemy workers and no enemy combat unit"),
    "most resources": Message("with the most resources"),
    "no influence": Message("with no Influence token, unless it scores as several territories"),
    "factory": Message("closest to the Factory (at {value})"),
    "armed trap": Message("with an armed enemy trap, if any has one"),
    "marker": Message("closest to the marker on {base} (at {value})"),
    "reading order": Message("first in reading order"),
    "same terrain": Message("of the same terrain as its character's hex"),
    "no unit": Message("with no unit"),
    "no token": Message("with no token"),
}


class ScytheExplainer(Explainer[State]):
    def subject(self, state: State, reason: Reason, voice: Voice) -> Subject:
        text, inner = self._choice(state, reason, voice)
        chosen = [
            readings.decided(id, reason.about[id]) for id in readings.POINTS if id in reason.about
        ]
        return Subject(joined([text, *chosen], " "), inner)

    def _choice(self, state: State, reason: Reason, voice: Voice) -> Subject:
        about, chosen = reason.about, reason.chosen
        hex = places.located(board_of(state.position), chosen) if chosen else None
        match reason.subject:
            case "option":
                return Subject(_option(about))
            case "unit" if chosen:
                return Subject(say("Unit: {unit}.", unit=self.candidate(reason, chosen)), True)
            case "unit":
                return Subject(say("Not possible: it has no such unit out."), True)
            case "destination" if hex:
                return Subject(say("To: {hex}.", hex=hex), True)
            case "destination":
                return Subject(say("Not possible: no territory is left."), True)
            case "re-arm" if hex:
                return Subject(say("It re-arms a trap instead: {hex}.", hex=hex), True)
            case "re-arm":
                return Subject(say("Nor is there a disarmed trap that it could go to."), True)
            case "influence" if hex:
                return Subject(say("A further Influence token: {hex}.", hex=hex), True)
            case "influence":
                return Subject(say("No territory is left for a further Influence token."), True)
            case "asked":
                answer = say(
                    "The answer was: {answer}.", answer=line_to_type("scythe", about["answer"])
                )
                return Subject(joined([*no_map.rule(about["action"]), answer], " "), True)
            case "skip":
                return Subject(
                    say(
                        "Card {card} shows the skip symbol, so it does nothing.", card=about["card"]
                    )
                )
        ruling = line_to_type("scythe", about.get("ruling", ""))
        if voice == "order":
            return Subject(say("You overruled the move: {ruling}.", ruling=ruling))
        return Subject(say("The player overruled the move: {ruling}.", ruling=ruling))

    def test(self, reason: Reason, narrowing: Narrowing) -> Text:
        name, _, base = narrowing.test.partition(":")
        return _TESTS[name](value=narrowing.value, base=names.base(base))

    def candidate(self, reason: Reason, name: str) -> str:
        if reason.subject != "unit":
            return name
        unit, _, place = name.partition(" on ")
        return say("{unit} on {place}", unit=names.piece(unit), place=names.place(place))


def _option(about: dict[str, str]) -> Text:
    number, options = about["number"], about["options"]
    action = names.action(about["action"])
    parts = [
        say(
            "Option {number} of {options}: {action}.", number=number, options=options, action=action
        )
    ]
    if about["barred"] == "faction":
        parts.append(say("Only for {name}.", name=names.faction(about["faction"])))
    elif about["needs"] != "0":
        needs = names.amount("power", int(about["needs"]))
        parts.append(say("It needs {amount}, and has {power}.", amount=needs, power=about["power"]))
    return joined(parts, " ")


EXPLAINER = ScytheExplainer()
