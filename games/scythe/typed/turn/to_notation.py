"""From a turn as it is told to its notation: words, phrases, clauses, and what each enters."""

from collections.abc import Callable

from gameai.events.refusal import Unreadable
from gameai.events.scythe import Faction
from gameai.games.scythe.rules.human import parsing
from gameai.games.scythe.typed.line import phrases
from gameai.games.scythe.typed.phrases import Phrase, Phrases
from gameai.games.scythe.typed.places import Places
from gameai.games.scythe.typed.roles import BUILDINGS, TOKENS, UNITS
from gameai.games.scythe.typed.turn import asides, moving, placing, stars
from gameai.games.scythe.typed.turn.clause import ATTACKS, Clause
from gameai.games.scythe.typed.turn.cutting import cut
from gameai.games.scythe.typed.turn.entry import TALK, TurnEntry
from gameai.games.scythe.typed.turn.joining import join
from gameai.projections.scythe import State
from gameai.wording.typed import vocabulary
from gameai.wording.typed.roles import UNSURE, words_of
from gameai.wording.typed.utterance import Utterance

_Teller = Callable[[TurnEntry, Clause], None]

_BY_ACTION: dict[str, _Teller] = {
    "deploy": moving.deploy,
    "produce": placing.produce,
    "build": placing.build,
    "enlist": placing.enlist,
    "rearm": placing.lay_a_token,
    **dict.fromkeys(ATTACKS, moving.attack),
}
_WITHOUT_A_MAP = ("attack", "raid", "star", "end", "enlist")


def notation(said: Utterance, state: State) -> str:
    position = state.position
    verb = "" if position.mapped else vocabulary.to_english(said.text, _WITHOUT_A_MAP)
    if verb in _WITHOUT_A_MAP:
        return verb  # with so few, a first letter is enough
    told = phrases(said, position)
    words = words_of(told)
    if len(words) == 2 and "pass" in words[0].roles:
        for human in words[1].roles.intersection(position.humans):
            return f"{human} pass"  # after this word a faction is no base, and no direction
    faction = _whose(state, told)
    clauses = join(said, Places(position, faction), list(cut(told)))
    if all(clause.has_only("me", "adverb") for clause in clauses):
        raise Unreadable(*parsing.EMPTY_LINE, example="mech ne")
    entry = TurnEntry(said, position, faction, clauses)
    for clause in clauses:
        asides.check_is_the_players_gain(entry, clause)
        asides.check_is_no_total(entry, clause)
        asides.check_is_no_purpose(entry, clause)
        _teller(entry, clause)(entry, clause)
        entry.told.append(clause)
    moving.check_who_rides_on(entry)
    stars.offer(entry)
    said.check_heard(*UNSURE, "not", "none", "without", "instead_of", "each", "twice")
    is_for_a_map = any(clause.is_move for clause in clauses) and not entry.is_in_sentences
    if is_for_a_map and not position.mapped and not entry.parts:
        return said.text  # short forms are typed only to be entered, so the rules refuse them
    line = str(entry) or "pass"
    return f"{faction} {line}" if position.humans[1:] else line


def _whose(state: State, told: Phrases) -> Faction:
    """The faction that begins the line, or owns a unit in it, or stands where it starts from."""
    position = state.position
    first = next(iter(told.lacking("me")), Phrase())
    if first.head == "faction" and first.link in ("", "for") and first.owner != "enemy":
        told.remove(first)
        for phrase in told.owned_by("its"):  # "Polania moves its mech"
            phrase.owner = "me"
        return parsing.whose(state, first.owner)[0]
    owned = told.having(*UNITS).linked("")
    if first in owned and first.owner in position.automas and not told.having(*ATTACKS):
        return parsing.whose(state, first.owner)[0]
    names = [phrase.owner for phrase in owned.owned_by(*position.humans)]
    names += [p.hex for p in told if p.link == "from" or (p is first and not p.link)]
    return parsing.whose(state, next(filter(None, names), ""))[0]


def _teller(entry: TurnEntry, clause: Clause) -> _Teller:
    action = clause.action
    if asides.is_denied(entry, clause):
        return _pass_over
    if clause.things("star"):
        return stars.star
    is_won = clause.having("combat") and clause.having("win", "gain")
    if is_won and clause.has_only("combat", *TALK):
        return _pass_over  # gameai has seen how it ended
    if not entry.position.mapped:
        if action in ATTACKS or (clause.is_move and entry.places.enemies_in(clause)):
            return moving.attack_without_a_map
        if action != "enlist" and (action or clause.is_move or clause.things(*BUILDINGS, *TOKENS)):
            return _pass_over
    if action:
        return _BY_ACTION.get(action, asides.idle_action)
    if clause.things(*BUILDINGS):
        return placing.build
    if clause.things(*TOKENS):
        return placing.lay_a_token
    if clause.is_move and not asides.only_sounds_like_a_move(entry, clause):
        return moving.move
    if clause.having("end") and not clause.having("my_turn", "done"):
        return stars.end
    return stars.objective if clause.having("objective") else asides.aside


def _pass_over(entry: TurnEntry, clause: Clause) -> None:
    entry.said.pass_over(clause)
