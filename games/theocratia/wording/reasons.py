"""The AI's reasons in words."""

from gameai.events.theocratia import DESERT, PLAINS, READINGS
from gameai.games.theocratia.wording import actions, names, places, readings
from gameai.projections.theocratia import State
from gameai.rules.choice import Narrowing, Reason
from gameai.wording import Message, Term, Text, all_of, joined, named, say
from gameai.wording.commands import line_to_type
from gameai.wording.narrator import Voice
from gameai.wording.why import Explainer, Subject

_OUTER = {
    "arrow": Message("Card {revealed} is revealed, and its arrow points {arrow}."),
    "card": Message("The AI tries card {card}: {action}."),
    "no die": Message("The AI passes, since no die is in the table."),
    "first house": Message("The hex for its first house: {chosen}"),
    "priest": Message("The leading priest that it gives up: {chosen}"),
}
_INNER = {
    "die": Message("The die for a card that shows {value}, looking from the {arrow}: {chosen}"),
    "upgrade": Message("A {civilization} building to upgrade: {chosen}"),
    "site": Message("A free hex that touches a {civilization} building, to build on: {chosen}"),
    "transform": Message("So one of them to transform: {chosen}"),
    "demolition": Message("Next to the pyramid, to demolish: {chosen}"),
    "target": Message("The target, with {garrison} in the {civilization} garrison: {chosen}"),
    "ladder": Message("Its steps were left to the player, and the action was taken as done."),
    "festival": Message("Worship: {size} for the size, and {pyramids} for pyramids (hard only)."),
    "overflow": Message("The priest can't move on, so on hard another takes a step: {chosen}"),
    "no overflow": Message("The priest has only now reached the last space, so no other moves."),
}
_FOUND = {
    "upgrade": Message("As answered, it can upgrade, which comes before building anew."),
    "site": Message("As answered, it has a free hex of its own to build on."),
    "transform": Message("As answered, it has no hex to build on, so it transforms one."),
    "target": Message("As answered, that is the first target for a garrison of {garrison}."),
}
_RULED = {
    "card": Term("what was overruled", "the card"),
    "die": Term("what was overruled", "the die"),
    "hex": Term("what was overruled", "the hex"),
    "demolition": Term("what was overruled", "the demolition"),
    "token": Term("what was overruled", "the pyramid token"),
    "crystals": Term("what was overruled", "the crystals"),
    "priest": Term("what was overruled", "the priest"),
}
_KINDS_OF_HEX = {
    PLAINS: Message("green plains"),
    DESERT: Message("yellow desert"),
    "unplayed": Message("a colour that nobody plays"),
    "player": Message("a human's colour"),
}
# Translators: each of these narrows a list of dice, hexes or priests, which follows after a colon.
_TESTS = {
    "value": Message("with the card's value"),
    "six": Message("none has the card's value, so a 6"),
    "nearest value": Message("none has the card's value or a 6, so the nearest (off by {value})"),
    "higher": Message("the higher value"),
    "side": Message("first from the {arrow}"),
    "own": Message("on the AI's colour"),
    "kind": Message("barracks before factory before house"),
    "nearest": Message("nearest {fortress} (at {value})"),
    "clockwise": Message("first clockwise from north (our reading)"),
    "counter-clockwise": Message("first counter-clockwise from north (our reading)"),
    "removable": Message("with a house, factory or barracks (our reading)"),
    "affordable": Message("that the garrison can pay for"),
    "costliest": Message("costing the most warriors ({value})"),
    "rival": Message("of the human with the most worship, as answered"),
    "lowest": Message("the lowest (at {value})"),
    "worth": Message("worth the fewest points ({value})"),
    "order": Message("first of magenta, turquoise, violet and pink"),
}


class TheocratiaExplainer(Explainer[State]):
    def subject(self, state: State, reason: Reason, voice: Voice) -> Subject:
        decided = [readings.decided(id, reason.about[id]) for id in READINGS if id in reason.about]
        text = joined([*decided, self._subject(state, reason, voice)], " ")
        return Subject(text, inner=reason.subject not in (*_OUTER, "no card"))

    def _subject(self, state: State, reason: Reason, voice: Voice) -> Text:
        about, facts = reason.about, _facts(reason)
        match reason.subject:
            case "asked":
                return _FOUND[about["found"]](**facts)
            case "no card":
                return actions.no_card()
            case "obstacle":
                return actions.obstacle(about["obstacle"], about["civilization"])
            case "end card" if about["holder"]:
                return say("The end-of-round card is claimed already, so it gains a power card.")
            case "end card":
                return say("The end-of-round card is free, so it claims it.")
            case "crystals":
                kinds = joined(names.crystal_kind(state, kind) for kind in reason.candidates)
                return say("It spends the {due} due in this order: {kinds}.", kinds=kinds, **facts)
            case "overruled":
                ruling = line_to_type("theocratia", about["ruling"])
                ruled = {"choice": named(_RULED, about["choice"]), "ruling": ruling}
                if voice == "order":
                    return say("You overruled {choice}: {ruling}.", **ruled)
                return say("A player overruled {choice}: {ruling}.", **ruled)
        kept = reason.kept if reason.subject == "demolition" else reason.kept[:1]
        chosen = all_of(self.candidate(reason, name) for name in kept)
        return (_OUTER | _INNER)[reason.subject](chosen=chosen, **facts)

    def test(self, reason: Reason, narrowing: Narrowing) -> Text:
        if narrowing.test in _TESTS:
            return _TESTS[narrowing.test](**_facts(reason) | {"value": narrowing.value})
        kind = named(_KINDS_OF_HEX, narrowing.test)
        if reason.subject == "demolition":
            return say("on {kind}", kind=kind)
        return say("on {kind}, the first kind of hex in its order", kind=kind)

    def candidate(self, reason: Reason, name: str) -> str:
        if reason.subject == "die":
            die, _, place = name.partition("#")
            if place:
                # Translators: one of several like dice, by its place from the left.
                return say("{die} (no. {place})", die=names.die(die), place=place)
            return names.die(die)
        return names.civilization(name) if reason.subject in ("overflow", "priest") else name


def _facts(reason: Reason) -> dict[str, object]:
    about = reason.about
    return {
        **about,
        "arrow": names.side(about.get("arrow", "")),
        "action": names.action(about.get("action")),
        "civilization": names.civilization(about.get("civilization")),
        "fortress": places.fortress(about.get("civilization")),
    }


EXPLAINER = TheocratiaExplainer()
