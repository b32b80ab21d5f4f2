"""Reading the JSON or TOML of a position or a board, as people write it."""

import json
import re
import tomllib
from collections.abc import Collection, Iterable
from typing import TypeVar

import msgspec
from msgspec import Struct

from gameai.events.chain import MAX_NESTING, too_deep
from gameai.events.refusal import Problem, Unreadable

S = TypeVar("S", bound=Struct)
V = TypeVar("V")

_TOML_TEXT = r'''"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}|\'\'\'(?:[^']|'(?!''))*+'{0,5}'''
_TOML_TEXT += r"""|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#[^\n]*+"""

KEY_TWICE = Problem("scythe.key_twice", "{typed} is there twice.", "Remove one.")


def parse(text: str, suffix: str) -> object:
    if not text.strip():
        return {}  # so that the refusal names the first field that it lacks
    is_json = text.lstrip().startswith("{") or (suffix == ".json" and "=" not in text)
    if too_deep(text.encode()) or (not is_json and _has_endless_key(text)):
        raise Unreadable(
            "scythe.nested_too_deep",
            "It nests deeper than the limit of {limit}.",
            "Is it the right file?",
            limit=MAX_NESTING,
        )
    try:
        return json.loads(text, object_pairs_hook=once_each) if is_json else tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        where = re.search(r"line (\d+)", str(error))
        line = int(where[1]) if where else text.rstrip().count("\n") + 1
        if is_json:
            raise Unreadable(
                "scythe.not_json",
                "This is not valid JSON, at line {line}.",
                "Mend it there. Quotes must be plain ones, and JSON has no comments.",
                line=line,
            ) from error
        raise Unreadable(
            "scythe.not_toml",
            "This is not valid TOML, at line {line}.",
            "Mend it there. Quotes must be plain ones, and no key may come twice.",
            line=line,
        ) from error


def _has_endless_key(toml: str) -> bool:
    """Dots nest as brackets do, and the parser needs memory for the square of their number."""
    bare = re.sub(_TOML_TEXT, "", toml, flags=re.DOTALL)
    return any(key.count(".") > MAX_NESTING for key in re.split(r"[=,\n]", bare))


def once_each(pairs: Iterable[tuple[str, V]]) -> dict[str, V]:
    found: dict[str, V] = {}
    for key, value in pairs:
        if key in found:
            raise Unreadable(*KEY_TWICE, typed=key)
        found[key] = value
    return found


def to_struct(data: object, kind: type[S]) -> S:
    """A table of fields, whose names may be in any letter case. A null is a field left out."""
    if not isinstance(data, dict):
        raise Unreadable(
            "scythe.not_a_table",
            "This should be a table of fields.",
            "docs/scripting.md says what each field holds.",
        )
    known = {field.name: field for field in msgspec.structs.fields(kind)}
    given = once_each((re.sub(r"[ -]", "_", key.strip().lower()), data[key]) for key in data)
    fields = {}
    for name, value in given.items():
        if name not in known:
            raise Unreadable(
                "scythe.unknown_field",
                "There is no field {typed}.",
                "{suggestion}",
                typed=name,
                options=list(known),
            )
        try:
            if value is not None:
                fields[name] = msgspec.convert(value, known[name].type, strict=False)
        except (msgspec.ValidationError, UnicodeError) as error:
            shown = json.dumps(value, ensure_ascii=False, default=str)
            raise Unreadable(
                "scythe.bad_value",
                'The field "{field}" can\'t be {typed}.',
                "docs/scripting.md says what each field holds.",
                field=name,
                typed=shown,
            ) from error
    for name, field in known.items():
        if field.required and name not in fields:
            raise Unreadable(
                "scythe.missing_field",
                'The field "{field}" is missing.',
                "docs/scripting.md says what each field holds.",
                field=name,
            )
    return kind(**fields)


def as_json(data: dict[str, object]) -> str:
    """Indented so that each territory, river or faction has a line to itself."""

    def lines(value: object, depth: int) -> str:
        indent = "\n" + " " * depth
        if isinstance(value, dict) and (depth == 1 or any(map(_nests, value.values()))):
            members = (f"{json.dumps(key)}: {lines(value[key], depth + 1)}" for key in value)
            return "{" + indent + f",{indent}".join(members) + "}"
        if isinstance(value, list) and _nests(value):
            return "[" + indent + f",{indent}".join(lines(each, depth + 1) for each in value) + "]"
        return json.dumps(value, ensure_ascii=False)

    return lines(data, 1) + "\n"


def _nests(value: object) -> bool:
    members = value.values() if isinstance(value, dict) else value
    return isinstance(members, Collection) and any(isinstance(m, dict | list) for m in members)
