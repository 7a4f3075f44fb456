"""The installer's refusals. Its PATH holds only fakes, so it cannot change this machine."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
INSTALL = ROOT / "systemd" / "install"
PI = {"id": "echo 0", "raspi-config": "", "findmnt": "echo ext4"}


@pytest.fixture
def install(tmp_path):
    def run(fakes, *words):
        for name, script in fakes.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o755)
        return subprocess.run(
            [INSTALL, *words], env={"PATH": str(tmp_path)}, capture_output=True, text=True
        )

    return run


@pytest.mark.parametrize("words", [[], ["--uninstall"]])
@pytest.mark.parametrize(
    ("machine", "remedy"),
    [
        (PI | {"id": "echo 1000"}, "sudo"),
        ({"id": "echo 0"}, "./play"),
        (PI | {"findmnt": "echo overlay"}, "unlock"),
        (PI | {"python3": "exit 1"}, "Bookworm"),
    ],
)
def test_the_wrong_machine_is_refused_with_a_remedy(install, machine, remedy, words):
    result = install(machine, *words)
    assert result.returncode == 1
    assert remedy in result.stderr


@pytest.mark.parametrize("words", [["--unistall"], ["--uninstall", "now"], [""]])
def test_a_mistyped_argument_gets_the_usage(install, words):
    result = install({}, *words)
    assert result.returncode == 2
    assert result.stderr.startswith("usage:")


@pytest.mark.skipif(not shutil.which("shellcheck"), reason="no shellcheck")
def test_the_scripts_pass_shellcheck():
    files = filter(Path.is_file, [*INSTALL.parent.rglob("*"), *(ROOT / "tests/vm").rglob("*")])
    shells = (b"#!/bin/sh", b"#!/usr/bin/env bash", b"# shellcheck")
    scripts = [file for file in files if file.read_bytes().startswith(shells)]
    verdict = subprocess.run(["shellcheck", *scripts], cwd=ROOT, capture_output=True, text=True)
    assert verdict.returncode == 0, verdict.stdout
