"""What `cabinet run` does without at first. A Pi Zero feels every module."""

import os
import subprocess
import sys
from fnmatch import filter as matching

import pytest

# The real command. It lists what is loaded as it goes on from STARTING, and as its keys light.
RUN = """
import os, sys, appliance.cli.run, appliance.hardware.systemd
appliance.cli.parser(for_run=True)
print(*sys.modules)
appliance.hardware.systemd.notify = lambda _: (print(*sys.modules, flush=True), os._exit(0))
from appliance.cli import main
main(["run", "--config=/dev/null", "--eeprom", sys.argv[1], "--set=lcd.address=none"])
"""
AFTER_STARTING = ["shutil", "dataclasses", "hashlib", "json", "gpiozero", "appliance.games*"]
AFTER_THE_FIRST_KEY = ["numpy", "PIL", "serial", "appliance.sound*", "appliance.hardware.speaker"]


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    said = subprocess.check_output(
        [sys.executable, "-c", RUN, tmp_path_factory.mktemp("start") / "eeprom"],
        env=os.environ | {"GPIOZERO_PIN_FACTORY": "mock"},
        text=True,
        timeout=60,
    )
    return [line.split() for line in said.splitlines()]


def among(modules, patterns):
    return [module for pattern in patterns for module in matching(modules, pattern)]


def test_the_first_text_waits_for_no_game_and_no_pins(loaded):
    assert "appliance.hardware.lcd.display" in loaded[0]
    assert among(loaded[0], AFTER_STARTING) == []


def test_the_first_key_waits_for_no_library_that_it_does_not_use(loaded):
    assert "appliance.games" in loaded[1]
    assert among(loaded[1], AFTER_THE_FIRST_KEY) == []
