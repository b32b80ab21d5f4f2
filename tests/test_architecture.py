"""The shape of the code, and of what is installed."""

import ast
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from gameai.cli.games import GAMES
from tests.support import ROOT

LAYERS = ("events", "projections", "rules", "cli")
SOURCES = [
    path.relative_to(ROOT) for layer in LAYERS for path in sorted((ROOT / layer).rglob("*.py"))
]


def imports(path):
    for node in ast.walk(ast.parse((ROOT / path).read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_imports_point_one_way():
    for path in SOURCES:
        above = LAYERS[LAYERS.index(path.parts[0]) + 1 :]
        assert not [name for name in imports(path) if name[0] == "gameai" and name[1] in above], (
            path
        )


def test_only_a_game_imports_that_game():
    for path in SOURCES:
        others = set(GAMES) - set(path.with_suffix("").parts)
        assert not [name for name in imports(path) if others & set(name)], path


def test_rules_and_projections_have_no_clock_chance_or_screen():
    for path in SOURCES:
        if path.parts[0] in ("projections", "rules"):
            used = {name[0] for name in imports(path)}
            assert not used & {"time", "datetime", "random", "secrets", "click"}, path


@pytest.mark.parametrize("game", GAMES)
def test_the_games_have_the_same_shape(game):
    parts = ["events/{}.py", "projections/{}.py", "rules/{}/game.py", "rules/{}/stand_in.py"]
    parts += [f"cli/{{}}/{name}.py" for name in ("game", "setup", "reasons", "picture", "commands")]
    assert [part for part in parts if not (ROOT / part.format(game)).exists()] == []


def test_a_wheel_holds_every_file_and_plays_outside_the_checkout(tmp_path):
    clutter = shutil.ignore_patterns(
        ".*", "build", "*.egg-info", "__pycache__", "tests", "fixtures"
    )
    source = shutil.copytree(ROOT, tmp_path / "source", symlinks=True, ignore=clutter)
    build = "from setuptools.build_meta import build_wheel; build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    files = [path for layer in LAYERS for path in (source / layer).rglob("*.*")]
    assert [
        p for p in files if not (tmp_path / "site/gameai" / p.relative_to(source)).exists()
    ] == []
    for game in GAMES:
        # -S keeps the editable install of the checkout from stepping in.
        path = os.pathsep.join(p for p in sys.path if p.endswith("-packages"))
        command = [sys.executable, "-S", "-m", "gameai", "demo", game]
        environment = os.environ | {"PYTHONPATH": path}
        done = subprocess.run(command, cwd=tmp_path / "site", env=environment, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")
