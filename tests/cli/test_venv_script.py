"""scripts/venv, with stand-ins for the machine's programs."""

import shutil
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "scripts" / "venv"
TOO_OLD = "exit 1"
NEW_ENOUGH = '[ "$1" = -c ] || { echo "$0 $*"; exit 1; }'  # stops before anything is installed


@pytest.fixture
def set_up(tmp_path):
    def set_up(programs):
        folder = tmp_path / "my programs"
        folder.mkdir()
        for name in ("dirname", "cksum", "cat"):
            (folder / name).symlink_to(shutil.which(name))
        for name, text in ({"uname": "echo Linux"} | programs).items():
            (folder / name).write_text(f"#!/bin/sh\n{text}\n")
            (folder / name).chmod(0o755)
        (tmp_path / "setup.cfg").touch()
        (tmp_path / "scripts").mkdir()
        script = shutil.copy(SCRIPT, tmp_path / "scripts")
        return subprocess.run(script, env={"PATH": str(folder)}, capture_output=True, text=True)

    return set_up


@pytest.mark.parametrize("name", ["python", "python3.11", "python3.14", "python3.27"])
def test_any_python_from_3_11_will_do(set_up, name):
    result = set_up({"python3": TOO_OLD, "python3.10": TOO_OLD, name: NEW_ENOUGH})
    assert f"/{name} -m venv" in result.stdout


def test_an_old_python_gets_a_clear_error(set_up):
    assert "3.11 or later" in set_up({"python3": TOO_OLD}).stderr


def test_git_bash_on_windows_gets_a_clear_error(set_up):
    assert "WSL" in set_up({"uname": "echo MINGW64_NT-10.0", "python3": NEW_ENOUGH}).stderr
