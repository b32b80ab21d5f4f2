"""Run gameai from a checkout with nothing but Python. The first run installs it into .venv.

python3 run.py              play
python3 run.py status       or any other gameai command
python3 run.py test         run the tests; further arguments go to pytest
python3 run.py lint         run ruff and mypy
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")


def install(extra: str) -> None:
    """Install the project with one extra, unless that was done for this pyproject.toml."""
    stamp = VENV / f"installed-{extra or 'play'}"
    wanted = f"{ROOT}\n{(ROOT / 'pyproject.toml').read_text('utf-8')}"
    if stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    print(f"Installing into {VENV.name}. This happens once.", file=sys.stderr)
    target = f"{ROOT}[{extra}]" if extra else str(ROOT)
    try:
        if not any(SCRIPTS.glob("pip*")):
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        pip = [PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet"]
        subprocess.run([*pip, "install", "--editable", target], check=True, stdout=sys.stderr)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The installation failed: {error}\nMend that, then run this command again.")
    stamp.write_text(wanted, "utf-8")


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        install("test")
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    if arguments == ["lint"]:
        install("lint")
        checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"])
        return max(subprocess.call([PYTHON, "-m", *check], cwd=ROOT) for check in checks)
    install("")
    command = [str(SCRIPTS / "gameai"), *(arguments or ["play"])]
    if os.name != "nt":  # Windows has no exec that keeps the console
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("gameai needs Python 3.11 or newer.")
    sys.exit(main(sys.argv[1:]))
