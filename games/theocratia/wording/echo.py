"""Saying back what a line of Theocratia was taken to mean."""

from collections.abc import Iterator

from gameai.app.playing import Typed
from gameai.events import Asked
from gameai.events import theocratia as ev
from gameai.games.theocratia.rules import cards, corrections, dice, festival, notation, seats
from gameai.games.theocratia.rules.notation import Claim, Gift, HexChange
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.wording import Text, joined, say, say_as
from gameai.wording.echo import Echo


class TheocratiaEcho(Echo[State]):
    def move(self, text: str) -> str:
        die, rest = notation.split_die(text)
        if seats.to_move(self.state):
            return self._turns(text)
        if die and notation.split_die(rest)[0]:
            return self._roll(text)
        blank, roll = notation.split_blank(rest)
        if not blank or not seats.development_is_due(self.state):
            return self._turns(text)
        who = say_as("answer", "none") if blank == "none" else names.civilization(blank)
        told = say("blank card: {civilization}", civilization=who)
        return joined([told, self._roll(roll)], "; ") if roll else told

    def answer(self, text: str, asked: Asked) -> str:
        match asked.id:
            case "take" | "expansion":
                return self._turns(text)
            case "dice":
                return self._roll(text)
            case "face":
                return names.face(cards.read_face(1, text))
            case "card" if not text.isdigit():
                number, face = cards.split_number(text)
                return joined([number, names.face(cards.read_face(1, face))], ": ")
            case "store":
                return names.crystals(self.state, festival.read_crystals(self.state, text))
            case "festival":
                size, due = text.replace(",", " ").replace(";", " ").split()
                return say("size {size}, crystals due {due}", size=size, due=due)
            case "end_card" | "winner":
                text = seats.read(text, asked.choices)
            case "colour" | "players" if not asked.choices:
                return joined(map(names.colour, text.lower().split()))
        return super().answer(text, asked)

    def _roll(self, text: str) -> Text:
        return joined(map(names.die, dice.read_all(text)))

    def _turns(self, text: str) -> Text:
        told = [part for turn in notation.split_turns(text) for part in self._turn(turn)]
        return joined(told, "; ") if told else say("nothing changes on the map")

    def _turn(self, text: str) -> Iterator[Text]:
        die, rest = notation.split_die(text)
        if die:
            row, rest = notation.split_row(rest)
            yield self._roll(die)
            if row:
                yield say("in the {civilization} row", civilization=names.civilization(row))
        for entry in notation.read(self.state, rest):
            match entry:
                case Claim():
                    yield say("the end-of-round card")
                case Gift(civilization, worship):
                    gift = names.worship(worship) if worship else say("a power card")
                    yield say(
                        "for the AI: {gift} ({civilization})",
                        gift=gift,
                        civilization=names.civilization(civilization),
                    )
                case HexChange():
                    yield joined([entry.hex, joined(self._change(entry))], ": ")

    def _change(self, change: HexChange) -> Iterator[Text]:
        if change.ground:
            is_own = change.ground == notation.TRANSFORM
            yield say_as("a hex", "transformed") if is_own else names.colour(change.ground)
        if change.piece == notation.CLEAR:
            yield say_as("a hex", "cleared")
        elif change.civilization or change.piece == ev.MONSTER:
            yield names.a_piece(change.piece, change.civilization)
        elif change.piece:
            yield names.action(change.piece)

    def word(self, english: str, before: Typed) -> str:
        if hex := self.state.hexes.get(english):
            return names.content(hex)
        if english in ev.DICE:
            return names.die(english)
        if english in corrections.EXAMPLES and not before.text.strip():
            return self.narrator.echo(f"{english} {corrections.EXAMPLES[english]}")
        return super().word(english, before)


ECHO = TheocratiaEcho
