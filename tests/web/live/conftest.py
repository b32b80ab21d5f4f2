"""A hand on the live page."""

from contextlib import ExitStack

import pytest

from tests.web.hands import Hand
from tests.web.serving import serving


@pytest.fixture
def hand_on(visit):
    return lambda address, size="phone", **settings: Hand(visit(address, size, **settings))


@pytest.fixture
def table(hand_on):
    """Start a server, and open its page."""
    with ExitStack() as servers:
        yield lambda *size, **settings: hand_on(servers.enter_context(serving()), *size, **settings)
