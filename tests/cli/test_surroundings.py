"""Commands that are run with odd streams, files and systems."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def shell(words):
    line = f'"{sys.executable}" -m appliance {words} --config /dev/null'
    return subprocess.run(line, shell=True, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize("words", ["status", "rng strong --raw"])
def test_closed_output_gets_a_clear_error(words):
    result = shell(f"{words} >&-")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "output is closed" in result.stderr


def test_the_daemon_needs_no_output():
    assert "`cabinet play`" in shell("run >&-").stderr


def test_a_simulation_needs_no_error_stream():
    assert "seed" in shell("simulate poker --rounds 2 2>&-").stdout


def test_settings_may_come_down_a_pipe(command):
    reader, writer = os.pipe()
    os.write(writer, b"[blackjack]\ndecks = 2")
    os.close(writer)
    assert "decks = 2" in command("config", "--config", f"/dev/fd/{reader}").out
    os.close(reader)


@pytest.mark.parametrize("seed", ["9" * 5000, "0x" + "f" * 5000], ids=["decimal", "hex"])
def test_a_huge_seed_gets_a_clear_error(command, seed):
    result = command("simulate", "poker", "--rounds=2", "--seed", seed)
    assert (result.status, "4,300 digits" in result.err, len(result.err) < 500) == (2, True, True)


def test_running_on_windows_gets_a_clear_error():
    script = (
        "import sys; sys.modules.update(fcntl=None, termios=None)\n"
        "from appliance.cli import main; sys.exit(main(['play']))"
    )
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True)
    assert (result.returncode, result.stderr.count(b"\n"), b"WSL" in result.stderr) == (1, 1, True)


def test_an_accent_is_printed_under_an_ascii_locale():
    words = [sys.executable, "-m", "appliance", "config", "--config=/dev/null"]
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    said = subprocess.check_output([*words, "--set=cabinet.title=José"], cwd=ROOT, env=ascii_only)
    assert "title = José" in said.decode()
