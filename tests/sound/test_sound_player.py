"""Choosing a device, and losing it."""

import errno

import pytest

from appliance.doctor import sound as doctor
from appliance.sound import alsa
from appliance.sound.mixer import SILENCE
from appliance.sound.player import Player
from tests.sound.cards import HDMI_0, HDMI_1, JACK, USB


def awake(cards, setting="auto"):
    player = Player(setting, cards.open)
    player.obey("wake", 0)
    return player


def feed(player, start, end):
    for second in range(start, end):
        player.feed(second)


def test_auto_moves_from_the_jack_to_a_television_and_then_to_a_usb_speaker(cards):
    player = awake(cards)
    assert cards.open_now == {JACK}
    cards.plug_in_a_television(HDMI_1)
    feed(player, 0, 5)
    assert cards.open_now == {HDMI_1}
    cards.plug_in_a_usb_speaker()
    feed(player, 5, 10)
    assert cards.open_now == {USB}


def test_an_empty_hdmi_socket_is_not_tried_again_until_something_is_plugged_in(cards):
    feed(awake(cards), 0, 60)
    assert cards.attempts == [HDMI_0, HDMI_1, JACK]


def test_a_television_that_was_busy_for_a_moment_is_not_given_up_for_the_jack(cards):
    cards.errors[HDMI_0] = errno.EBUSY
    player = awake(cards)
    del cards.errors[HDMI_0]
    feed(player, 0, 5)
    assert cards.open_now == {HDMI_0}


def test_a_named_device_is_the_only_one_tried(cards):
    player = awake(cards, JACK)
    cards.plug_in_a_usb_speaker()
    feed(player, 0, 5)
    assert cards.attempts == [JACK]


def test_the_device_is_fed_silence_while_awake_and_is_let_go_in_sleep(cards):
    player = awake(cards)
    feed(player, 0, 3)
    player.obey("sleep", 3)
    feed(player, 3, 9)
    assert (cards.played, cards.open_now) == (3 * SILENCE, set())


@pytest.mark.parametrize(("now", "is_heard"), [(0.1, True), (0.5, False)])
def test_a_sound_that_has_missed_its_picture_is_dropped(cards, now, is_heard):
    player = awake(cards)
    player.obey("play click 1.0 0.0", now)
    player.feed(now)
    assert any(cards.played) == is_heard


@pytest.mark.parametrize("error", [errno.ENOENT, errno.EBUSY])
def test_a_missing_or_busy_device_costs_one_line_and_is_used_once_it_is_free(cards, capsys, error):
    cards.errors[JACK] = error
    player = awake(cards, JACK)
    feed(player, 0, 60)
    player.obey("play royal 1.0 60", 60)
    del cards.errors[JACK]
    feed(player, 60, 65)
    assert cards.played and not any(cards.played)
    assert capsys.readouterr().err.count("\n") == 1


def test_each_unplugging_costs_one_line(cards, capsys):
    player = awake(cards, USB)
    for start in (0, 40):
        cards.errors[USB] = errno.ENODEV
        feed(player, start, start + 20)
        cards.errors.clear()
        feed(player, start + 20, start + 40)
    line = f"No sound ({USB}: No such device); playing on in silence."
    assert capsys.readouterr().err.splitlines() == [line, line]


@pytest.mark.parametrize(
    ("setting", "error", "in_use", "verdict", "words"),
    [
        (None, None, False, "note", "device = auto"),
        ("auto", None, False, "ok", f"{JACK} opens. To use another"),
        ("auto", errno.ENODEV, False, "note", "Plug in a television"),
        (JACK, errno.EBUSY, True, "ok", "while the game has it"),
        (JACK, errno.EBUSY, False, "FAULT", f"Try one of: auto, {HDMI_0}"),
        (JACK, errno.EACCES, False, "FAULT", "Use sudo"),
    ],
)
def test_the_doctor_says_what_would_play(
    cards, monkeypatch, setting, error, in_use, verdict, words
):
    monkeypatch.setattr(alsa, "library", lambda: None)
    cards.errors[JACK] = error
    finding, *_ = doctor.check_speaker(setting, in_use, cards.open)
    assert finding.verdict == verdict and words in finding.text
    assert not cards.open_now
