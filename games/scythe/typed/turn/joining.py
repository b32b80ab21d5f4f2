"""Joining the parts of a line that need each other: "my mech picks up a worker and goes east"."""

from itertools import pairwise

from gameai.games.scythe.typed.phrases import Phrase
from gameai.games.scythe.typed.places import Places
from gameai.games.scythe.typed.roles import (
    BUILDINGS,
    GOODS,
    GROUNDS,
    ONE,
    PLACES,
    STOCKS,
    UNITS,
    VERBS,
    WAYS,
)
from gameai.games.scythe.typed.turn.clause import ATTACKS, CARRYING, PLACED, WHO, Clause
from gameai.wording.typed.roles import words_of
from gameai.wording.typed.utterance import Utterance


def join(said: Utterance, places: Places, parts: list[Clause]) -> list[Clause]:
    clauses: list[Clause] = []
    for part, following in pairwise([*parts, Clause()]):
        if clauses and _Pair(said, places, clauses[-1], part, following).belongs_together():
            part[0].after = part.after
            clauses[-1] += part
        else:
            clauses.append(part)
    for first, second in pairwise(clauses):
        _share_a_heading(said, first, second)
    return _in_order(said, clauses)


def _in_order(said: Utterance, clauses: list[Clause]) -> list[Clause]:
    """ "I build on E2 after moving a worker there" is told the other way round."""
    found = clauses[:1]
    for clause in clauses[1:]:
        earlier = clause.marked("earlier")
        if earlier and clause.is_move:
            is_whole = clause.things(*UNITS) and clause.goes_somewhere
            if not is_whole or any(each.is_move for each in found[:-1]):
                raise said.left_over(*earlier)
        found.insert(len(found) - bool(earlier), clause)
    return found


def _share_a_heading(said: Utterance, first: Clause, second: Clause) -> None:
    """In "workers: C4 to D3, B3 to B2" each pair of places is one worker's."""
    are_routes = all(clause.is_move and clause.places[1:] for clause in (first, second))
    if not are_routes or len(first.subjects) != 1 or second.subjects:
        return
    unit = first.subjects[0]
    if any(part.after == "colon" for part in first.parts) and unit.head in UNITS:
        said.hear(unit.words)
        unit.count, unit.marks = None, unit.marks - {"both", "plural"}
    elif not unit.has("plural", "heading") or unit.amount is not None:
        return
    unit.marks.add("heading")
    second.insert(0, Phrase(unit.head, unit.words, marks=set(unit.marks)))


class _Pair:
    def __init__(
        self, said: Utterance, places: Places, first: Clause, second: Clause, third: Clause
    ) -> None:
        self.said, self.places = said, places
        self.first, self.second, self.third = first, second, third
        self.between = second.after
        rest = [phrase.head for phrase in second if not phrase.is_place]
        if rest == ["go"] and second[-1].head == "go" and not first.having("go"):
            rest = []  # "nach G6 und H6 gezogen"
        self.adds_only_places = bool(second.places) and {*rest} <= {"is", "was", "adverb"}

    def belongs_together(self) -> bool:
        first, second = self.first, self.second
        if second.has("earlier"):
            return False
        is_bare = not first.places and not first.having(*UNITS, *BUILDINGS, *GOODS)
        if is_bare and first.action and first.action == second.action and second[1:]:
            return True  # "Produce: I produced 2 wood"
        is_of_goods = not (second.action or second.is_move or second.things(*PLACED))
        if first.action == "enlist" and second.has_only(*STOCKS, "is", "adverb"):
            return True
        if first.action in ("enlist", "produce") and is_of_goods:
            is_apart = second.having("objective", "done", "end", "achieve")
            return not is_apart and (self.between != "stop" or not first.having(*GOODS, *UNITS))
        is_a_count = any(one.count for one in second.having(ONE))
        is_another = is_a_count and second.has_only(ONE, "hex_name", *GROUNDS)  # "and one on F6"
        if first.action == "produce" and first.things("worker", ONE) and is_another:
            return not second.places.linked("to", "from") and not second.has("other", "not")
        if first.action == "produce" and not second.action and second.things("worker"):
            return self._adds_workers_produced()
        if first.is_move and not first.action and second.action == "produce":
            return self._shares_a_last_verb()
        if first.action not in ("", *ATTACKS) or first.things(*PLACED):
            return self._completes_an_action()
        if not first.is_move and not first.action:  # "ich stelle dann einen Mech auf E2"
            is_begun = first.has_only("me", *VERBS) and not first.having("end")
            return is_begun and self.between == "then"
        return self._completes_a_move()

    def _adds_workers_produced(self) -> bool:
        """As in "produce 2 wood and a worker on E2", where the worker does not move."""
        first, second = self.first, self.second
        worker = second.things("worker")[0]
        if self._says_where_they_come():
            second.drop(second.having("worker", "go"))
            return True
        moves = second.sets_out or second.having(*CARRYING) or worker.has("short")
        if moves or second.subjects[1:]:
            return False
        if not self.places.fitting(second.places) & self.places.villages:
            return self.between == "and" and bool(second.having("gain"))
        if not second.places or second.having("gain") or second.has("new"):
            return True
        is_counted, link = worker.amount is not None, second.places[0].link
        if is_counted and link != "to" and not first[1:] and first.after != "and":
            return True  # "Produce. 2 workers on E2"
        follows_goods = is_counted and bool(first.having(*GOODS))
        is_listed = follows_goods or self.between in ("and", "plus", "colon")
        return (is_listed and link != "to") or self.said.either((True, False))

    def _says_where_they_come(self) -> bool:
        """As in "I produce 2 workers, and the workers go on E2"."""
        first, second = self.first, self.second
        lacks_a_site = first.things("worker") and not first.places
        is_the_same = not second.subjects[1:] and second.things("worker")[0].count is None
        is_told = second.having(*VERBS) or second.has("plural")
        if not (lacks_a_site and is_the_same and is_told) or second.places.linked("from"):
            return False
        return bool(second.places and self.places.fitting(second.places) & self.places.villages)

    def _shares_a_last_verb(self) -> bool:
        """As in "farm and forest produce" and "2 Arbeiter auf E2 und 1 Holz produziert"."""
        first, second = self.first, self.second
        if self.between not in ("and", "plus", "comma"):
            return False
        if first == first.places.linked("")[:1]:
            return self.between == "and" and second[0].is_place
        is_counted = bool(first.things("worker").amounts)
        is_last = second[-1].head == "produce" and bool(second.having(*GOODS))
        return is_last and is_counted and not first.sets_out and not first.places.linked("to")

    def _completes_an_action(self) -> bool:
        """As in "build: mill, on D1" and "star: objective"."""
        first, second = self.first, self.second
        is_bare = not first.things(*BUILDINGS, *UNITS) and not first.places
        is_cut_short = is_bare and (second.things(*BUILDINGS) or second.has("a"))  # "baue dann"
        if second.action or self.between == "stop" or (self.between == "then" and not is_cut_short):
            return False
        if self.adds_only_places:
            return self._adds_a_site()
        if second.things(*WHO) == second.things("it") != [] and not first.places:
            return bool(second.places) and not second.places.linked("from")  # "and it goes on D1"
        if first.things("star"):
            is_a_reason = second.has_only(*GOODS, "objective", "achieve")
            return is_a_reason and self.between in ("colon", "comma")
        if first.action in ("upgrade", "enlist"):
            return second.lacking("cube") == second.names
        if first.action == "build" and not is_bare and not first.things(*BUILDINGS):
            is_its_kind = second.has_only(*BUILDINGS, "is")  # "I built on B3, a mill"
            return is_its_kind and self.between == "comma"
        is_led_away = second.places.linked("to") and self.between != "colon"
        is_apart = self.between == "and" and not second.having("put")
        if not is_bare or is_apart or second.sets_out or is_led_away:
            return False
        if first.action == "deploy" and second.things("mech"):
            is_put = second.having("put") or second.places.linked("at")
            return self.between == "colon" or second.has("new", "a") or bool(is_put)
        return first.action == "build" and bool(second.things(*BUILDINGS))

    def _adds_a_site(self) -> bool:
        first, second = self.first, self.second
        if second.places[0].link not in ("", "at", "on", "where") or second.having(*WAYS):
            return False
        is_listed = first.action in ("produce", "trade") and self.between == "and"
        is_contrast = first.has("not") or second.has("not", "instead_of")
        hexes = first.having("hex_name") + second.having("hex_name")
        return is_listed or is_contrast or len(hexes) < 2

    def _completes_a_move(self) -> bool:
        first, second = self.first, self.second
        if self._lacks_a_goal():
            return second.is_move or second.action in ATTACKS
        if second.action or not second.is_move:
            return False
        if second.has_only(ONE, *PLACES) and second.has_only_places("from"):
            return not second.has("too")  # "..., one from D1"
        names_who = second.has_only(*UNITS, "is", "me") and not first.things(*UNITS, ONE)
        if names_who and self.between == "comma":
            # "Onto the Factory I go, with the character".
            return not (first.action or second.has("too") or self.third.after in ("and", "plus"))
        if self.between == "comma" and second.has_only(ONE, "it") and len(first.subjects) == 1:
            unit, count = first.subjects[0], second[0]  # "the workers go, both of them"
            if unit.amount is None and unit.may_be_plural and count.amount:
                unit.count = count.amount
                unit.words += words_of(second)
                second[:] = [Phrase("adverb")]
                return True
        if self._lists_another_unit():
            for phrase in second.subjects:
                phrase.link = first.things(*UNITS)[-1].link
            return True
        return self._adds_to_the_goal() if self.adds_only_places else self._adds_passengers()

    def _lacks_a_goal(self) -> bool:
        first, second = self.first, self.second
        is_settled = first.having("stay", "follow", "back", "gain") or first.leaves_standing
        if is_settled or first.has("too", "new") or self.places.enemies_in(first):
            return False
        if first[-1].head == "is" and not first.places and second.things(*UNITS):  # "Роботы стоят"
            return False
        if first.action:
            return not first.goes_somewhere and self.between == "colon" and not second.action
        return not first.goes_somewhere or self._says_where_it_stands()

    def _says_where_it_stands(self) -> bool:
        """ "The worker on D1" may say where one is, or where it goes."""
        first, second = self.first, self.second
        link = first.places[0].link
        is_of_a_unit = first.subjects or first.has_only(*PLACES)
        if first.having("put", *WAYS) or second.has("further") or not is_of_a_unit:
            return False
        if first.places.linked("to", "for", "from") or (not link and first.places[1:]):
            return False
        stands = self.places.of_unit(first.subjects[0].head if first.subjects else "")
        if not all(self.places.fitting([place]) & stands for place in first.places):
            return False
        if not first.subjects:
            return bool(link) and self.between == "comma"
        if not second.subjects.having(*UNITS):
            return self.between != "then" or link == "at"
        if self.between == "plus" and first.things("mech") and second.things("worker"):
            return True
        shares_a_verb = second.having("go") and second.places[1:] and not first.having("go")
        is_open = self.between == "and" and (link == "at" or shares_a_verb)
        return bool(is_open) and self.said.either((True, False))

    def _lists_another_unit(self) -> bool:
        """As in "attack E5 with my character and a mech", where the units come last."""
        first, second = self.first, self.second
        last = [phrase for phrase in first if phrase.link != "from"][-1:]
        if not last or last[0] not in first.things("character", "mech"):
            return False
        is_bare = bool(second.subjects) and not second.having(*VERBS) and not second.has("too")
        goes_nowhere = second.places.linked("from", "at") == second.places
        return self.between in ("and", "plus") and is_bare and goes_nowhere

    def _adds_to_the_goal(self) -> bool:
        """As in "to E2, the village", "to E2, not E1" and "two workers to E2 and E1"."""
        first, second = self.first, self.second
        if second.has("not", "instead_of") or first.has("not"):
            return True
        if second.has_only_places("from", "via", "near", "where"):
            return True
        if self.between in ("stop", "then") or not first.places or second.having(*WAYS):
            return False
        if self.between == "and":
            is_counted = first.subjects[1:] or any((phrase.count or 0) > 1 for phrase in first)
            return bool(is_counted or first.has("plural", "each", "both")) and not second.places[1:]
        if first.places[-1].head in WAYS and (second.places.linked("via") or not second.places[1:]):
            return True
        return bool(self.places.fitting([first.places[-1], *second.places]))

    def _adds_passengers(self) -> bool:
        """As in "mech to E2, taking a worker along". One picked up there rides on from there."""
        first, second = self.first, self.second
        goes_on = self.third.is_move and not self.third.things(*UNITS)
        if second.having("follow", "back") or (first.subjects and not first.things("mech", "it")):
            return False
        if first.things("mech") and second.having("carry") and not second.places and not goes_on:
            second.drop(mech for mech in second.having("mech") if not mech.has("other"))
        goes_elsewhere = any(place.link != "from" for place in second.places.lacking("there"))
        if goes_elsewhere or second.things("character", "mech", "unit"):
            return False
        if second.having("load", "drop", "stay"):
            return bool(second.having("load")) and not goes_on and not second.having("there")
        is_cargo = self.between == "and" and first[-1].head in GOODS and first.things("mech")
        if (self.between == "plus" or is_cargo) and second.has_only("it", "there"):
            return False
        if self.between == "plus" or is_cargo or second.having("carry", "bring"):
            for phrase in second.things("worker", ONE):
                phrase.link = phrase.link or "with"
            second.drop(second.having("it", "there"))
        is_carried = second.having("carry") or not second.having("go")
        return bool(is_carried) and not second.subjects
