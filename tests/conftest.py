import gc
import os
from dataclasses import replace
from functools import cache
from hashlib import sha1
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, Phase, settings

from appliance.cli import main
from tests import sweeps
from tests.rig import Cabinet

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as `cabinet` does
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.explicit, Phase.generate],  # shrinking a whole cabinet's play takes minutes
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


# A worker takes a whole file at a time, or one of these groups, whose files share slow work.
GROUPS = {
    "coach": [
        "coach/*",
        "test_coach_commands.py",
        "test_counting.py",
        "test_report.py",
        "test_school.py",
    ],
    "tour": ["gallery/*", "safety/*", "picture/*", "test_nothing_is_cut.py"],
}
# These go first, so that none is left to run alone at the end.
SLOWEST = [*GROUPS, "test_web", "test_image", "test_kills", "test_loose_wires"]


@cache
def group_of(path):
    named = (name for name, patterns in GROUPS.items() if any(map(path.match, patterns)))
    return next(named, path.stem)


@pytest.hookimpl(tryfirst=True)  # before xdist reads the marks
def pytest_collection_modifyitems(items):
    if not sweeps.ARE_WANTED:
        items[:] = [item for item in items if not item.get_closest_marker("sweep")]
    places = {name: place for place, name in enumerate(SLOWEST)}
    items.sort(key=lambda item: places.get(group_of(item.path), len(places)))
    for item in items:
        item.add_marker(pytest.mark.xdist_group(group_of(item.path)))


def pytest_collection_finish():
    """Or the garbage collector would look through every module and test, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def coach_remembered():
    """The coach keeps few of its tables, to stay small. The tests come back to the same ones."""
    # Not at the top, because NumPy reads its number of threads as it loads.
    from appliance.games.blackjack.coach import dealer, indices, strategy
    from appliance.games.poker import printed
    from appliance.games.poker.coach import deals, holds, ranking

    endings, known = dealer.endings, {}

    def once(shoes, up, hits_soft_17, naturals):
        key = sha1(shoes.tobytes()).digest(), up, hits_soft_17, naturals
        if key not in known:
            known[key] = endings(shoes, up, hits_soft_17, naturals)
            known[key].flags.writeable = False
        return known[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dealer, "endings", once)
        for module, name in [(strategy, "openings"), (indices, "_curves"), (holds, "sums")]:
            patch.setattr(module, name, cache(getattr(module, name)))
        patch.setattr(deals, "sums", holds.sums)
        patch.setattr(deals, "game_return", cache(deals.game_return))
        charts = cache(ranking.ranking)  # for five coins, so a short royal makes no difference
        for module in (ranking, printed):
            patch.setattr(module, "ranking", lambda rules: charts(replace(rules, short_royal=None)))
        yield


@pytest.fixture(autouse=True)
def bare_machine(monkeypatch, tmp_path):
    """Nothing of the user's or of an installed cabinet's."""
    monkeypatch.setattr("appliance.config.reading.SYSTEM_FILE", tmp_path / "etc.conf")
    monkeypatch.setattr("appliance.config.paths.INSTALLED_EEPROM", tmp_path / "lib" / "eeprom")
    monkeypatch.setattr("appliance.hardware.gpio.DEVICES", tmp_path / "dev")
    monkeypatch.setattr("appliance.hardware.gpio.MODEL", tmp_path / "model")
    monkeypatch.setattr("appliance.hardware.screen_device.DEVICES", tmp_path / "dev")
    monkeypatch.setattr("appliance.hardware.screen_device.LISTING", tmp_path / "proc-fb")
    monkeypatch.setattr("appliance.hardware.inputs.device.DEVICES", tmp_path / "dev/input")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)


@pytest.fixture(autouse=True)
def rplcd_never_sleeps(monkeypatch):
    """Its pauses are in real time. The driver's own, on the tests' clock, must be enough."""
    monkeypatch.setattr("RPLCD.common.time", SimpleNamespace(sleep=lambda seconds: None))


@pytest.fixture
def cabinet():
    return Cabinet()


@pytest.fixture
def command(capsys):
    """Run `cabinet` with these words."""

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as leaving:
            status = leaving.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run
