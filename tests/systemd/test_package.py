"""The .deb, built with a stand-in for pip. tests/vm installs the real one, and runs lintian."""

import configparser
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import webencodings

from appliance import __version__

ROOT = Path(__file__).parents[2]


def build(folder, umask, mode):
    for part in ("appliance", "systemd"):
        shutil.copytree(ROOT / part, folder / part, copy_function=shutil.copy)
    (folder / "appliance/daemon.py").chmod(mode)
    with zipfile.ZipFile(folder / "library-1.whl", "w") as wheel:
        wheel.writestr("library-1.dist-info/licenses/LICENSE", "The library's terms.")
        for module in Path(webencodings.__file__).parent.glob("*.py"):  # every command needs it
            wheel.write(module, f"webencodings/{module.name}")
    (folder / "python3").write_text(f"""#!/bin/sh
        [ "$2" = pip ] || exec {sys.executable} "$@"
        for last; do :; done; install -D -t "$last" {folder}/library-1.whl""")
    (folder / "python3").chmod(0o755)
    path = {"PATH": f"{folder}:{os.environ['PATH']}", "DPKG_DEB_COMPRESSOR_LEVEL": "0"}
    said = subprocess.check_output([folder / "systemd/package"], env=path, umask=umask, text=True)
    assert said == f"{folder}/dist/blackjack-cabinet_{__version__}_all.deb\n"
    return Path(said.strip())


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="no dpkg-deb")
def test_the_package_is_the_same_from_any_clone_and_runs_by_itself(tmp_path):
    package = build(tmp_path / "one", 0o022, 0o644)
    assert package.read_bytes() == build(tmp_path / "another", 0o077, 0o777).read_bytes()
    subprocess.run(["dpkg-deb", "--extract", package, tmp_path], check=True)
    assert "older cabinet" in subprocess.getoutput(f"dpkg-deb --info {package} preinst")
    usr = tmp_path / "usr"
    assert "The library's terms." in (usr / "share/doc/blackjack-cabinet/copyright").read_text()
    assert not list(usr.rglob("*.pyc")) and list(usr.rglob("page/*.html"))
    assert len(list(usr.rglob("fonts/*.ttf"))) == 2
    alone = [sys.executable, "-EsSB", usr / "bin/cabinet", "--version"]
    assert subprocess.check_output(alone, cwd=usr, text=True) == f"cabinet {__version__}\n"


def test_every_library_is_bundled_or_depended_on():
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg")
    needed = set(re.findall(r"(?m)^\w+", setup["options"]["install_requires"]))
    bundled = re.findall(r"(?m)^\w+", (ROOT / "systemd/debian/bundled.txt").read_text())
    debian = {"pillow": "pil", "pyserial": "serial"}
    packages = (ROOT / "systemd/packages").read_text().split()
    assert {f"python3-{debian.get(name, name)}" for name in needed - {*bundled}} <= {*packages}


@pytest.mark.parametrize("action", ["install", "upgrade"])
@pytest.mark.parametrize(
    ("command", "is_refused"),
    [("/opt/cabinet/current/bin/cabinet run", True), ("/usr/bin/cabinet run", False), ("", False)],
    ids=["an old unit", "the owner's copy of ours", "none"],
)
def test_the_package_refuses_to_install_where_an_old_unit_would_shadow_its_own(
    tmp_path, action, command, is_refused
):
    unit = tmp_path / "etc/systemd/system/cabinet.service"
    unit.parent.mkdir(parents=True)
    if command:
        unit.write_text(f"[Service]\nExecStart={command}\n")
    result = subprocess.run(
        ["sh", ROOT / "systemd/debian/preinst", action],
        env=os.environ | {"DPKG_ROOT": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stderr.count("\n")) == ((1, 1) if is_refused else (0, 0))
    assert ("systemctl disable --now cabinet" in result.stderr) == is_refused
