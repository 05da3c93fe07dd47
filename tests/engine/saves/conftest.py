import pytest

from tests.engine.saves_kit import MemoryStorage


@pytest.fixture
def storage():
    return MemoryStorage()
