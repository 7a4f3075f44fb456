"""`[screen] margin`, as people type it."""

import pytest

from appliance.config.lines import BadSettings
from tests.rig import settings


@pytest.mark.parametrize(
    ("typed", "per_cent"), [("5", 5), ("5 %", 5), ("2,5%", 2.5), ("0.5%", 0.5), ("0", 0)]
)
def test_a_margin_is_a_percentage_with_or_without_its_sign(typed, per_cent):
    assert settings(f"screen.margin={typed}").wiring.screen.margin == per_cent


@pytest.mark.parametrize("typed", ["0.05", "40%", "wide"])
def test_a_margin_that_is_too_large_or_may_be_a_share_is_refused(typed):
    with pytest.raises(BadSettings, match="a percentage from 0 to 15"):
        settings(f"screen.margin={typed}")
