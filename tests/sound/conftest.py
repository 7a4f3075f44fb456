import pytest

from tests.sound.cards import Cards


@pytest.fixture
def cards(tmp_path, monkeypatch):
    return Cards(tmp_path, monkeypatch)
