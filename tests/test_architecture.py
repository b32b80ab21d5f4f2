"""The shape of the code."""

import ast
import re
from functools import cache
from graphlib import TopologicalSorter

import pytest

from gameai.app.parts import game_names
from gameai.events import refusal
from gameai.wording.refusals import phrasing
from tests.support import ROOT

LAYERS = ("events", "projections", "rules", "app", "wording", "web", "cli")
SOURCES = [
    path.relative_to(ROOT) for layer in LAYERS for path in sorted((ROOT / layer).rglob("*.py"))
]
MODULES = {".".join(("gameai", *path.with_suffix("").parts)): path for path in SOURCES}


@cache
def nodes(path):
    return list(ast.walk(ast.parse((ROOT / path).read_text("utf-8"))))


def imports(path):
    """Inside functions too."""
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def strings(path):
    return {
        node.value
        for node in nodes(path)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }


def is_registry(path):
    return "= PerGame(" in (ROOT / path).read_text("utf-8")


def test_imports_point_one_way():
    upward = [
        (str(path), ".".join(name))
        for path in SOURCES
        for name in imports(path)
        if name[0] == "gameai" and name[1] in LAYERS[LAYERS.index(path.parts[0]) + 1 :]
    ]
    assert upward == []


def test_no_imports_go_in_a_circle():
    needs = {
        module: {".".join(name[:end]) for name in imports(path) for end in (None, -1)}
        & MODULES.keys()
        for module, path in MODULES.items()
    }
    assert len(list(TopologicalSorter(needs).static_order())) == len(MODULES)


def test_click_appears_only_in_cli():
    using = {path.parts[0] for path in SOURCES if any(name[0] == "click" for name in imports(path))}
    assert using == {"cli"}


def test_only_a_game_and_the_registries_import_that_game():
    strangers = [
        str(path)
        for path in SOURCES
        for name in imports(path)
        if set(name) & set(game_names()) - set(path.with_suffix("").parts) and not is_registry(path)
    ]
    assert strangers == []


@pytest.mark.parametrize(
    ("layers", "barred"),
    [
        (("projections", "rules"), {"time", "datetime", "random", "secrets"}),
        (("events", "projections", "rules", "app"), {"gettext", "termios", "readline"}),
    ],
)
def test_the_lower_packages_have_no_clock_chance_or_screen(layers, barred):
    for path in SOURCES:
        if path.parts[0] in layers:
            assert not {name[0] for name in imports(path)} & barred, path
            called = {
                node.func.id
                for node in nodes(path)
                if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
            }
            assert not called & {"print", "input"}, path


def test_every_refusal_has_its_sentences_once_and_every_sentence_a_refusal():
    worded = [code for table in phrasing.tables() for code in table.codes]
    assert sorted(worded) == sorted(set(worded))
    kinds = {name for name, kind in vars(refusal).items() if isinstance(kind, type)} - {
        "NextStep",
        "Place",
    }
    raised = {
        argument.value
        for path in SOURCES
        for node in nodes(path)
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", getattr(node.func, "attr", "")) in kinds
        for argument in node.args[: 2 if getattr(node.func, "id", "") == "Damage" else 1]
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
    }
    assert raised - set(worded) == set()
    named = {
        text
        for path in SOURCES
        if "refusals" not in path.with_suffix("").parts
        for text in strings(path)
    }
    assert set(worded) - named == set()


def test_every_rule_that_the_code_cites_has_its_line_in_the_docs():
    cited = {
        rule
        for path in SOURCES
        for rule in re.findall(r"\b[STVO][1-9]\d?\b", (ROOT / path).read_text("utf-8"))
    }
    pages = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*-rules.md"))
    assert cited - set(re.findall(r"^\| ([STVO]\d+) \|", pages, re.MULTILINE)) == set()
