"""Files that are kept by name in a folder of gameai's own, as boards and positions are."""

from pathlib import Path

from gameai.events import names, store
from gameai.events.logfile import CANNOT_READ, refusing, write_whole


class NamedFiles:
    def __init__(self, folder: str, suffix: str) -> None:
        self._folder, self._suffix = folder, suffix

    def paths(self) -> list[Path]:
        """The latest first."""
        folder = store.home() / self._folder
        with refusing(CANNOT_READ, folder):
            found = [path for path in folder.glob(f"*{self._suffix}") if path.is_file()]
            return sorted(found, key=lambda path: (-path.stat().st_mtime_ns, path.name))

    def find(self, name: str) -> Path | None:
        """Never a file outside the folder, whatever the name."""
        return next((p for p in self.paths() if names.folded(p.stem) == names.folded(name)), None)

    def write(self, name: str, text: str) -> Path:
        """In place of any that has this name."""
        fresh = store.home() / self._folder / f"{names.checked(name)}{self._suffix}"
        path = self.find(name) or fresh
        write_whole(path, text.encode())
        return path
