import os
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, Phase, settings

from appliance.cli import main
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


@pytest.fixture(autouse=True)
def bare_machine(monkeypatch, tmp_path):
    """Nothing of the user's or of an installed cabinet's."""
    monkeypatch.setattr("appliance.config.reading.SYSTEM_FILE", tmp_path / "etc.conf")
    monkeypatch.setattr("appliance.config.paths.INSTALLED_EEPROM", tmp_path / "lib" / "eeprom")
    monkeypatch.setattr("appliance.hardware.gpio.DEVICES", tmp_path / "dev")
    monkeypatch.setattr("appliance.hardware.gpio.MODEL", tmp_path / "model")
    monkeypatch.setattr("appliance.hardware.screen_device.DEVICES", tmp_path / "dev")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)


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
