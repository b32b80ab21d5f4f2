"""What to move on the table after an undo, a ruling or an amendment."""

from tests.games.scythe.support import automa, entry, human, late, pick_up, turn
from tests.support import run


def test_undo_sorts_a_real_deck_that_was_shuffled(snapshot):
    pick_up(rusviet=automa(tracker=8, discards=[1, 2]), saxony=human())
    turn(3)
    turn(6)
    assert run("undo 2").out == snapshot


def test_overruling_and_its_undo_leave_the_real_card_where_it_is(snapshot):
    pick_up(togawa={"level": "automa"}, polania=human())
    turn(1)
    assert "".join(run(line).out for line in ("overrule worker G5", "undo", "redo")) == snapshot


def test_a_mistyped_card_stays_in_the_hand_and_a_redone_one_is_discarded_again():
    pick_up(togawa={"level": "automa"}, polania=human())
    turn(2)
    assert "back on top" not in run("undo --answer").text
    assert "card 2 on its discard pile" in run("redo").text


def test_an_amendment_names_only_what_differs(snapshot):
    """The raid, the cards and the recruits' bonuses are in both branches, so they cancel out."""
    togawa = automa(workers=["E5", "G7"], last_card=9)
    pick_up(togawa=togawa, saxony=human(character="E4", workers=["G1"]))
    entry("c e")
    turn(1)
    turn(3)
    assert run("amend 1 --add w e").out == snapshot


def test_an_amendment_can_bring_what_only_the_table_has(snapshot):
    togawa = automa(workers=["E5", "G7"], last_card=9)
    pick_up(togawa=togawa, saxony=human(character="E4"), encounters=[])
    entry("c sw")
    turn(4)
    assert run("amend 1 c e").out == snapshot


def test_a_mended_card_number_moves_no_real_card(snapshot):
    pick_up(rusviet=late(workers=["E6"]), saxony=human())
    turn(1)
    assert run("amend 1 --answer card 2").out == snapshot
