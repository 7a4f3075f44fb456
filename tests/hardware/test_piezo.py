from math import inf

import pytest
from gpiozero.pins.mock import MockFactory, MockPWMPin

from appliance.hardware.piezo import TUNES, Piezo
from appliance.panel.frame import BLANK_FRAME, Sound
from tests.rig import VirtualClock


@pytest.mark.parametrize("sound", [Sound.CLICK, Sound.DEAL])
def test_a_short_sound_is_whole_even_if_lgpio_starts_it_20_ms_late(sound):
    clock, lengths = VirtualClock(), []
    piezo = Piezo(4, MockFactory(pin_class=MockPWMPin), clock)
    piezo.show(BLANK_FRAME._replace(sound=sound))
    clock.sleep(0.02)
    while piezo.due < inf:
        lengths.append(piezo.due - clock.now)
        clock.sleep_until(piezo.due)
        piezo.tend()
    assert lengths == pytest.approx([seconds for _, seconds in TUNES[sound]])
