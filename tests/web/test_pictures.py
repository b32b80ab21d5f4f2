"""The drawings of states that the recorded games don't reach."""

import re

import pytest

from gameai.app.saved_game import SavedGame
from gameai.events.scythe import ALL_FACTIONS, Player
from gameai.games.scythe.page import automa
from gameai.games.scythe.page import pieces as scythe_pieces
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.layouts import editing
from gameai.games.scythe.set_up import boards
from gameai.games.theocratia.page import pieces
from gameai.web import board
from gameai.web.picture import picture_of
from gameai.web.svg import join
from tests.support import run
from tests.web.markup import parse


def drawn():
    saved = SavedGame.find().read()
    picture, state = picture_of(saved.name), saved.match.state
    frames = map(board.frame, picture.figures(state, ()))
    return state, join([board.symbols(picture), *frames, board.key(picture, state)])


def test_another_board_is_drawn_with_its_holes_bases_and_influence():
    layout = editing.paint(editing.paint(boards.kept("standard"), (4, -4), "base"), (1, 0), None)
    boards.keep("ours", layout)
    run("demo scythe --board ours --me vesna --automa fenris --seed 3")
    state, markup = drawn()
    position = state.position
    things = [g.attributes for g in parse(markup).all("g") if "data-key" in g.attributes]
    assert {t["data-hex"] for t in things if "data-hex" in t} == {*position.hexes, *position.bases}
    assert (len(position.hexes), len(position.bases)) == (46, 8)
    seats = {t["data-base"]: t["data-key"] for t in things if "data-base" in t}
    assert seats == {faction: position.base_of(faction) for faction in ("vesna", "fenris")}
    tokens = [t["data-on"] for t in things if t.get("data-kind") == "influence"]
    assert sorted(tokens) == sorted(position.influence) != []
    assert len({thing["data-key"] for thing in things}) == len(things)


@pytest.mark.parametrize("game", ["scythe --automa fenris --automa albion", "theocratia"])
def test_every_colour_and_symbol_that_is_used_exists(game):
    run(f"demo {game} --seed 3")
    _, markup = drawn()
    assert set(re.findall(r'href="#([^"]+)"', markup)) <= set(re.findall(r' id="([^"]+)"', markup))
    assert set(re.findall(r'class="(c-[\w-]+)', markup)) <= set(
        re.findall(r"\.(c-[\w-]+)", board.style())
    )


def test_each_faction_has_a_letter_and_a_colour_of_its_own():
    assert len(set(map(scythe_pieces.initial, ALL_FACTIONS))) == len(ALL_FACTIONS)
    assert [faction for faction in ALL_FACTIONS if f".c-{faction} " not in board.style()] == []


def test_a_map_with_any_colour_names_gets_a_tint_for_each():
    colours = ("grey", "ocker", "синий", "lila", "red", "mauve", "rot", "teal")
    tints = [pieces.tint(colour, colours) for colour in colours]
    assert len(set(tints)) == len(colours)
    assert (tints[0], tints[2], tints[4]) == ("ground-grey", "ground-blue", "ground-red")
    assert [tint for tint in tints if f".c-{tint} " not in board.style()] == []


def test_every_card_of_the_automas_fits_its_picture():
    for number in cards.DECK:
        for tracker in (0, 20):
            figure = automa.figure(
                "togawa", Player("automa", tracker=tracker, last_card=number), ()
            )
            card = parse(figure.layers[0][0])
            across = [
                float(re.match(r"translate\(([\d.]+)", g.attributes["transform"])[1])
                for g in card.children[0].children
                if g.name == "g"
            ]
            star = figure.box[2] - 18
            assert max(x for x in across if x != star) < star - 45, number
