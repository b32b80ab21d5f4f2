"""Keep the catalogues in step with the code. docs/languages.md tells the whole round.

python scripts/catalogues.py update [CODE...]      bring .po files up to date, or start one
python scripts/catalogues.py missing CODE [PATH]   list what lacks a translation
python scripts/catalogues.py fill CODE FILE        enter translations, by the keys of that list
python scripts/catalogues.py compile [CODE...]     write the .mo files
python scripts/catalogues.py check [CODE...]       list every fault
"""

import ast
import hashlib
import re
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from itertools import dropwhile, takewhile
from pathlib import Path
from typing import Any, TextIO

import click
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "wording" / "catalogues"
KEYWORDS = {
    "say": None,
    "say_as": ((1, "c"), 2),
    "say_counted": (1, 2),
    "Message": None,
    "Term": ((1, "c"), 2),
    "Counted": (1, 2),
}
# Each takes a code, then its sentences. A subclass hands them to `__init__`.
REFUSALS = {"Refusal", "Unreadable", "Impossible", "Ambiguous", "Misuse", "Damage", "NoGame"}
REFUSALS |= {"Problem", "Caution", "PiecesDiffer", "NotOnATable", "Slip", "__init__"}
PACKAGES = ("events", "projections", "rules", "app", "wording", "games", "web", "cli")
# The modules whose messages `next`, `undo` and `status` show. One left out only costs time.
ON_A_TURN = re.compile(
    r"(wording|typed|help)/(actions|answering|common|keyboard|labels|ladders"
    r"|map_actions|names|narrator|orders|places|questions|rearranging|reports|rounds"
    r"|sides|signs|standing|story|untracked|words)\.py|^wording/__init__"
    r"|cli/(commands/status|shell/telling)|theocratia/terminal/(map_)?drawing"
)
PLACE = re.compile(r"\{(\w+(?:!r)?)(?::([^{}]*))?\}")
FORM = re.compile(r" \| (\w+)=")
CODE = re.compile(r"[a-z0-9_.]+")
HINT = "Translators:"
BETWEEN_PLURALS = " || "


def calls(file: Any, *_: object, **__: object) -> Iterator[Any]:
    """For Babel, whose own reader loses a call inside an f-string, or one around another."""
    source = file.read().decode()
    lines = [line.strip() for line in source.splitlines()]
    found = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(found, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in KEYWORDS:
            texts = tuple(str(a.value) if isinstance(a, ast.Constant) else None for a in call.args)
            # A hint may stand above the table that this call opens.
            above = dropwhile(
                lambda line: line.endswith(("{", "(", "[")), lines[: call.lineno - 1][::-1]
            )
            block = takewhile(lambda line: line.startswith("#"), above)
            comments = [line.lstrip("# ") for line in block][::-1]
            hint = dropwhile(lambda comment: not comment.startswith(HINT), comments)
            yield call.lineno, call.func.id, texts, list(hint)
        for sentence in (*sentences(call), *help_texts(call)):
            yield call.lineno, "Counted" if sentence[1:] else "Message", sentence, []


def sentences(call: ast.Call) -> list[tuple[str, ...]]:
    """Those of a refusal or a warning, which follow its code."""
    if getattr(call.func, "id", getattr(call.func, "attr", "")) not in REFUSALS:
        return []
    parts = [each.elts if isinstance(each, ast.Tuple) else [each] for each in call.args]
    texts = [
        tuple(e.value for e in part if isinstance(e, ast.Constant) and isinstance(e.value, str))
        for part in parts
    ]
    return [text for text in texts if text and not CODE.fullmatch(text[0])]


def help_texts(call: ast.Call) -> list[tuple[str, ...]]:
    """An option's help, or the paragraphs of a command's."""
    given = [keyword.value for keyword in call.keywords if keyword.arg == "help"]
    given += call.args if getattr(call.func, "id", "") == "Page" else []
    return [(str(text.value),) for text in given if isinstance(text, ast.Constant)]


@cache
def extracted() -> Catalog:
    """Every message in the code."""
    template = Catalog(project="gameai")
    for path in sorted(path for name in PACKAGES for path in (ROOT / name).rglob("*.py")):
        found = extract_from_file(calls, path, KEYWORDS, [HINT], None, True)
        for _, text, comments, context in found:
            place = [(path.relative_to(ROOT).as_posix(), 0)]
            template.add(text, None, place, auto_comments=comments, context=context)
    return template


def codes() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.po"))


def read(code: str) -> Catalog:
    path = FOLDER / f"{code}.po"
    if not path.exists():
        about = "# The words of gameai. The translation is model-made unless it says otherwise."
        return Catalog(code, header_comment=about, project="gameai", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(code: str) -> Catalog:
    """The catalogue with just today's messages. One that left the code is kept as obsolete."""
    old, new = read(code), read(code)
    known = {key(message): message for message in (*old.obsolete.values(), *old) if message.id}
    for message in old:
        if message.id:
            new.delete(message.id, message.context)
    for message in extracted():
        if message.id:
            entry = message.clone()
            entry.string = ("",) * new.num_plurals if entry.pluralizable else ""
            if earlier := known.pop(key(message), None):
                entry.string, entry.user_comments = earlier.string, earlier.user_comments
                entry.flags |= earlier.flags & {"fuzzy"}
            new[entry.id] = entry
    new.obsolete = {name: message for name, message in known.items() if all(forms(message.string))}
    return new


def save(catalogue: Catalog, code: str) -> None:
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel takes our places for Python's, which they are not
    with (FOLDER / f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=100, include_lineno=False)


def compiled(catalogue: Catalog, code: str) -> dict[Path, bytes]:
    """Two files, so that a turn need not read every message."""
    files = {}
    for name, on_a_turn in ((f"{code}-turns", True), (code, False)):
        half, binary = Catalog(code, fuzzy=False), BytesIO()
        half.mime_headers = catalogue.mime_headers
        for message in catalogue:
            if message.id and is_on_a_turn(message) == on_a_turn:
                half[message.id] = message
        write_mo(binary, half)
        files[FOLDER / f"{name}.mo"] = binary.getvalue()
    return files


def is_on_a_turn(message: Message) -> bool:
    return any(ON_A_TURN.search(file) for file, _ in message.locations)


def write_compiled(code: str) -> None:
    for path, content in compiled(read(code), code).items():
        path.write_bytes(content)


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def key(message: Message) -> str:
    """A short name for a message, which stays the same as long as its English does."""
    return hashlib.sha256(repr((message.context, forms(message.id))).encode()).hexdigest()[:7]


def is_missing(message: Message) -> bool:
    return message.fuzzy or not all(forms(message.string))


def flaws(message: Message, plurals: int) -> Iterator[str]:
    """What is wrong with the shape of a translation."""
    english = [_places(text) for text in forms(message.id)]
    translations = forms(message.string)
    if len(translations) != (wanted := plurals if message.pluralizable else 1):
        yield f"it has {len(translations)} plural forms, not {wanted}"
    for translation in translations:
        plain, *others = FORM.split(translation)
        if _places(plain) not in english:
            yield f"its places are {sorted(_places(plain))}, not {sorted(english[-1])}"
        for name, text in zip(others[::2], others[1::2], strict=True):
            if name != "gender" and _places(text) not in english:
                yield f"the places of its form {name} differ"
        if set(PLACE.sub("", translation)) & set("{}"):
            yield "it has a stray brace"
        if translation.count("`") % 2:
            yield "it has a stray backtick"
        for _, asked in PLACE.findall(translation):
            if "=" in asked and any(option.count("=") != 1 for option in asked.split("/")):
                yield f"its choice by gender {asked} is malformed"


def _places(text: str) -> set[str]:
    return {name.lower() for name, _ in PLACE.findall(text)}


def faults(code: str) -> Iterator[str]:
    catalogue = read(code)
    wanted = {key(message): message for message in extracted() if message.id}
    present = {key(message): message for message in catalogue if message.id}
    texts = [text for message in present.values() for text in forms(message.string)]
    listed = {"", "*", *(name for text in texts for name in FORM.findall(text))}
    for name, message in (wanted | present).items():
        found = []
        if name not in wanted:
            found.append("stale")
        elif name not in present or is_missing(message):
            found.append("missing")
        else:
            found += flaws(message, catalogue.num_plurals)
            asked = {form for text in forms(message.string) for _, form in PLACE.findall(text)}
            unknown = sorted(form for form in asked - listed if "=" not in form)
            found += [f"no message has the form {form}" for form in unknown]
        yield from (f"{code} {name} {fault}: {forms(message.id)[0]}" for fault in found)
    for binary, content in compiled(catalogue, code).items():
        if not binary.exists() or binary.read_bytes() != content:
            yield f"{binary.name} is stale: compile it"


def _one_line(text: str | tuple[str, ...] | list[str] | None) -> str:
    return BETWEEN_PLURALS.join(forms(text)).replace("\n", r"\n").replace("\t", r"\t")


@click.group(help=__doc__)
def main() -> None:
    pass


languages = click.argument("languages", nargs=-1)


@main.command()
@languages
@click.option("--prune", is_flag=True, help="Drop the translations of messages that are gone.")
def update(languages: tuple[str, ...], prune: bool) -> None:
    """Bring .po and .mo files up to date with the code. A new code starts a catalogue."""
    for code in languages or codes():
        catalogue = updated(code)
        if prune:
            catalogue.obsolete.clear()
        _store(catalogue, code)


def _store(catalogue: Catalog, code: str) -> None:
    save(catalogue, code)
    write_compiled(code)
    messages = [message for message in catalogue if message.id]
    click.echo(f"{code}: {sum(map(is_missing, messages))} of {len(messages)} missing")


@main.command()
@click.argument("code")
@click.argument("path", default="")
@click.option("--all", "everything", is_flag=True, help="Also those translated, to proofread.")
def missing(code: str, path: str, everything: bool) -> None:
    """List KEY [context] English, under its source file. PATH keeps only files that contain it."""
    heading = ""
    for message in updated(code):
        files = [file for file, _ in message.locations if path in file]
        if not message.id or not files or not (everything or is_missing(message)):
            continue
        if files[0] != heading:
            click.echo(f"\n# {(heading := files[0])}")
        if message.auto_comments:
            click.echo(f"# {' '.join(message.auto_comments).strip()}")
        context = f"[{message.context}] " if message.context else ""
        click.echo(f"{key(message)} {context}{_one_line(message.id)}")
        if not is_missing(message):
            click.echo(f"      = {_one_line(message.string)}")


@main.command()
@click.argument("code")
@click.argument("file", type=click.File(encoding="utf-8-sig"))
def fill(code: str, file: TextIO) -> None:
    """Enter lines of KEY TRANSLATION, with ' || ' between plural forms. FILE may be -."""
    catalogue = updated(code)
    messages = {key(message): message for message in catalogue if message.id}
    for line in file:
        name, _, text = line.strip().partition(" ")
        if not name or name.startswith("#"):
            continue
        if name not in messages:
            click.echo(f"{name} left out: no message has this key", err=True)
            continue
        draft = messages[name].clone()
        texts = text.strip().replace(r"\n", "\n").replace(r"\t", "\t").split(BETWEEN_PLURALS)
        draft.string = tuple(texts) if draft.pluralizable or texts[1:] else texts[0]
        if flaw := next(flaws(draft, catalogue.num_plurals), None):
            click.echo(f"{name} left out: {flaw}", err=True)
        else:
            messages[name].string = draft.string
            messages[name].flags.discard("fuzzy")
    _store(catalogue, code)


@main.command("compile")
@languages
def compile_(languages: tuple[str, ...]) -> None:
    """Write the .mo files, which are committed."""
    for code in languages or codes():
        write_compiled(code)


@main.command()
@languages
def check(languages: tuple[str, ...]) -> None:
    """List what is missing, stale or malformed."""
    if found := [fault for code in languages or codes() for fault in faults(code)]:
        raise SystemExit("\n".join(found))


if __name__ == "__main__":
    main()
