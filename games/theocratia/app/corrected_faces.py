"""Faces that have been corrected in the memory since a game began. Its log has the old ones."""

from gameai.app import playing, requests
from gameai.app.saved_game import SavedGame
from gameai.events.refusal import Caution
from gameai.events.theocratia import Card
from gameai.games.theocratia.rules import cards
from gameai.games.theocratia.set_up import memory


def unused_by(saved: SavedGame) -> list[Card]:
    """Those that this game, if it is still being played with the real cards, has otherwise."""
    state = saved.match.state
    if saved.name != "theocratia" or state.over or state.options.source != "remembered":
        return []
    known = memory.load().faces
    in_play = state.faces.keys() if state.options.own_deck else state.deck
    return [
        known[number]
        for number in sorted(in_play & known.keys())
        if not cards.alike(known[number], state.faces[number])
    ]


def correction(face: Card) -> str:
    return f"card {face.number} {cards.face_text(face)}"


def use_in(saved: SavedGame, faces: list[Card]) -> list[Caution]:
    """With a warning for each that an earlier turn went by."""
    outcomes = [playing.play(saved, requests.Fix(correction(face))) for face in faces]
    return [warning for outcome in outcomes for warning in outcome.warnings]
