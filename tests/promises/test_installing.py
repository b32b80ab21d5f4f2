"""What is installed is whole, whatever the checkout was like."""

import os
import shutil
import signal
import subprocess
import sys
import zipfile

import pytest

from gameai.app.game import game_names
from gameai.wording import language
from tests.events.processes import posix
from tests.support import ROOT

PACKAGES = ("events", "projections", "rules", "app", "wording", "web", "cli", "games")
CLUTTER = shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__", "tests", "fixtures")


def checkout(tmp_path, *, links):
    """Without links, git writes each as a small file."""
    source = shutil.copytree(ROOT, tmp_path / "source", symlinks=True, ignore=CLUTTER)
    for package in () if links else PACKAGES:
        link = source / "gameai" / package
        link.unlink() if link.is_symlink() or link.is_file() else shutil.rmtree(link)
        link.write_text(f"../{package}")
    return source


@pytest.mark.parametrize("links", [pytest.param(True, marks=posix), False])
def test_a_wheel_holds_every_file_and_plays_outside_the_checkout(tmp_path, links):
    source, site = checkout(tmp_path, links=links), tmp_path / "site"
    files = [path for package in PACKAGES for path in (source / package).rglob("*.*")]
    build = "from setuptools.build_meta import build_wheel; build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    assert [p for p in files if not (site / "gameai" / p.relative_to(source)).exists()] == []
    assert {path.name for path in site.iterdir() if path.suffix != ".dist-info"} == {"gameai"}
    # -S keeps the editable install of the checkout from stepping in.
    libraries = os.pathsep.join(path for path in sys.path if path.endswith("-packages"))
    for game, code in zip(game_names(), [*language.available()[::-1], "en"], strict=False):
        command = [sys.executable, "-S", "-m", "gameai", "demo", game]
        environment = os.environ | {"PYTHONPATH": libraries, "GAMEAI_LANG": code}
        done = subprocess.run(command, cwd=site, env=environment, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")


def test_types_are_checked_in_a_checkout_without_links(tmp_path):
    look = "print(sorted(path.name for path in (cwd / 'gameai').iterdir() if path.is_dir()))"
    program = f"import run; run.call = lambda command, cwd: {look}; run.check_types()"
    source = checkout(tmp_path, links=False)
    seen = subprocess.check_output([sys.executable, "-B", "-c", program], cwd=source, text=True)
    assert seen.strip() == str(sorted(PACKAGES))


@posix
def test_ctrl_c_is_left_to_the_game():
    game = "import time\ntry: print(flush=True); time.sleep(60)\nexcept KeyboardInterrupt: exit(7)"
    program = f"import run, sys; sys.exit(run.call([sys.executable, '-c', {game!r}]))"
    with subprocess.Popen(
        [sys.executable, "-B", "-c", program], cwd=ROOT, stdout=subprocess.PIPE, process_group=0
    ) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait() == 7
