import time

import pytest

from appliance.hardware.wiring import AUTO, ScreenWiring, SerialWiring
from appliance.virtual.cabinet import VirtualCabinet
from tests.rig import settings
from tests.terminal import PATIENCE


@pytest.mark.parametrize("in_browser", [True, False])
def test_only_the_browser_has_a_screen_whatever_the_settings_say(in_browser, tmp_path):
    real = settings(f"screen.device={tmp_path}/fb0", "screen.rotate=90")
    with VirtualCabinet(real, tmp_path / "eeprom", SerialWiring(), in_browser) as cabinet:
        deadline = time.monotonic() + PATIENCE
        while in_browser and not cabinet.bench.screen.image().getbbox():
            assert time.monotonic() < deadline
            time.sleep(0.01)
    assert cabinet.bench.wiring.screen == ScreenWiring(AUTO if in_browser else None)


def test_the_browser_shows_a_margin_that_is_asked_for(tmp_path):
    wanted = settings("screen.margin=10%")
    with VirtualCabinet(wanted, tmp_path / "eeprom", SerialWiring(), in_browser=True) as cabinet:
        assert cabinet.bench.wiring.screen.margin == 10
