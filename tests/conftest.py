import pytest
from hypothesis import HealthCheck, settings

from gameai import wording
from gameai.wording import language

# Seeded and quick. Each example must start its own game, since they share the test's home.
settings.register_profile(
    "gameai",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("gameai")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real games, and from the real terminal's settings."""
    monkeypatch.setenv("GAMEAI_HOME", str(tmp_path / "home"))
    for name in ("COLUMNS", "LINES", "NO_COLOR", "GAMEAI_LANG", "LANGUAGE", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    language.speak("en")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def every_place_has_its_fact(monkeypatch):
    monkeypatch.setattr(
        wording, "lacking", lambda place, message: pytest.fail(f"No {place}: {message}")
    )
