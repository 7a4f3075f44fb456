"""The image builder's refusals, of small bases made here. tests/vm/pi boots what it builds."""

import lzma
import os
import shutil
import subprocess
from pathlib import Path

import pytest

SYSTEMD = Path(__file__).parents[2] / "systemd"
MIB = 1 << 20
ARM = {"var/lib/dpkg/status": "Architecture: arm64\n"}


def can_mount():
    tools = all(map(shutil.which, ["sfdisk", "mformat", "mke2fs", "unshare"]))
    return tools and os.geteuid() == 0 and os.path.exists("/dev/loop-control")


pytestmark = pytest.mark.skipif(
    not can_mount(), reason="needs root, loop devices, fdisk and mtools"
)


def base_image(folder, root_files=ARM, boot_files=("cmdline.txt", "config.txt"), table=""):
    def run(*words, **options):
        subprocess.run(words, cwd=folder, check=True, capture_output=True, **options)

    for name, text in root_files.items():
        (folder / "files" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "files" / name).write_text(text)
    (folder / "base").write_bytes(bytes(6 * MIB))
    run("sfdisk", "base", input=f"1MiB,1MiB,c\n2MiB,2MiB,83\n{table}", text=True)
    run("mformat", "-i", "base@@1M", "-T", "2048", "-h", "2", "-s", "32")
    for name in boot_files:
        run("mcopy", "-i", "base@@1M", "-", f"::{name}", input=b"text")
    run("mke2fs", "-t", "ext4", "-d", "files", "-E", f"offset={2 * MIB}", "base", "2M")
    return (folder / "base").read_bytes()


def without_a_superblock(image):
    return image[: 2 * MIB] + bytes(4096) + image[2 * MIB + 4096 :]


BASES = {
    "just a boot partition and a root": lambda _: b"a photograph",
    "does not hold just a boot": lambda folder: base_image(folder, table="4MiB,,83"),
    "xz cannot unpack it": lambda folder: lzma.compress(base_image(folder), preset=0)[:-40],
    "ends inside its root": lambda folder: base_image(folder)[: 3 * MIB],
    "no cmdline.txt": lambda folder: base_image(folder, boot_files=["config.txt"]),
    "faults in its root": lambda folder: without_a_superblock(base_image(folder)),
    "no Debian for ARM": lambda folder: base_image(folder, {"var/lib/dpkg/status": ""}),
    "has a desktop": lambda folder: base_image(folder, ARM | {"etc/rpi-issue": "pi-gen, stage4"}),
    "too old": base_image,
}


@pytest.mark.parametrize("reason", BASES)
def test_a_wrong_or_damaged_base_is_refused_and_nothing_is_left(tmp_path, reason):
    shutil.copytree(SYSTEMD, tmp_path / "systemd")
    base = tmp_path / "Raspberry Pi (1).img"
    base.write_bytes(content := BASES[reason](tmp_path))
    result = subprocess.run([tmp_path / "systemd/image", base], capture_output=True, text=True)
    assert result.returncode == 1
    assert reason in result.stderr and result.stderr.count("\n") == 1
    assert base.read_bytes() == content
    assert not list((tmp_path / "dist").iterdir())
    assert str(tmp_path) not in subprocess.check_output(["losetup", "--list"], text=True)
