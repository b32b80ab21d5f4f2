"""Measure gameai's speed on an installed copy, as ratios within one run.

It installs this checkout into a temporary environment, with bytecode, and runs again in there.
docs/speed.md has the method and the figures. Memory and `play` are measured on POSIX only.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a few minutes: fewer of each")
    parser.add_argument("--runs", type=int, help="pairs for a ratio; start-up gets five times that")
    parser.add_argument("--games", type=int, help="stored games, for the figures about many")
    parser.add_argument("--installed", action="store_true", help="use this Python's own gameai")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        if not options.installed:
            return subprocess.call([install(scratch), __file__, "--installed", *sys.argv[1:]])
        from speed.measures import Measures  # it needs gameai, which the first Python may lack

        measures = Measures(scratch, options.runs or (9 if options.quick else 40))
        measures.of_one_game(long_logs=not options.quick)
        measures.of_many_games(options.games or 1000, audits=not options.quick)
        return int(measures.missed)


def install(scratch: Path) -> Path:
    ignored = shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__")
    source = shutil.copytree(ROOT, scratch / "source", symlinks=True, ignore=ignored)
    venv.create(scratch / "venv", with_pip=True, symlinks=os.name != "nt")
    python = scratch / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
    pip = [str(python), "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "--compile", f"{source}[web]"], check=True)
    return python


if __name__ == "__main__":
    sys.exit(main())
