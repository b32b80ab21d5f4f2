"""The table's real server, on loopback, for as long as a test needs it."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def serving(*options: str, port: int = 0) -> Iterator[str]:
    """Yield the address that `gameai serve` prints."""
    command = [sys.executable, "-m", "gameai", "serve", "--no-open", "--port", str(port), *options]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, encoding="utf-8", stdout=pipe, stderr=pipe) as server:
        assert server.stdout
        assert server.stderr
        try:
            words = server.stdout.readline().split()
            assert words, server.stderr.read()
            yield next(word for word in words if word.startswith("http://"))
        finally:
            server.terminate()
        complaints = server.stderr.read()
        assert not complaints, complaints
