"""The real player's process and ALSA's real library, with a file in place of a sound card."""

import signal
import time
from array import array
from contextlib import closing
from ctypes.util import find_library

import pytest

from appliance.hardware import speaker as driver
from appliance.hardware.speaker import Speaker
from appliance.panel.frame import BLANK_FRAME, Mode, Sound
from appliance.sound.library import samples_of
from tests.rig import VirtualClock
from tests.sound.cards import NO_CARDS, PI_4
from tests.vm.machine import eventually

needs_alsa = pytest.mark.skipif(not find_library("asound"), reason="no ALSA")
CLICK = BLANK_FRAME._replace(sound=Sound.CLICK)


def started(device):
    """Its clock is far ahead of the player's, so that no sound is too late on a busy machine."""
    clock = VirtualClock()
    clock.now = time.monotonic() + 1000
    speaker = Speaker(device, clock)
    clock.sleep_until(speaker.due)
    speaker.tend()
    return speaker, clock


@needs_alsa
def test_a_frames_sound_reaches_alsa_whole_and_at_its_volume(tmp_path):
    (file := tmp_path / "played").touch()
    halved = [sample // 2 for sample in array("h", samples_of("click"))]
    wanted = array("h", [sample for sample in halved for _channel in "LR"]).tobytes()
    with closing(started(f"file:FILE={file},FORMAT=raw")[0]) as speaker:
        speaker.show(CLICK._replace(volume=4))
        eventually(lambda: wanted in file.read_bytes(), "the click", patience=20)


@needs_alsa
def test_alsa_adds_nothing_to_the_one_line_about_a_missing_device(capfd):
    with closing(started("hw:CARD=NoSuchCard")[0]):
        said = eventually(lambda: capfd.readouterr().err, "a line", patience=20)
    assert said.startswith("No sound (hw:CARD=NoSuchCard: ") and len(said.splitlines()) == 1


def test_a_frozen_player_holds_up_nothing():
    with closing(started("null")[0]) as speaker:
        speaker._player.send_signal(signal.SIGSTOP)
        for _ in range(5000):  # more than its pipe holds
            speaker.show(CLICK)


def test_a_dead_player_costs_one_line_and_is_started_again(caplog):
    speaker, clock = started("null")
    with closing(speaker):
        for _ in range(2):
            speaker._player.kill()
            speaker._player.wait()
            speaker.show(CLICK)
            clock.sleep_until(speaker.due)
            speaker.tend()
        assert speaker._player.poll() is None
    assert caplog.messages == ["No sound (its player has died); playing on in silence."]


def test_no_player_starts_until_there_is_a_sound_card(cards, caplog, monkeypatch):
    monkeypatch.setattr(driver, "PLAYER", ("-c", "import sys; sys.stdin.read()"))
    cards.list(NO_CARDS)
    speaker, clock = started("auto")
    with closing(speaker):
        for listing in (NO_CARDS, NO_CARDS, PI_4):
            assert speaker._player is None
            cards.list(listing)
            clock.sleep_until(speaker.due)
            speaker.tend()
        assert speaker._player
    assert len(caplog.messages) == 1


def test_the_player_is_told_of_sleep_and_waking_but_not_of_the_piezos_silence(monkeypatch):
    speaker, orders = Speaker("null", VirtualClock()), []
    monkeypatch.setattr(speaker, "_send", orders.append)
    speaker.show(BLANK_FRAME._replace(sound=Sound.SILENCE, mode=Mode.ATTRACT))
    speaker.show(BLANK_FRAME._replace(mode=Mode.ASLEEP))
    speaker.show(CLICK)
    assert orders == ["sleep", "wake", "play click 1.0 1000.0"]
