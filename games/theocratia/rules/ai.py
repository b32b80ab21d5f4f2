"""The AI's turn: card, die, action, worship (T12, T16 to T23, T29)."""

from contextlib import suppress
from functools import partial

from gameai.events import CANNOT, Asked
from gameai.events import theocratia as ev
from gameai.events.refusal import Caution, Impossible, Unreadable
from gameai.events.theocratia import AI, Card, Seat, Side
from gameai.games.theocratia.rules import cards, dice, seats, worship
from gameai.games.theocratia.rules.attempt import ActionPlan, Attempt, Outdated, ruled
from gameai.games.theocratia.rules.box_facts import Table
from gameai.rules import words
from gameai.rules.choice import Reason


def take_turn(table: Table) -> None:
    turn = _Turn(table)
    while True:
        with suppress(Outdated):  # then it looks at the corrected table afresh
            turn.play()
            return turn.warn_of_idle_objections()


class _Turn:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.position = table.state.position
        self.dealer = cards.Dealer(table)
        self.known: dict[tuple[str, ...], str] = {}
        self.ruled_out = _ruled_out(table)

    def play(self) -> None:
        """Each pass uses up a card, so this always ends."""
        table = self.table
        while self.position.dice and self.dealer.fill("left", "right", "free"):
            revealed = cards.face(table, self.position.slots["free"])
            if not self.position.dice:  # corrected while the card was asked for
                break
            about = {"revealed": str(revealed.number), "arrow": revealed.arrow}
            table.explain(Reason("arrow", about=about))
            if not (set_aside := self._try(self._ruled_side() or revealed.arrow)):
                return
            table.record(set_aside)
        if self.position.dice:
            self._play_without_a_card()
        else:
            table.explain(Reason("no die"))
            table.record(ev.TurnPassed(AI, "no_die"))

    def warn_of_idle_objections(self) -> None:
        """After an amendment, the action that was ruled out may no longer come up."""
        for objection in self.ruled_out:
            if objection not in self.table.events:
                self.table.cautions.append(
                    Caution(
                        "theocratia.objection_is_idle",
                        "You said that an action of {civilization}'s can't be done, but this turn "
                        "no longer comes to it.",
                        step="undo",
                        civilization=objection.civilization,
                    )
                )

    def _play_without_a_card(self) -> None:
        """With nothing to reveal it tries the left card, then the right (T17)."""
        table = self.table
        table.explain(Reason("no card"))
        table.record(ev.DeckRanOut())
        if not self.position.dice:
            raise Outdated
        preferred = self._ruled_side()
        sides = sorted(cards.SIDES, key=lambda side: side != preferred)
        if not any(side in self.position.slots and not self._try(side) for side in sides):
            table.record(ev.TurnPassed(AI, "no_card"))

    def _ruled_side(self) -> Side | None:
        if not (ruling := ruled(self.table, "card")):
            return None
        if not ruling.isdigit():
            return cards.read_side(ruling)
        for side in cards.SIDES:
            if self.position.slots.get(side) == cards.read_number(ruling):
                return side
        raise Impossible(
            "theocratia.card_not_in_row",
            "Card {card} was not in the row.",
            "Type {options}.",
            card=ruling,
            options=cards.SIDES,
        )

    def _try(self, side: Side) -> ev.CardSetAside | None:
        """Play the card on that side, or else return what stands in its way."""
        table = self.table
        card = cards.face(table, self.position.slots[side])
        table.explain(Reason("card", about={"card": str(card.number), "action": card.action}))
        taken = self._die(card)
        attempt = Attempt(table, card, taken.civilization, self.known, len(table.events))
        if (objection := ev.ActionRuledOut(taken.civilization, card.action)) in self.ruled_out:
            table.record(objection)
        carry_out = "ruled_out" if objection in self.ruled_out else _plan(attempt)
        attempt.check_current()
        if isinstance(carry_out, str):
            table.explain(Reason("obstacle", about={**attempt.about, "obstacle": carry_out}))
            return ev.CardSetAside(card.number, side, taken.civilization, carry_out)
        table.record(ev.CardPlayed(card.number, side), taken)
        carry_out()
        if card.action != "festival":
            worship.gain(table, taken.civilization, card.worship, "card")
        return None

    def _die(self, card: Card) -> ev.DieTaken:
        in_table = self.position.dice
        place, reason = dice.pick(in_table, card)
        self.table.explain(reason)
        if ruling := ruled(self.table, "die"):
            place = dice.places(ruling, in_table)[0 if card.arrow == "left" else -1]
        die = in_table[place - 1]
        turned_to = card.die if dice.value(die) != card.die else None
        side = card.arrow if in_table.count(die) > 1 else None
        return ev.DieTaken(AI, dice.civilization(die), dice.value(die), place, turned_to, side)


def _ruled_out(table: Table) -> list[ev.ActionRuledOut]:
    """What the player has found impossible in this turn, such as `war violet house pink`."""
    ruling = table.ruling(CANNOT) if table.state.by_ladder else None
    typed = words.split(ruling or "")
    actions, civilizations = typed[::2], typed[1::2]
    if len(actions) != len(civilizations) or not set(actions) <= {*ev.BUILDINGS, "war"}:
        raise Unreadable(
            "theocratia.not_an_objection",
            "{typed} is not a building or a war with its civilization.",
            "{step} is enough to say that the last action can't be done.",
            step="cannot",
            typed=ruling,
        )
    return list(map(ev.ActionRuledOut, map(dice.read_civilization, civilizations), actions))


def end_card_holder(table: Table, moved: tuple[Seat, ...], when: str) -> Seat | None:
    """Who has the end-of-round card. It is asked only of the humans who could have claimed it."""
    if moved and not table.state.position.end_card:
        choices = ("nobody", *moved)
        question = Asked("end_card", "nobody", None, choices, {"when": when})
        if (holder := table.ask(question, partial(seats.read, choices=choices))) != "nobody":
            table.record(ev.EndCardClaimed(holder))
    return table.state.position.end_card


def _first_player(attempt: Attempt) -> ActionPlan:
    table, state = attempt.table, attempt.table.state
    first = state.seats.index(state.position.first_player)
    so_far = (state.seats * 2)[first : first + state.position.turns]
    moved = tuple(seat for seat in state.humans if seat in so_far)

    def carry_out() -> None:
        holder = end_card_holder(table, moved, "turn")
        table.explain(Reason("end card", about={"holder": holder or ""}))
        if holder:
            worship.gain_power_card(table, attempt.civilization)
        else:
            table.record(ev.EndCardClaimed(AI))

    return carry_out


def _plan(attempt: Attempt) -> ActionPlan:
    """Each action is imported when a card calls for it, since a turn seldom needs two."""
    match attempt.card.action:
        case "first_player":
            return _first_player(attempt)
        case "war":
            from gameai.games.theocratia.rules import war

            return war.plan(attempt)
        case "festival":
            from gameai.games.theocratia.rules import festival

            return festival.plan(attempt)
    from gameai.games.theocratia.rules import building

    return building.plan(attempt)
