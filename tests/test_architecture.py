"""The shape of the code."""

import ast
import re
from functools import cache
from graphlib import TopologicalSorter
from importlib import import_module
from symtable import symtable

import pytest

from gameai.app.game import game_names
from gameai.cli.commands import commands_of
from tests.support import ROOT

LAYERS = ("events", "projections", "rules", "app", "wording", "web", "cli", "games")
# Inside a game: each folder, lowest first, with the highest shared package that it may import.
FOLDERS = {
    "rules": "rules",
    "set_up": "app",
    "app": "app",
    "typed": "wording",
    "wording": "wording",
    "page": "web",
    "terminal": "cli",
}
SOURCES = [
    path.relative_to(ROOT) for layer in LAYERS for path in sorted((ROOT / layer).rglob("*.py"))
]
MODULES = {
    ".".join(("gameai", *path.with_suffix("").parts)).removesuffix(".__init__"): path
    for path in SOURCES
}


@cache
def nodes(path):
    return list(ast.walk(ast.parse((ROOT / path).read_text("utf-8"))))


def imports(path):
    """Inside functions too."""
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = ["gameai", *path.parts[: -node.level]] if node.level else []
            yield from ([*start, *node.module.split("."), alias.name] for alias in node.names)


def folder_of(path):
    return folder_named(path.with_suffix("").parts[2]) if path.parts[2:] else ""


def folder_named(name):
    """Inside a game. Its `game.py` is what `app/` sees of it, and other loose files come lowest."""
    return name if name in FOLDERS else "app" if name == "game" else "rules"


def layer_of(path):
    """A game's folder counts as the shared package that it builds on."""
    top = path.parts[0]
    return FOLDERS.get(folder_of(path), "events") if top == "games" else top


def test_imports_point_one_way():
    upward = [
        (str(path), ".".join(name))
        for path in SOURCES
        for name in imports(path)
        if name[0] == "gameai" and name[1] in LAYERS[LAYERS.index(layer_of(path)) + 1 : -1]
    ]
    assert upward == []


def test_imports_point_one_way_inside_a_game():
    order = list(FOLDERS)
    upward = [
        (str(path), ".".join(name))
        for path in SOURCES
        for name in imports(path)
        if name[:2] == ["gameai", "games"] and name[3:]
        if order.index(folder_named(name[3])) > order.index(folder_of(path))
    ]
    assert upward == []


@pytest.mark.parametrize("game", game_names())
def test_a_game_has_only_the_usual_folders(game):
    own = {path.parts[2] for path in SOURCES if path.parts[1] == game and path.parts[3:]}
    assert own <= set(FOLDERS)


def lookups():
    """Each `part(game, MODULE, NAME, ...)` of the shared packages."""
    return {
        (node.args[1].value, node.args[2].value)
        for path in SOURCES
        for node in nodes(path)
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "part" and node.args[2:]
        if isinstance(node.args[1], ast.Constant)
    }


@pytest.mark.parametrize("game", game_names())
def test_each_module_of_a_game_is_imported_or_is_a_part_with_what_is_looked_up(game):
    """A misnamed part would silently give way to its default, and mypy can't see that."""
    imported = {
        ".".join(name[:end]) for path in SOURCES for name in imports(path) for end in (None, -1)
    }
    wanted = lookups() | {
        (f"terminal.{name}_command", f"{name}_command") for name in commands_of(game)
    }
    home = f"gameai.games.{game}."
    own = {name for name in MODULES if name.startswith(home) and MODULES[name].stem != "__init__"}
    assert own - imported - {home + module for module, _ in wanted} == set()
    for module, name in wanted:
        assert home + module not in own or hasattr(import_module(home + module), name)


def test_the_docs_list_every_part_with_its_name():
    rows = (ROOT / "docs" / "architecture.md").read_text("utf-8").splitlines()
    for module, name in lookups():
        file = f"{module.replace('.', '/')}.py"
        assert any(row.startswith(f"| {file} |") and f"`{name}`" in row for row in rows), file


def source_of(name):
    """The module that is imported, or that the name is imported from."""
    return ".".join(name if ".".join(name) in MODULES else name[:-1])


def test_no_name_in_a_package_is_hidden_by_one_of_its_modules():
    """Once `cli.commands.next` is loaded, `next` in that package means the module."""
    for path in (path for path in SOURCES if path.stem == "__init__"):
        modules = {each.stem for each in (ROOT / path.parent).iterdir()}
        imported = {name[-1] for name in imports(path) if ".".join(name) in MODULES}
        table = symtable((ROOT / path).read_text("utf-8"), str(path), "exec")
        assert set(global_names(table)) & modules - imported == set(), path


def global_names(table):
    yield from (symbol.get_name() for symbol in table.get_symbols() if symbol.is_global())
    for inner in table.get_children():
        yield from global_names(inner)


def test_no_imports_go_in_a_circle():
    needs = {
        module: {source_of(name) for name in imports(path)} & MODULES.keys()
        for module, path in MODULES.items()
    }
    assert len(list(TopologicalSorter(needs).static_order())) == len(MODULES)


def test_click_appears_only_in_cli():
    using = {
        layer_of(path) for path in SOURCES if any(name[0] == "click" for name in imports(path))
    }
    assert using == {"cli"}


def test_only_a_game_imports_that_game():
    strangers = [
        str(path)
        for path in SOURCES
        for name in imports(path)
        if set(name) & set(game_names()) - set(path.with_suffix("").parts)
    ]
    assert strangers == []


def test_only_a_game_names_that_game():
    named = [
        f"{path}: {node.value[:60]}"
        for path in SOURCES
        for node in nodes(path)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for game in set(game_names()) - set(path.with_suffix("").parts)
        if game in node.value.lower()
    ]
    assert named == []


@pytest.mark.parametrize(
    ("layers", "barred"),
    [
        (("projections", "rules"), {"time", "datetime", "random", "secrets"}),
        (("events", "projections", "rules", "app"), {"gettext", "termios", "readline"}),
    ],
)
def test_the_lower_packages_have_no_clock_chance_or_screen(layers, barred):
    for path in SOURCES:
        if layer_of(path) in layers:
            assert not {name[0] for name in imports(path)} & barred, path
            called = {
                node.func.id
                for node in nodes(path)
                if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
            }
            assert not called & {"print", "input"}, path


def test_every_rule_that_the_code_cites_has_its_line_in_the_docs():
    cited = {
        rule
        for path in SOURCES
        for rule in re.findall(r"\b[STVO][1-9]\d?\b", (ROOT / path).read_text("utf-8"))
    }
    pages = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*-rules.md"))
    assert cited - set(re.findall(r"^\| ([STVO]\d+) \|", pages, re.MULTILINE)) == set()
