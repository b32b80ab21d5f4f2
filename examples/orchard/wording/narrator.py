"""Orchard in words. The terminal, the page, the log and the replay all say these."""

from collections.abc import Iterator

from gameai.events import Asked, Event, Events, GameStarted
from gameai.rules.plain import HUMAN, OPPONENT
from gameai.wording import Line, Question, Text, say
from gameai.wording.narrator import Narrator, Voice

from ..events import CardRevealed, CrowShooed, FruitPicked
from ..fold import FRUIT_ON_A_TREE, State


class OrchardNarrator(Narrator[State]):
    def title(self) -> Text:
        return say("Orchard")

    def opponent(self) -> Text:
        return say("the Crow")

    def tell(self, state: State, event: Event, voice: Voice) -> Iterator[Line]:
        """A line is a thing to do on the table, unless it is marked as a mere fact."""
        match event:
            case GameStarted():
                yield Line(say("Trees"), say("Each starts with {n} fruit.", n=FRUIT_ON_A_TREE))
            case CardRevealed(card):
                yield Line(say("Card"), say("The Crow draws card {card}.", card=card), fact=True)
            case CrowShooed(tree):
                yield Line(say("Shoo"), say("The last {tree} stays.", tree=tree), fact=True)
            case FruitPicked(seat, tree, count) if seat == OPPONENT and voice == "order":
                order = say("Give the Crow {n} fruit from the {tree} tree.", n=count, tree=tree)
                yield Line(say("Fruit"), order)
            case FruitPicked(seat, tree, count):
                who = self.seat(seat)
                report = say("{Who} picks {n} from the {tree} tree.", who=who, n=count, tree=tree)
                yield Line(say("Fruit"), report, fact=True)

    def standing(self, state: State, events: Events) -> Iterator[Line]:
        """`check`, and the list after an undo or an amendment, are made from these lines too."""
        for tree, count in state.trees.items():
            hanging = say("The {tree} tree has {n}.", n=count, tree=tree)
            yield Line(say("Tree"), hanging, fact=True)
        for seat in (HUMAN, OPPONENT):
            held = say("{Who} has {n}.", who=self.seat(seat), n=state.baskets.get(seat, 0))
            yield Line(say("Basket"), held, fact=True)

    def due(self, state: State) -> Text:
        return say("Type the tree that you pick from, as in `pear` or `pear 2`.")

    def question(self, state: State, asked: Asked) -> Question:
        lead = say("The Crow is about to strip the {tree} tree.", tree=asked.about["tree"])
        return Question(say("Roll the die. What does it show?"), lead)


NARRATOR = OrchardNarrator()
