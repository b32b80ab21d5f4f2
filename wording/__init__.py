"""Messages: whole sentences with named places, in the player's language.

    say("Move {piece} to {hex}.", piece=piece, hex="E4")

`{Piece}` is the same place with a capital. A translation can also inflect what fills a place:

    "Arbeiter | dat=Arbeitern | gender=m"     a message lists its other forms, and its gender
    "mit {piece:dat}"                         a place asks for a form
    "{terrain:*} im Norden"                   or passes on the form that was asked of its message
    "{unit:m=dein/f=deine} {unit}"            or picks a word by the gender of what fills it
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from msgspec import Struct

from gameai.events.refusal import printable
from gameai.wording import language


class Text(str):
    """A finished message. It is its plain form, and keeps the others for a sentence around it."""

    _forms: Mapping[str, str]
    _facts: Mapping[str, object]

    def __new__(cls, template: str, facts: Mapping[str, object]) -> "Text":
        forms = _forms_of(template)
        text = super().__new__(cls, _fill(forms[""], facts, ""))
        text._forms, text._facts = forms, facts
        return text

    def form(self, name: str) -> str:
        return _fill(self._forms.get(name, self._forms[""]), self._facts, name)

    @property
    def gender(self) -> str:
        return self.form("gender") if "gender" in self._forms else ""


@lru_cache(maxsize=1024)
def _forms_of(template: str) -> Mapping[str, str]:
    if " | " not in template:
        return {"": template}
    plain, *others = re.split(r" \| (\w+)=", template)
    return {"": plain, **dict(zip(others[::2], others[1::2], strict=True))}


def _fill(template: str, facts: Mapping[str, object], asked: str) -> str:
    text, *places = template.split("{")
    for each in places:
        place, _, after = each.partition("}")
        name, _, form = place.partition(":")
        value = facts[name.lower()] if name.lower() in facts else lacking(name, template)
        words = _in_form(value, asked if form == "*" else form)
        text += (words[:1].upper() + words[1:] if name[:1].isupper() else words) + after
    return text


def _in_form(value: object, form: str) -> str:
    if "=" in form:
        by_gender = dict(option.split("=") for option in form.split("/"))
        gender = value.gender if isinstance(value, Text) else ""
        return by_gender.get(gender, next(iter(by_gender.values())))
    return value.form(form) if form and isinstance(value, Text) else str(value)


def lacking(place: str, template: str) -> str:
    """A log from elsewhere may lack a fact. In the tests, this fails instead."""
    return "?"


def _text(template: str, facts: Mapping[str, object]) -> Text:
    return Text(template, facts) if facts else _fixed(template)


@cache
def _fixed(template: str) -> Text:
    """A board asks for the same few names hundreds of times."""
    return Text(template, {})


def say(template: str, /, **facts: object) -> Text:
    return _text(language.catalogue().gettext(template), facts)


def say_as(context: str, template: str, /, **facts: object) -> Text:
    """For words that translate differently from one context to another."""
    return _text(language.catalogue().pgettext(context, template), facts)


def say_counted(one: str, several: str, /, *, count: int, **facts: object) -> Text:
    """Both sentences keep `{count}`, since some languages use the first for 21."""
    return Text(language.catalogue().ngettext(one, several, count), {"count": count, **facts})


class Message(Struct, frozen=True):
    """For tables: `say`, once it is called."""

    template: str

    def __call__(self, /, **facts: object) -> Text:
        return say(self.template, **facts)


class Term(Struct, frozen=True):
    """For tables: `say_as`, once it is called."""

    context: str
    template: str

    def __call__(self, /, **facts: object) -> Text:
        return say_as(self.context, self.template, **facts)

    def in_language(self, code: str) -> str:
        """As that catalogue has it, whichever language is spoken."""
        return language.load(code).pgettext(self.context, self.template)


class Counted(Struct, frozen=True):
    """For tables: `say_counted`, once it is called with a `count`."""

    one: str
    several: str

    def __call__(self, /, **facts: object) -> Text:
        count = facts.pop("count", 0)
        return say_counted(self.one, self.several, count=int(str(count)), **facts)


Template = Message | Term | Counted


def joined(items: Iterable[object], separator: str = ", ") -> Text:
    """Items side by side, which pass on whatever form is asked of them all."""
    facts = {f"item{number}": item for number, item in enumerate(items)}
    return Text(separator.join(f"{{{name}:*}}" for name in facts), facts)


def named(terms: Mapping[str, Term | Message], id: object) -> Text:
    """An id that has no name, such as a hex's or a colour of the owner's, stands for itself."""
    return terms[str(id)]() if str(id) in terms else _itself(str(id))


@lru_cache(maxsize=256)
def _itself(id: str) -> Text:
    return joined([printable(id)])


def all_of(items: Iterable[object]) -> Text:
    return _listing(list(items), Message("{rest} and {last}"))


def one_of(items: Iterable[object]) -> Text:
    return _listing(list(items), Message("{rest} or {last}"))


def _listing(items: list[object], pair: Message) -> Text:
    if not items:
        return say_as("an empty list", "none")
    return pair(rest=joined(items[:-1]), last=items[-1]) if items[1:] else joined(items)


class Line(Struct, frozen=True):
    """One instruction or fact: a whole sentence, under a label that is a word of its own."""

    label: str
    text: str
    fact: bool = False  # it may be folded away. Anything else is a thing to do, or else news.
    places: tuple[str, ...] = ()  # the hexes, or other spots of the picture, that it is about
    piece: str = ""  # the name of the picture's symbol to show beside it
    side: str = ""  # whose piece that is, for its colour
    news: bool = False  # there is nothing to do, but it matters too much to be folded away


class Question(Struct, frozen=True):
    """In parts, so that each front end can place them. `str` gives the whole."""

    asks: str  # enough by itself, beside the answers or in a list
    lead: str = ""  # what to know or to do first
    steps: tuple[str, ...] = ()  # to follow in order, after the lead
    notes: tuple[str, ...] = ()  # to read after it

    def __str__(self) -> str:
        numbered = [f"{number}. {step}" for number, step in enumerate(self.steps, 1)]
        gap = "\n" if self.steps else " "
        return "\n".join([gap.join(filter(None, [self.lead, *numbered, self.asks])), *self.notes])


class Heading(Struct, frozen=True):
    title: str
    details: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " · ".join((self.title, *self.details))
