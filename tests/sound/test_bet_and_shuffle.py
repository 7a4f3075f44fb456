"""The sounds that the table's own screens ask for."""

from tests.rig import Cabinet


def test_a_change_of_bet_sounds_chips_and_a_new_shoe_sounds_a_shuffle():
    cabinet = Cabinet("sound.device=auto", "cabinet.delay_scale=1")
    cabinet.press("DEAL", "+", "DEAL")
    assert [sound.sample for sound in cabinet.bench.speaker.latest] == ["click", "bet", "shuffle"]
