"""Old and vanished Pythons, drives without locks, and the system's language."""

import errno
import os
import subprocess
import sys

import pytest

import run as launcher
from gameai.wording import language
from tests.events.processes import posix
from tests.support import ROOT, data, refused, run

AS_PYTHON_3_9 = "import runpy, sys; sys.version_info = (3, 9); runpy.run_path('run.py')"


def start_on_an_old_python(path):
    command = [sys.executable, "-c", AS_PYTHON_3_9]
    environment = os.environ | {"PATH": str(path)}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def test_an_old_python_is_told_what_to_install(tmp_path):
    done = start_on_an_old_python(tmp_path)
    assert done.returncode == 1
    assert done.stderr.startswith("gameai needs Python 3.11")
    assert "python.org" in done.stderr


@posix
def test_an_old_python_hands_over_to_a_newer_one_that_works(tmp_path):
    for name, script in {"python3.13": "exit 127", "python3.12": 'echo "$0"'}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    assert start_on_an_old_python(tmp_path).stdout.endswith("python3.12\n")


def test_a_stamped_venv_whose_python_is_gone_is_made_again(tmp_path, monkeypatch):
    made = []
    monkeypatch.setattr(launcher, "VENV", tmp_path)
    monkeypatch.setattr(launcher.venv, "create", lambda _, clear, **__: made.append(clear))
    monkeypatch.setattr(launcher.subprocess, "run", lambda *_, **__: None)
    monkeypatch.setattr(launcher, "PYTHON", sys.executable)
    launcher.install("")
    assert (tmp_path / "installed-play").exists()
    made.clear()
    monkeypatch.setattr(launcher, "PYTHON", str(tmp_path / "gone"))
    launcher.install("")
    assert made == [True]


@posix
def test_a_drive_without_locks_is_named_and_can_still_be_read(monkeypatch):
    def no_locks(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    run("new scythe --me polania --automa togawa")
    monkeypatch.setattr("fcntl.flock", no_locks)
    assert refused("next").code == "no_locks"
    assert data("status")["state"]["game"] == "scythe"


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANGUAGE": "de", "LC_ALL": "C"}, None),
        ({"LANGUAGE": "de", "LANG": "POSIX"}, None),
        ({"LANGUAGE": "fr:ru", "LANG": "de_DE.UTF-8"}, "ru"),
        ({"LC_MESSAGES": "de_AT.UTF-8", "LANG": "C"}, "de"),
    ],
)
def test_the_systems_language_is_found_as_gettext_finds_it(monkeypatch, variables, code):
    for name in ("LC_ALL", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert language.of_the_system() == code
