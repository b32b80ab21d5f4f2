"""Files that are kept by name in a folder of gameai's own, as boards and positions are."""

from pathlib import Path

from gameai.app import trash
from gameai.events import names, store
from gameai.events.logfile import CANNOT_READ, refusing


class NamedFiles:
    def __init__(self, kind: trash.TrashKind, suffix: str) -> None:
        self._kind, self._folder, self._suffix = kind, f"{kind}s", suffix

    def paths(self) -> list[Path]:
        """The latest first."""
        folder = store.home() / self._folder
        with refusing(CANNOT_READ, folder):
            found = [path for path in folder.glob(f"*{self._suffix}") if path.is_file()]
            return sorted(found, key=lambda path: (-path.stat().st_mtime_ns, path.name))

    def find(self, name: str) -> Path | None:
        """Never a file outside the folder, whatever the name."""
        return next((p for p in self.paths() if names.folded(p.stem) == names.folded(name)), None)

    def names(self) -> list[str]:
        return [path.stem for path in self.paths()]

    def spelling(self, name: str) -> str | None:
        """How the kept file of this name spells it, if there is one."""
        return path.stem if (path := self.find(name)) else None

    def write(self, name: str, text: str) -> Path:
        """In place of any that has this name, which goes to the trash."""
        fresh = store.home() / self._folder / f"{names.checked(name)}{self._suffix}"
        path = self.find(name) or fresh
        trash.replace(path, text.encode(), self._kind)
        return path
