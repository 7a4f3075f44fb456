"""Steps that copy a save to a USB stick, through the units and the rule that an SD card has.

The sticks are QEMU's, with real FAT on them. The boot partition is only a folder here: the emulated
Pi has the real one.
"""

import subprocess
from contextlib import contextmanager
from hashlib import sha256
from types import SimpleNamespace

from appliance.storage.ledger import Ledger
from tests.vm.machine import eventually
from tests.vm.rounds import finish_round, open_a_hand, running, status
from tests.vm.usb import with_sockets

SOURCE = "/home/pi/cabinet"
BOOT = "/boot/firmware"
UNITS = "/etc/systemd/system"
HOUSEHOLD = f"{SOURCE}/tests/storage/images/v3-full-household.eeprom"
TITLE = "THE DEN"


class Stick:
    def __init__(self, vm, name, label, kilobytes=8192):
        self._vm, self._name, self.path = vm, name, vm.folder / f"{name}.img"
        self.path.unlink(missing_ok=True)
        made = ["mkfs.vfat", "-C", "-n", label, self.path, str(kilobytes)]
        subprocess.run(made, check=True, capture_output=True)

    def files(self):
        listing = subprocess.run(["mdir", "-b", "-i", self.path, "::"], capture_output=True)
        return {line.removeprefix("::/") for line in listing.stdout.decode().splitlines()}

    def rounds(self):
        """Those that the player at the table has played, in the copy."""
        image = subprocess.check_output(["mcopy", "-i", self.path, "::cabinet.eeprom", "-"])
        return Ledger(SimpleNamespace(read=lambda: image)).saved.player.bank.rounds

    def digest(self):
        return sha256(self.path.read_bytes()).digest()

    def option(self, name):
        """What QEMU needs, to have it in at power-on."""
        drive = f"-drive if=none,id={name},format=raw,file={self.path}"
        return f"{drive} -device usb-storage,drive={name}"

    @contextmanager
    def plugged_in(self, is_read_only=False):
        name, file = self._name, {"driver": "file", "filename": str(self.path)}
        node = {"node-name": name, "read-only": is_read_only}
        self._vm.order("blockdev-add", driver="raw", file=file, **node)
        self._vm.order("device_add", driver="usb-storage", drive=name, id=name)
        yield
        self._vm.order("device_del", id=name)
        eventually(lambda: not self._vm.run("find /dev -name 'sd*'"), "the stick to go")
        self._vm.order("blockdev-del", **{"node-name": name})


def write_a_new_card(vm):
    """As Imager would leave it, apart from the wiring check."""
    vm.run(f"""
        set -e
        systemctl stop cabinet cabinet-refresh.path cabinet-refresh.service
        rm -f /var/lib/cabinet/* {BOOT}/cabinet.*
        cp /root/as-it-was/eeprom.lcd /var/lib/cabinet/; touch /var/lib/cabinet/eeprom.checked
        cp {SOURCE}/systemd/cabinet.conf {BOOT}/
    """)


@contextmanager
def as_an_sd_card(vm, player):
    with_sockets(vm, player)
    card = f"{SOURCE}/systemd/card"
    vm.run(f"""
        set -e
        cp -a /var/lib/cabinet /root/as-it-was
        install -m 644 -t {UNITS} {card}/cabinet-refresh.*
        install -D -m 644 -t {UNITS}/cabinet.service.d {card}/card.conf
        install -m 644 -t /etc/udev/rules.d {card}/90-cabinet-stick.rules
        install -t /usr/local/sbin {card}/cabinet-leave
        systemctl add-wants multi-user.target cabinet-refresh.path
        udevadm control --reload
    """)
    yield
    vm.run(f"""
        set -e
        systemctl stop cabinet cabinet-refresh.path cabinet-refresh.service
        rm -r {UNITS}/cabinet-refresh.* {UNITS}/*.wants/cabinet-refresh.path {BOOT}/cabinet.*
        rm -r {UNITS}/cabinet.service.d /etc/udev/rules.d/90-cabinet* /usr/local/sbin/cabinet-leave
        rm /var/lib/cabinet/*; cp -a /root/as-it-was/. /var/lib/cabinet; rm -r /root/as-it-was
    """)
    vm.shut_down()
    vm.has_usb = False
    player.power_on()
    running(vm, player)


def waits_for_the_copier(vm, trouble):
    """Until it has noted this about the stick, and has finished."""
    note = f"""grep -q '"trouble": {trouble}' /var/lib/cabinet/eeprom.copy-on-stick"""
    eventually(lambda: vm.attempt(note)[0] == 0, f"the stick's trouble to be {trouble}")
    eventually(lambda: vm.service("ActiveState", "cabinet-refresh") == "inactive", "the copier")


def plays_a_round(vm, player):
    before = status(vm)["meters"]["rounds"]
    open_a_hand(vm, player)
    finish_round(vm, player)
    assert status(vm)["meters"]["rounds"] > before


def plays_on_past_a_bad_stick(vm, player):
    daemon = vm.service("MainPID")
    troubles = {'"full"': (128, False), '"read-only"': (8192, True)}
    for trouble, (kilobytes, is_read_only) in troubles.items():
        with Stick(vm, "bad", "CABINET", kilobytes).plugged_in(is_read_only):
            waits_for_the_copier(vm, trouble)
            plays_a_round(vm, player)
        waits_for_the_copier(vm, '"absent"')
    with Stick(vm, "pulled", "CABINET").plugged_in():
        is_mounted = "grep -qs cabinet-stick /proc/[0-9]*/mounts"
        eventually(lambda: vm.attempt(is_mounted)[0] == 0, "the stick to be mounted")
    waits_for_the_copier(vm, '"absent"')
    plays_a_round(vm, player)
    assert vm.service("MainPID") == daemon


def a_household_and_its_title_move_to_a_new_card_by_a_stick_alone(vm, player):
    stick, other = Stick(vm, "ours", "CABINET"), Stick(vm, "other", "HOLIDAY")
    untouched = other.digest()
    with as_an_sd_card(vm, player):
        write_a_new_card(vm)
        vm.run(f"""
            sed -i 's/^#title = none/title = {TITLE}/' {BOOT}/cabinet.conf
            cp {HOUSEHOLD} {BOOT}/cabinet.eeprom; systemctl start cabinet cabinet-refresh.path
        """)
        player.sees("YOUR SAVE HAS MOVED")
        player.press("deal")
        player.sees("WHO IS PLAYING?")
        player.move("deal")
        plays_on_past_a_bad_stick(vm, player)
        with stick.plugged_in():
            waits_for_the_copier(vm, "null")
            plays_a_round(vm, player)
            rounds = status(vm)["meters"]["rounds"]
            eventually(lambda: stick.rounds() == rounds, "a copy, once the cabinet is idle")
            waits_for_the_copier(vm, "null")
        household, files = status(vm), stick.files()
        assert {"cabinet.eeprom", "cabinet.conf", "cabinet.eeprom.before-upgrade-1"} == files

        write_a_new_card(vm)
        vm.shut_down()
        vm.sticks = [other.option("other"), stick.option("ours")]
        player.power_on()
        vm.sticks = []
        player.sees("YOUR SAVE HAS MOVED")
        screen = player.screen
        assert status(vm) == household and len(household["players"]) == 8
        player.press("deal")
        player.sees("WHO IS PLAYING?")
        player.move("deal")
        player.sees(TITLE)
        waits_for_the_copier(vm, "null")
        vm.run("test -e /var/lib/cabinet/eeprom.before-upgrade-1")
        assert vm.run("ls /dev/sd?").split() == ["/dev/sda", "/dev/sdb"]
        exposure = vm.run("systemd-analyze security --threshold=10 cabinet").splitlines()[-1]
    assert other.digest() == untouched
    return f"{screen}\nthe stick has {', '.join(sorted(files))}\n{exposure}"


STEPS = [a_household_and_its_title_move_to_a_new_card_by_a_stick_alone]
