import gc

import pytest

from tests.engine.coach_kit import Bench


@pytest.fixture
def bench(monkeypatch):
    yield Bench(monkeypatch)
    gc.enable()  # a test may end in the middle of a search
