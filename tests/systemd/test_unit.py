"""Where the unit has to agree with the daemon. tests/vm shows it at work."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from appliance.cli.copier import RESTART_STATUS
from appliance.config.paths import INSTALLED_EEPROM
from appliance.hardware.systemd import POWER_OFF_STATUS, ask_for_copy
from appliance.storage.image_file import SIZE

UNIT = Path(__file__).parents[2] / "systemd" / "cabinet.service"
SCREEN, INPUT = UNIT.with_name("screen.conf"), UNIT.with_name("input.conf")
SOUND = UNIT.with_name("sound.conf")

needs_systemd = pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="no systemd")


def setting(key):
    (value,) = re.findall(rf"^{key}=(.*)", UNIT.read_text(), re.MULTILINE)
    return value


def analyze(*words):
    return subprocess.run(["systemd-analyze", *words], capture_output=True, text=True)


@pytest.fixture(
    params=[[], [SCREEN, INPUT, SOUND]], ids=["plain", "with a screen, input and sound"]
)
def installed(request, tmp_path):
    """A drop-in reads as more lines of its unit."""
    text = "".join(file.read_text() for file in [UNIT, *request.param])
    (tmp_path / UNIT.name).write_text(text.replace(setting("ExecStart"), "/bin/true"))
    return tmp_path / UNIT.name


def test_the_service_may_write_where_the_commands_look():
    assert INSTALLED_EEPROM.parent == Path("/var/lib", setting("StateDirectory"))


def test_the_service_has_one_directory_in_memory():
    """systemd makes it under /run, and would join several with colons, which is no path."""
    assert re.fullmatch(r"[\w-]+", setting("RuntimeDirectory"))


def test_asking_for_power_off_is_no_failure_and_brings_no_restart():
    assert setting("SuccessExitStatus") == str(POWER_OFF_STATUS)
    assert setting("RestartPreventExitStatus") == str(POWER_OFF_STATUS)


@pytest.mark.parametrize("status", [POWER_OFF_STATUS, 0, 1, 2, "ABRT", ""])
def test_only_the_power_off_exit_status_powers_the_pi_off(status, tmp_path):
    script = re.fullmatch(r"\+/bin/sh -c '(.*)'", setting("ExecStopPost"))[1].replace("$$", "$")
    (tmp_path / "systemctl").symlink_to(shutil.which("echo"))
    only_the_fake = {"PATH": str(tmp_path), "EXIT_STATUS": str(status)}
    asked = subprocess.check_output(["/bin/sh", "-c", script], env=only_the_fake, text=True)
    assert ("poweroff" in asked) == (status == POWER_OFF_STATUS)


def test_an_sd_card_watches_for_the_file_that_the_game_leaves(tmp_path, monkeypatch):
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    ask_for_copy()
    (left,) = tmp_path.iterdir()
    for name in ("cabinet-refresh.path", "cabinet-refresh.service"):
        unit = (UNIT.with_name("card") / name).read_text()
        assert f"/run/{setting('RuntimeDirectory')}/{left.name}" in unit.replace("=", " ").split()


def test_the_scripts_have_the_copiers_figures():
    assert f"restart_status={RESTART_STATUS} " in (UNIT.parent / "card/cabinet-leave").read_text()
    assert f"COPY_SIZE=$(({SIZE >> 10} << 10))" in UNIT.with_name("image").read_text()


@needs_systemd
def test_systemd_knows_every_line_of_the_units(installed):
    verdict = analyze("verify", "--recursive-errors=no", installed)
    assert verdict.returncode == 0, verdict.stderr


@needs_systemd
def test_systemd_rates_the_services_exposure_at_most_one(installed):
    verdict = analyze("security", "--offline=true", "--threshold=10", installed)
    assert verdict.returncode == 0, verdict.stdout + verdict.stderr


@needs_systemd
def test_the_cards_units_need_nothing_that_the_card_masks(tmp_path):
    units = [file for file in UNIT.with_name("card").iterdir() if file.name.startswith("cabinet")]
    units = [UNIT, *(file for file in units if file.suffix)]
    for file in units:
        assert "\nDefaultDependencies=no\n" in file.read_text()  # or it needs sysinit.target
        commands = r"(?m)^(Exec\w+=)-?/usr\S+"
        (tmp_path / file.name).write_text(re.sub(commands, r"\1/bin/true", file.read_text()))
    verdict = analyze("verify", "--recursive-errors=no", *tmp_path.iterdir())
    assert verdict.returncode == 0, verdict.stderr
