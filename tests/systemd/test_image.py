"""The image builder and the release, on small bases made here. tests/vm/pi boots a full one."""

import lzma
import os
import re
import shutil
import subprocess
from hashlib import sha256
from pathlib import Path

import pytest

from tests.sweeps import sweep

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
    (folder / "base").write_bytes(bytes(12 * MIB))
    run("sfdisk", "base", input=f"1MiB,1MiB,c\n2MiB,8MiB,83\n{table}", text=True)
    run("mformat", "-i", "base@@1M", "-T", "2048", "-h", "2", "-s", "32")
    for name in boot_files:
        run("mcopy", "-i", "base@@1M", "-", f"::{name}", input=b"text")
    run("mke2fs", "-t", "ext4", "-d", "files", "-E", f"offset={2 * MIB}", "base", "8M")
    return (folder / "base").read_bytes()


def without_a_superblock(image):
    return image[: 2 * MIB] + bytes(4096) + image[2 * MIB + 4096 :]


BASES = {
    "just a boot partition and a root": lambda _: b"a photograph",
    "does not hold just a boot": lambda folder: base_image(folder, table="10MiB,,83"),
    "xz cannot unpack it": lambda folder: lzma.compress(base_image(folder), preset=0)[:-40],
    "ends inside its root": lambda folder: base_image(folder)[: 3 * MIB],
    "no cmdline.txt": lambda folder: base_image(folder, boot_files=["config.txt"]),
    "faults in its root": lambda folder: without_a_superblock(base_image(folder)),
    "no Debian for ARM": lambda folder: base_image(folder, {"var/lib/dpkg/status": ""}),
    "has a desktop": lambda folder: base_image(folder, ARM | {"etc/rpi-issue": "pi-gen, stage4"}),
    "too old": base_image,
}


@sweep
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


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


def working_base(folder, apt="true", files=ARM):
    """Its shell is the host's, and its apt is a line of that."""
    root = folder / "files"
    libraries = re.findall(r"/\S+", subprocess.check_output(["ldd", "/bin/sh"], text=True))
    for file in ["/bin/sh", *libraries]:
        (root / file[1:]).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, root / file[1:])
    places = """boot/firmware tmp run proc dev var/lib/apt/lists var/cache/apt etc/systemd/system
        usr/local/sbin usr/lib/blackjack-cabinet"""
    for place in places.split():
        (root / place).mkdir(parents=True, exist_ok=True)
    script(root / "bin/true", "")
    script(root / "bin/apt-get", apt)
    return base_image(folder, files)


@pytest.fixture
def run(tmp_path):
    """Runs a copy of a script, with a package that needs no network and `bin` first on the path."""
    shutil.copytree(SYSTEMD, tmp_path / "systemd")
    package = 'mkdir -p "$1"; echo "$1/game_1_all.deb" | tee "$1/game_1_all.deb"'
    script(tmp_path / "systemd/package", package)
    ours = {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}", "XZ_OPT": "-0"}
    return lambda name, word: subprocess.run(
        [tmp_path / "systemd" / name, word], capture_output=True, text=True, env=os.environ | ours
    )


@sweep
@pytest.mark.parametrize(
    ("machine", "page", "programs_run", "remedy"),
    [
        ("x86_64", 4096, False, "qemu-user-static, or qemu-user-binfmt"),
        ("aarch64", 4096, False, "Use the 64-bit"),
        ("aarch64", 16384, True, "Use the 64-bit"),
        ("aarch64", 4096, True, ""),
    ],
    ids=["a PC with no emulator", "a Mac", "a Pi 5", "a Pi 4"],
)
def test_each_kind_of_build_machine_gets_its_own_remedy(
    tmp_path, run, machine, page, programs_run, remedy
):
    working_base(tmp_path, files=ARM if programs_run else ARM | {"bin/true": "#!/missing"})
    script(tmp_path / "bin/uname", f'[ "$1" = -m ] && echo {machine} || echo Linux')
    script(tmp_path / "bin/getconf", f"echo {page}")
    result = run("image", tmp_path / "base")
    assert remedy in result.stderr and result.returncode == bool(remedy)


@sweep
@pytest.mark.parametrize(("failing", "status"), [("update", 0), ("install", 1)])
def test_a_source_that_apt_rejects_matters_only_if_it_is_needed(tmp_path, run, failing, status):
    working_base(tmp_path, apt=f"[ $1 != {failing} ]")
    assert run("image", tmp_path / "base").returncode == status


def test_the_pis_preloaded_library_is_off_for_the_build_and_kept_for_the_card(tmp_path, run):
    working_base(tmp_path, files=ARM | {"etc/ld.so.preload": "/libarmmem.so"})
    result = run("image", tmp_path / "base")
    assert result.returncode == 0 and "libarmmem" not in result.stderr
    root = f"{tmp_path}/dist/game_1.img?offset={2 * MIB}"
    kept = subprocess.check_output(["debugfs", "-R", "cat /etc/ld.so.preload", root])
    assert kept == b"/libarmmem.so"


@pytest.fixture
def download(tmp_path):
    """A packed base, with its checksum beside it as Raspberry Pi publishes it."""
    file = tmp_path / "lite.img.xz"
    file.write_bytes(lzma.compress(working_base(tmp_path), preset=0))
    digest = sha256(file.read_bytes()).hexdigest()
    Path(f"{file}.sha256").write_text(f"{digest}  {file.name}\n")
    return file


@sweep
def test_a_release_is_the_packed_image_the_package_and_their_checksums(tmp_path, run, download):
    result = run("release", download.as_uri())
    assert result.returncode == 0, result.stderr
    files = {file.name: file.read_bytes() for file in (tmp_path / "dist/release").iterdir()}
    sums = dict(line.split()[::-1] for line in files.pop("SHA256SUMS").decode().splitlines())
    assert sums == {name: sha256(content).hexdigest() for name, content in files.items()}
    assert set(files) == {"game_1.img.xz", "game_1_all.deb", "BASE.txt"}
    assert download.name in files["BASE.txt"].decode()
    assert b"No report yet." in lzma.LZMADecompressor().decompress(files["game_1.img.xz"], 2 * MIB)


@sweep
@pytest.mark.parametrize("checksum", [f"{'0' * 64}  lite.img.xz\n", "<html>", "", None])
def test_a_base_that_cannot_be_verified_is_not_released(tmp_path, run, download, checksum):
    Path(f"{download}.sha256").unlink()
    if checksum is not None:
        Path(f"{download}.sha256").write_text(checksum)
    result = run("release", download.as_uri())
    assert result.returncode == 1 and "checksum" in result.stderr
    assert not list(tmp_path.glob("dist/*"))
