"""Which sound the cabinet asks of a loudspeaker, and how loud."""

import pytest

from appliance.config.lines import BadSettings
from appliance.config.settings import load
from appliance.hardware.piezo import TUNES
from appliance.model.players import Options
from appliance.panel.frame import Sound
from tests.rig import Cabinet, settings

SPEAKER = "sound.device=auto"


def last_sound(cabinet):
    return cabinet.bench.speaker.latest[-1]


@pytest.mark.parametrize(
    ("player", "dealer", "moves", "sample"),
    [
        ("TS 6H", "9C 7D", [], "deal"),
        ("TS 6H", "9C TD", ["STD"], "bust"),
        ("TS KH", "9C TD", ["STD"], "payout"),
        ("5S 6H", "9C TD", ["DBL"], "big_payout"),
        ("AS KH", "9C TD", [], "jackpot"),
    ],
)
def test_a_blackjack_result_has_a_sound_of_its_size(player, dealer, moves, sample):
    cabinet = Cabinet(SPEAKER)
    cabinet.deal(player, dealer, then="KS")
    cabinet.press(*moves)
    assert last_sound(cabinet).sample == sample


@pytest.mark.parametrize(
    ("hand", "sample"),
    [("9S 9H 9D 3C 3S", "big_payout"), ("9S 9H 9D 9C 3S", "fanfare"), ("TS JS QS KS AS", "royal")],
)
def test_a_poker_win_has_a_sound_of_its_size(hand, sample):
    cabinet = Cabinet(SPEAKER, "cabinet.games=poker")
    cabinet.start()
    cabinet.stack(hand)
    cabinet.press("DEAL", "1", "2", "3", "4", "5", "DEAL")
    assert last_sound(cabinet).sample == sample


@pytest.mark.parametrize(("player", "result"), [("TS 6H", "bust"), ("TS KH", "payout")])
def test_at_the_usual_pace_each_card_sounds_and_then_the_result_sounds_once(player, result):
    cabinet = Cabinet(SPEAKER, "cabinet.delay_scale=1")
    cabinet.deal(player, "9C 4D", then="5S")
    cabinet.settle()
    before = last_sound(cabinet).number
    cabinet.press("STD")
    cabinet.settle()
    since = [sound.sample for sound in cabinet.bench.speaker.latest if sound.number > before]
    assert since == ["deal", "deal", result]


def test_the_volume_is_heard_as_it_is_chosen_and_is_saved():
    cabinet = Cabinet(SPEAKER)
    cabinet.menu("OPTIONS", "VOLUME")
    gains = [last_sound(cabinet).gain]
    cabinet.press("DEAL")
    gains.append(last_sound(cabinet).gain)
    assert cabinet.shows("VOLUME 2 OF 5")
    cabinet.power_cycle()
    cabinet.press("DEAL")
    assert [*gains, last_sound(cabinet).gain] == [1 / 16, 1 / 8, 1 / 8]


def test_sound_off_silences_the_speaker():
    cabinet = Cabinet(SPEAKER)
    cabinet.menu("OPTIONS", "SOUND")
    cabinet.power_cycle()
    cabinet.deal("AS KH", "9C 7D")
    assert not cabinet.bench.speaker.latest


def test_a_piezo_alone_has_no_volume():
    cabinet = Cabinet("sound.pin=4")
    cabinet.menu("OPTIONS")
    assert cabinet.shows("SOUND") and not cabinet.shows("VOLUME")


def test_a_party_and_the_next_guest_keep_the_volume():
    assert Options(volume=2).sound_and_pace.volume == 2


def test_a_save_cannot_hold_a_volume_that_the_menu_lacks():
    assert not Options(volume=0).is_legal() and not Options(volume=6).is_legal()


def test_the_piezo_has_a_tune_for_every_sound():
    assert set(TUNES) == set(Sound)


def test_only_an_sd_card_looks_for_a_speaker_unasked(tmp_path):
    assert (settings().wiring.speaker, load(card=tmp_path).wiring.speaker) == (None, "auto")


@pytest.mark.parametrize("name", ["default", "hw:1,0", "hdmi:CARD=vc4hdmi0,DEV=0"])
def test_an_alsa_name_is_kept_as_it_was_typed(name):
    assert settings(f"sound.device={name}").wiring.speaker == name


def test_on_and_off_are_not_taken_for_alsa_names():
    on, off = (settings(f"sound.device={word}") for word in ("ON", "off"))
    assert (on.wiring.speaker, off.wiring.speaker) == ("auto", None)
    assert "[sound]\ndevice = auto" in on.as_file() and "[sound]\ndevice = none" in off.as_file()


@pytest.mark.parametrize("name", ["", "4", "my speaker", "/dev/snd/pcmC0D0p"])
def test_what_is_no_alsa_name_is_a_mistake(name):
    with pytest.raises(BadSettings):
        settings(f"sound.device={name}")
