"""The samples are measured, since a test cannot listen."""

import wave

import numpy as np
import pytest

from appliance.panel.frame import SAMPLES
from appliance.sound.library import PEAK, RATE, VOICES, path_of, samples_of
from appliance.sound.mixer import BLOCK, SILENCE, Mixer
from appliance.sound.studio.mastering import FULL_SCALE, loudness_of, mastered
from appliance.sound.studio.recipes import RECIPES

each_sample = pytest.mark.parametrize("name", SAMPLES.values())
WINS = ["win", "payout", "big_payout", "jackpot", "fanfare", "royal"]


def numbers(data):
    return np.frombuffer(data, "<i2").astype(int)


def sample(name):
    return numbers(samples_of(name))


def played_out(mixer):
    """Return the left channel, having checked that the right is the same."""
    data = b""
    while mixer.is_playing:
        data += mixer.next_block()
    left, right = numbers(data).reshape(-1, 2).T
    assert (left == right).all()
    return left


@each_sample
def test_the_samples_are_what_their_recipes_make(name):
    """If this fails, run `python -m appliance.sound.studio`."""
    fresh = numbers(mastered(RECIPES[name].make(), RECIPES[name].loudness))
    assert abs(fresh - sample(name)).max() <= 1  # processors round differently


@each_sample
def test_a_wav_reader_finds_the_same_samples_as_the_player(name):
    with wave.open(path_of(name)) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        assert file.readframes(file.getnframes()) == samples_of(name)


@each_sample
def test_no_sample_is_clipped(name):
    size = abs(sample(name))
    assert size.max() <= PEAK
    assert (size == size.max()).sum() <= 3  # a clipped wave has a flat top


@each_sample
def test_no_sample_clicks_at_either_end(name):
    wave = sample(name)
    assert wave[0] == wave[-1] == 0
    assert abs(wave[:3]).max() < FULL_SCALE / 500
    assert abs(wave[-RATE // 1000 :]).max() < FULL_SCALE / 1000
    assert abs(wave.mean()) < FULL_SCALE / 1000


@each_sample
def test_every_sample_is_heard_within_10_ms_of_its_start(name):
    assert abs(sample(name)[: RATE // 100]).max() > FULL_SCALE / 100


def test_the_loudness_meter_reads_a_full_sine_of_1_khz_as_the_standard_does():
    sine = np.sin(2 * np.pi * 1000 * np.arange(RATE) / RATE)
    assert loudness_of(sine) == pytest.approx(-3.0, abs=1)


def test_the_sounds_are_evenly_loud_and_a_keys_click_is_softer():
    levels = {name: loudness_of(sample(name) / FULL_SCALE) for name in SAMPLES.values()}
    click = levels.pop("click")
    assert all(level == pytest.approx(-22.5, abs=2) for level in levels.values())
    assert 3 < min(levels.values()) - click < 6


def test_each_greater_win_lasts_longer_and_has_more_energy():
    for measure in (len, lambda wave: (wave**2).sum()):
        sizes = [measure(sample(name)) for name in WINS]
        assert sizes == sorted(set(sizes))


def test_the_mixer_adds_sounds_that_overlap_each_at_its_own_gain():
    mixer = Mixer()
    mixer.start(samples_of("payout"), 1.0)
    mixer.next_block()
    mixer.start(samples_of("deal"), 0.25)
    mixed = played_out(mixer)
    wanted = np.zeros(len(mixed))
    for part in (sample("payout")[BLOCK:], sample("deal") / 4):
        wanted[: len(part)] += part
    assert (mixed == np.floor(wanted)).all()
    assert mixer.next_block() == SILENCE


def test_no_number_of_sounds_at_once_can_clip():
    mixer = Mixer()
    for _ in range(VOICES + 2):
        mixer.start(np.array([PEAK, -PEAK], "<i2").tobytes(), 1.0)
    assert list(played_out(mixer)[:3]) == [VOICES * PEAK, -VOICES * PEAK, 0]
