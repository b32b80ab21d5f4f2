"""Gathering the words of a line into phrases."""

from itertools import takewhile

from gameai.games.scythe.rules.human.tokens import TERRAINS
from gameai.games.scythe.typed.phrases import Phrase, Phrases
from gameai.games.scythe.typed.roles import (
    ACTIONS,
    BUILDINGS,
    GOODS,
    GROUNDS,
    ONE,
    PLACES,
    TOKENS,
    UNITS,
    VERBS,
    WAYS,
)
from gameai.games.scythe.typed.senses import (
    ADVERBS,
    COUNTS,
    MARKS,
    PLURALS,
    PREPOSITIONS,
    SLIGHT,
    Cursor,
    role_of,
)
from gameai.wording import language
from gameai.wording.typed.roles import BREAKS, NO_WORD, Word, has

_OF_AN_ADVERB = ("", "for", "with")  # the links that one may have


class Chunker(Cursor):
    """A cursor that moves through a line."""

    def gather(self, words: list[Word]) -> Phrases:
        for index, word in enumerate(words):
            self.after, self.after_next, *_ = *words[index + 1 : index + 3], NO_WORD, NO_WORD
            self.add(word, role_of(word, self))
        self.close()
        return self.found

    def add(self, word: Word, role: str) -> None:
        if word.has("run") and self.found:
            self.add_alone(NO_WORD, "comma")
        if word.has("short") and self.open.has("a") and self.said.code != language.spoken():
            raise self.said.left_over(self.open)  # there it is a short form too
        if not role:
            raise self.said.left_over(word)
        if role in BREAKS:
            self.add_break(word, role)
        elif role == "that_from":  # "der von F6"
            self.add_number(word._replace(number=1), "nth")
            self.add_link(word, "from")
        elif role == "me" and self.open.link in ("for", "with", "of"):  # "a star for me"
            self.open = Phrase()
        elif role == "me" and self.open.link == "where":  # "where I have two workers"
            self.open.owner = "me"
        elif role == "me":
            self.add_alone(word, role)
        elif role in PREPOSITIONS:
            self.add_link(word, role)
        elif role in (*self.factions, "enemy"):
            self.add_faction(word, role)
        elif role in (*ACTIONS, *VERBS, "upgrades"):
            self.add_verb(word, role)
        elif role in COUNTS:
            self.add_number(word, role)
        elif role in self.things or role not in ("my", "its", *MARKS, *ADVERBS, *SLIGHT):
            self.add_noun(word, role)
        else:
            self.add_mark(word, role)

    @property
    def is_counted(self) -> bool:
        """Whether the open phrase could stand with no noun."""
        phrase = self.open
        return phrase.count is not None or bool(phrase.nth) or phrase.has("all", "both", "other")

    def close(self, head: str = ONE) -> None:
        """End the open phrase. With no noun, it must stand for one or belong to the one before."""
        phrase, last, stands_alone = self.open, self.last, self.is_counted
        self.open = Phrase()
        is_loose = not head and not phrase.link
        is_a_bare_count = phrase.count is not None and phrase.marks <= {"other", "more"}
        if is_loose and is_a_bare_count and last.head in GOODS and last.count is None:  # "wood 2"
            last.count = phrase.count
            last.words += phrase.words
        elif is_loose and phrase.marks == {"new"} and last.head in UNITS and not stands_alone:
            last.marks.add("new")  # "робота нового"
        elif head or stands_alone or phrase.has("not", "none", "new") or phrase.marks == {"a"}:
            is_the_others = phrase.link == "to" and phrase.has("other")  # "to the other two"
            phrase.head = head or ("unit" if is_the_others else ONE)
            phrase.link = phrase.link.removeprefix("from or ")  # "со вторым"
            self.found.append(phrase)
        elif phrase.has("gone") or (phrase.has(*ADVERBS, "each") and phrase.link in _OF_AN_ADVERB):
            self.found.append(Phrase("adverb", phrase.words, marks=phrase.marks))
        elif phrase.owner == "me" and not phrase.link and self.after.typed:  # "my next star"
            raise self.said.left_over(phrase)
        elif phrase.link:
            is_a_particle = phrase.link == "at" or phrase.link == last.link == "from"
            if not (is_a_particle and self.found):  # as in "move on" and "von D1 aus"
                raise self.said.left_over(phrase)

    def add_alone(self, word: Word, head: str) -> None:
        self.close()
        self.found.append(Phrase(head, [word]))

    def add_break(self, word: Word, role: str) -> None:
        if role == "before" and not self.found:
            raise self.said.left_over(word)
        if role == "plus" and self.is_for_passengers(word):
            self.add_alone(word, "worker")
            self.last.link = "with"
            self.last.marks = {"sign"} if self.after.has("number") else {"sign", "all"}
        elif role == "plus" and self.last.head in BREAKS and self.after.has("number", *UNITS):
            self.add_mark(word, "new")  # "+1 mech"
        else:
            self.add_alone(word, "then" if role in ("after", "before") else role)
        is_a_site = word.has("where") and has(self.said.beside(word), "build", "deploy")
        if is_a_site and self.found[2:] and (hex := self.found[-3].hex):
            self.found.append(Phrase("hex_name", link="at", hex=hex))  # "to B5, where I build"
        if role == "after":
            self.add_mark(word, "earlier")

    def is_for_passengers(self, plus: Word) -> bool:
        """As in `+2`. Otherwise a plus is an "and"."""
        is_counted = self.after.has("number")
        after = self.after_next if is_counted else self.after
        if plus.typed != "+" or self.last.head not in (*PLACES, "mech"):
            return False
        begins_a_clause = after.has(*ACTIONS, "upgrades", "mech", "character")
        if begins_a_clause and not is_counted and not after.has("short"):
            return False
        if not after.typed or after.has("short", "run", *BREAKS):
            return True
        if is_counted:
            return not after.has("worker", "workers", "card", *GOODS)
        clause = Phrases(takewhile(lambda phrase: phrase.head not in BREAKS, reversed(self.found)))
        has_only_a_mech = clause.having(*UNITS).heads == {"mech"}
        if not has_only_a_mech or self.last.head == "mech" or after.has("worker", "workers", "a"):
            return False
        return self.said.text[plus.start - 1] != " " or self.said.either((False, True))

    def add_link(self, word: Word, role: str) -> None:
        for phrase in self.found[-2:]:
            if role == "where" and phrase.head == "there":  # "dorthin, wo mein Mech steht"
                phrase.head, phrase.link = "hex", phrase.link or "to"
        if role == "where" and self.open.link:  # "to where my mech is"
            self.close("hex")
        elif self.is_counted or self.open.has("new", "none"):
            self.close()
        if self.open.link == "with" and self.last.head == "worker" and not self.last.link:
            self.last.link, self.open = "with", Phrase()  # "einen Arbeiter mit nach E2"
        if self.open.link in ("with", "without", "near", "via") and role != "at":
            raise self.said.left_over(self.open)
        if word.has("from") and word.has("with"):
            self.open.link = "from or with"
        elif role != "at" or not self.open.link:  # "from in the forest"
            self.open.link = role
        self.open.words.append(word)

    def add_faction(self, word: Word, faction: str) -> None:
        """It owns the noun after it or the one before it, or else stands for itself."""
        if self.open.count is not None and not self.noun_is_next:
            self.close()
        last, phrase, after = self.last, self.open, self.after
        owner = phrase.owner if faction == "enemy" and phrase.owner else faction
        is_known = faction in (*self.position.players, "enemy") or last.head == "base"
        is_ownable = last.head in (*self.things, "base", "hex") and last.owner != "me"
        phrase.words.append(word)
        leads_up = after.has("all", "both", "other", "new", "last")
        owns_next = leads_up or after.has(*self.things, "base", "hex", "enemy", *self.factions)
        if word.has("owner") or (owns_next and not after.has("instrumental")):
            phrase.owner = owner
        elif is_ownable and is_known and phrase.link in ("", "of", "from") and not self.is_a_tool():
            last.owner, self.open = owner, Phrase()
            last.words += phrase.words
        else:
            phrase.owner = owner
            self.close("faction" if is_known or not self.found else "base")

    def is_a_tool(self) -> bool:
        """Whether the last unit is the player's, as in "mit dem Mech Togawa angreifen"."""
        if self.last.link != "with" or self.open.link or self.last.words[0].has("from"):
            return False
        return self.last.words[0].has("instrumental") or self.said.either((True, False))

    def add_verb(self, word: Word, role: str) -> None:
        if self.open.link == "where" and role == "is":  # "где стоит моя шахта"
            self.open.words.append(word)
            return
        is_a_noun_too = role in ("upgrades", "recruit")
        has_a_subject = self.open.count is not None or self.open.has("both", "other", "new", "all")
        if has_a_subject and not is_a_noun_too:
            self.close()
        self.open.words.append(word)
        if self.open.link == "without":
            self.open.marks.add("not")
        if role in PLURALS:
            self.open.marks.add("plural")
        self.close(PLURALS.get(role, role))

    def add_number(self, word: Word, role: str) -> None:
        last = self.last
        if last.has("sign") and last.count is None and not last.has("all"):
            last.count = word.number
            last.words.append(word)
            return
        is_a_pronoun = word.has("number 1") and (self.open.nth or self.open.has("other", "last"))
        if role != "times" and not is_a_pronoun:  # as in "the other one"
            if self.open.count is not None or (self.open.nth and role == "nth"):
                self.close()
            if role == "nth":
                self.open.nth = word.number
            else:
                self.open.count = 2 if role == "twice" else 1 if word.has("one_of") else word.number
        phrase = self.open
        phrase.words.append(word)
        if role in ("times", "twice"):
            phrase.marks.add("times")
        is_complete = phrase.count and not self.noun_is_next and not self.after.has("number")
        is_countable = last.count is None and last.head in (*self.things, *WAYS)
        if phrase.has("times") and is_complete and is_countable:  # "worker x2", "east twice"
            last.count, self.open = phrase.count, Phrase()
            last.words += phrase.words

    def add_mark(self, word: Word, role: str) -> None:
        if role in ("not", "instead_of") and self.open.amount is not None:
            self.close()
        if role in ("my", "its"):
            self.open.owner = "me" if role == "my" else role
        elif role not in SLIGHT:
            self.open.marks.add(role)
        self.open.words.append(word)

    def add_noun(self, word: Word, role: str) -> None:
        if role in (*PLACES, "from_there", "back"):
            self.settle_count(role)
        if role == "from_there":
            role, self.open.link = "there", "from"
        phrase, head = self.open, "cards" if role == "card" else PLURALS.get(role, role)
        phrase.words.append(word)
        phrase.hex = word.hex
        phrase.marks |= word.roles & {"short"}
        if role in PLURALS:
            phrase.marks.add("plural")
        elif role in ("worker", "structure") and word.has(f"{role}s"):
            phrase.marks.add("singular or plural")
        phrase.link = self.link_of(word, head)
        if phrase.link == "without" and head not in (*UNITS, "it"):
            phrase.link, phrase.marks = "", phrase.marks | {"none"}
        is_along = (head, phrase.link, phrase.amount) == ("it", "with", None)  # "2 wood with her"
        are_combats = head == "combat" and (phrase.has("none") or (phrase.count or 0) > 1)
        if are_combats or (is_along and self.last.head in GOODS):
            self.said.pass_over(phrase.words)
            self.open = Phrase()
        elif head in UNITS and self.follows_its_place():
            self.close_with_its_place(head)
        else:
            if self.last.head == ONE and phrase.link in ("of", "from") and head in (*UNITS, "it"):
                self.said.hear(phrase.words if phrase.count else ())  # "one of my two workers"
                self.lead_with(self.found.pop())
                head = "worker" if (head, phrase.link) == ("it", "with") else head
            self.close(head)

    def settle_count(self, place: str) -> None:
        """Before a place, a number counts steps or else units."""
        is_after_a_break = not self.found[1:] or self.found[-2].head in BREAKS
        if place in WAYS and self.last.head == ONE and self.last.count and not is_after_a_break:
            self.last.head = "hex"  # "zwei nach Osten"
        is_steps = place == "hex" or (place in WAYS and self.last.head in (*UNITS, "go"))
        is_a_pronoun = self.is_counted and not self.open.link and place not in (*GROUNDS, *WAYS)
        is_a_count = self.open.count is not None or self.open.has("both", "all")
        if not is_steps and (is_a_count or is_a_pronoun):
            self.close()

    def link_of(self, noun: Word, head: str) -> str:
        """A noun's case, or what comes before it, may say more than its preposition."""
        link, last = self.open.link, self.last
        is_bought = last.head in GOODS and Phrases(self.found[-3:]).having("pay")
        is_new = is_bought or self.open.has("a", "new")
        if link in ("at", "on") and head in (*BUILDINGS, "mech") and is_new:
            return "for"  # "spend 3 wood on a mill"
        if link == "on" and noun.has("located"):
            return "at"
        if link == "from or with":
            is_a_place = head in (*PLACES, *BUILDINGS, "encounter") and not noun.has("instrumental")
            link = "from" if is_a_place else "with"
        elif not link and noun.has("instrumental"):
            link = "with"
        if link != "with" or last.head not in PLACES:
            return link
        # "The village with my mill" and "the hex with my mech", but not "the forest hex with it".
        rounds_off = self.found[1:] and self.found[-2].head in PLACES and not last.link
        is_any_hex = last.head == "hex" and last.count is None and not rounds_off
        features = (*BUILDINGS, "encounter", "tunnel", *TERRAINS)
        describes = head in features or (is_any_hex and head in (*UNITS, *TOKENS))
        is_theirs = self.open.owner not in ("", "me", *self.position.humans) and head in UNITS[:2]
        return "where" if describes or is_theirs else link

    def follows_its_place(self) -> bool:
        """As in "my D2 worker"."""
        place, players = self.last, self.position.players.values()
        is_built = any(place.head in player.structures.values() for player in players)
        if self.open.words[1:] or not (place.head in ("hex_name", *GROUNDS) or is_built):
            return False
        before = self.found[-2].head if self.found[1:] else "stop"
        begins = before in (*BREAKS, *VERBS, "attack", "raid", "me", ONE) and not place.link
        return begins or bool(place.owner) or place.link == "with"

    def close_with_its_place(self, head: str) -> None:
        place = self.found.pop()
        self.lead_with(self.found.pop() if self.last.head == ONE else place)
        self.open.owner = place.owner
        self.close(head)
        self.found.append(Phrase(place.head, place.words, "at", hex=place.hex))

    def lead_with(self, lead: Phrase) -> None:
        phrase = self.open
        phrase.link, phrase.count = lead.link, lead.count
        phrase.marks |= lead.marks
        phrase.words[:0] = lead.words
