"""Run gameai from a checkout with nothing but Python. The first run installs it into .venv.

python3 run.py              play
python3 run.py serve        play in a browser
python3 run.py status       or any other gameai command
python3 run.py test         run the tests; further arguments go to pytest
python3 run.py lint         run ruff and mypy
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

# Before anything that an old Python can't run. macOS ships 3.9, often beside a newer one.
if sys.version_info < (3, 11):  # noqa: UP036
    for newer in filter(None, (shutil.which(f"python3.{n}") for n in range(20, 10, -1))):
        if subprocess.call([newer, "-c", ""], stderr=subprocess.DEVNULL) == 0:  # no dead shim
            os.execv(newer, [newer, *sys.argv])
    sys.exit(
        f"gameai needs Python 3.11 or newer, and this is {sys.version.split()[0]}.\n"
        "Install one from https://www.python.org/downloads/ (or `brew install python`),\n"
        "open a new terminal, and run this command again."
    )

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")
EXTRAS = ("", "web", "test", "lint")  # each includes those before it


def can_import(module: str) -> bool:
    """A .venv stops working when the Python that made it is upgraded or removed."""
    try:
        return subprocess.call([PYTHON, "-c", f"import {module}"], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def install(extra: str) -> None:
    """Install the project with one extra, unless that was done for this pyproject.toml."""
    stamps = [VENV / f"installed-{name or 'play'}" for name in EXTRAS[EXTRAS.index(extra) :]]
    wanted = f"{ROOT}\n{(ROOT / 'pyproject.toml').read_text('utf-8')}"
    stamped = any(stamp.exists() and stamp.read_text("utf-8") == wanted for stamp in stamps)
    if stamped and can_import("msgspec"):
        return
    print(f"Installing into {VENV.name}. This happens once.", file=sys.stderr)
    target = f"{ROOT}[{extra}]" if extra else str(ROOT)
    try:
        if not can_import("pip"):
            venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
        pip = [PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet"]
        subprocess.run([*pip, "install", "--editable", target], check=True, stdout=sys.stderr)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The installation failed: {error}\nMend that, then run this command again.")
    except KeyboardInterrupt:
        sys.exit("The installation was stopped. Run this command again to finish it.")
    stamps[0].write_text(wanted, "utf-8")


def call(command: list[str], cwd: Path | None = None) -> int:
    """Ctrl-C reaches the child too, and is the child's to deal with."""
    before = signal.signal(signal.SIGINT, lambda *_: None)  # it would inherit SIG_IGN
    try:
        return subprocess.call(command, cwd=cwd)
    finally:
        signal.signal(signal.SIGINT, before)


def check_types() -> int:
    """mypy finds the packages through the links in gameai/, which a Windows checkout lacks."""
    mypy = [PYTHON, "-m", "mypy"]
    unlinked = [path.name for path in (ROOT / "gameai").iterdir() if _is_lost_link(path)]
    if not unlinked:
        return call(mypy, ROOT)
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        shutil.copytree(ROOT / "gameai", copy / "gameai", ignore=lambda *_: unlinked)
        for package in unlinked:
            shutil.copytree(ROOT / package, copy / "gameai" / package)
        shutil.copytree(ROOT / "scripts", copy / "scripts")
        for name in ("pyproject.toml", "run.py"):
            shutil.copy(ROOT / name, copy)
        return call(mypy, copy)


def _is_lost_link(path: Path) -> bool:
    return not path.is_dir() and (ROOT / path.name / "__init__.py").exists()


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        install("test")
        return call([PYTHON, "-m", "pytest", *(arguments[1:] or ["--numprocesses=auto"])], ROOT)
    if arguments == ["lint"]:
        install("lint")
        ruff = [PYTHON, "-m", "ruff"]
        statuses = call([*ruff, "check"], ROOT), call([*ruff, "format", "--check"], ROOT)
        return int(any((*statuses, check_types())))
    install("web" if [word.lower() for word in arguments[:1]] == ["serve"] else "")
    command = [str(SCRIPTS / "gameai"), *(arguments or ["play"])]
    if os.name != "nt":  # Windows has no exec that keeps the console
        os.execv(command[0], command)
    return call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
