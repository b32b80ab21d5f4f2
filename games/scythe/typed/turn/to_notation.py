"""From a turn as it is told to its notation: words, phrases, clauses, and what each enters."""

from collections.abc import Callable

from gameai.events.refusal import Unreadable
from gameai.events.scythe import Faction
from gameai.games.scythe.rules.human import parsing
from gameai.games.scythe.typed.chunking import phrases
from gameai.games.scythe.typed.phrases import BUILDINGS, TOKENS, UNITS, Phrase
from gameai.games.scythe.typed.places import Places
from gameai.games.scythe.typed.turn import asides, moving, placing, stars
from gameai.games.scythe.typed.turn.clause import ATTACKS, Clause
from gameai.games.scythe.typed.turn.cutting import cut
from gameai.games.scythe.typed.turn.entry import TALK, TurnEntry
from gameai.games.scythe.typed.turn.joining import join
from gameai.projections.scythe import State
from gameai.wording.typed import vocabulary
from gameai.wording.typed.utterance import UNSURE, Utterance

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
    if (
        not position.mapped
        and (verb := vocabulary.to_english(said.text, _WITHOUT_A_MAP)) in _WITHOUT_A_MAP
    ):
        return verb  # with so few, a first letter is enough
    told = phrases(said, position)
    words = [word for phrase in told for word in phrase.words]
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


def _whose(state: State, told: list[Phrase]) -> Faction:
    """The faction that begins the line, or owns a unit in it, or stands where it starts from."""
    position = state.position
    first = next((phrase for phrase in told if phrase.head != "me"), Phrase())
    if first.head == "faction" and first.link in ("", "for") and first.owner != "enemy":
        told.remove(first)
        for phrase in told:  # "Polania moves its mech"
            phrase.owner = "me" if phrase.owner == "its" else phrase.owner
        return parsing.whose(state, first.owner)[0]
    owned = [phrase for phrase in told if phrase.head in UNITS and not phrase.link]
    attacks = any(phrase.head in ATTACKS for phrase in told)
    names = (
        [first.owner] if first in owned and first.owner in position.automas and not attacks else []
    )
    names += [phrase.owner for phrase in owned if phrase.owner in position.humans]
    names += [p.hex for p in told if p.link == "from" or (p is first and not p.link)]
    return parsing.whose(state, next(filter(None, names), ""))[0]


def _teller(entry: TurnEntry, clause: Clause) -> _Teller:
    action, is_mapped = clause.action, entry.position.mapped
    if asides.is_denied(entry, clause):
        return _pass_over
    if clause.things("star"):
        return stars.star
    if (
        clause.having("win", "gain")
        and clause.has_only("combat", *TALK)
        and clause.having("combat")
    ):
        return _pass_over  # gameai has seen how it ended
    if not is_mapped and (
        action in ATTACKS or (clause.is_move and any(map(entry.places.is_enemys, clause.phrases)))
    ):
        return moving.attack_without_a_map
    if (
        not is_mapped
        and action != "enlist"
        and (action or clause.is_move or clause.things(*BUILDINGS, *TOKENS))
    ):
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
    entry.pass_over(clause.phrases)
