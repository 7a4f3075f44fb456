"""One cabinet's life, from install to purge. Any step after the first two can be left out."""

import sys
import time
from hashlib import sha256
from pathlib import Path
from statistics import median

from tests.vm import idle, screens, sound, sticks, usb
from tests.vm.machine import Machine, eventually
from tests.vm.player import LINE, Player
from tests.vm.rounds import as_user, finish_round, open_a_hand, running, status
from tests.vm.steps import OverBudget, chosen, take

CLONE = "/home/pi/cabinet"
LIBRARY = "/usr/lib/blackjack-cabinet"
LOGIN = "getty@tty1"
STEPS = []


def step(function):
    STEPS.append(function)
    return function


def install(*words, clone=CLONE):
    return as_user(f"cd {clone} && sudo systemd/install {' '.join(words)}")


def finds_the_hand(vm, player, hand):
    screen, lit, facts = hand
    player.sees(screen)
    eventually(lambda: player.lit == lit, "the same lamps")
    unpriced = {"sitting": None}  # its edge follows the settings, which a step may have changed
    assert status(vm) | unpriced == facts | unpriced


def sees_the_saved_game_in_colour(vm):
    painter = f"PYTHONPATH={LIBRARY} python3 -B /usr/local/lib/bench/expected-pictures.py"
    expected = vm.run(painter).split()

    def matches():
        time.sleep(0.5)  # dumps would starve the guest
        return sha256(vm.screendump()).hexdigest() in expected

    eventually(matches, f"the painter's picture, in place of {vm.folder}/screen.ppm")
    return matches


@step
def the_installer_runs_and_asks_for_a_reboot(vm, player):
    player.power_on()
    said = vm.run(install())
    assert "A reboot is needed" in said, said
    assert not vm.run(f"find {CLONE} ! -user pi"), "root's files are left in the clone"
    assert vm.run(f"ls {LIBRARY}/appliance/__pycache__/daemon.*.pyc")
    vm.shut_down()


@step
def the_welcome_screen_comes_up_once_the_lcd_is_confirmed(vm, player):
    player.power_on()
    player.confirms_the_lcd()
    player.sees("PRESS DEAL")
    player.sees("BANK 500")
    running(vm, player)
    assert "deal" in player.lit
    assert vm.service("NRestarts") == "0"
    assert vm.run(f"stat -c %U /proc/{vm.service('MainPID')}") == "cabinet"
    ready = int(vm.service("ActiveEnterTimestampMonotonic")) / 1e6
    return f"ready {ready:.1f} s after the kernel started\n{player.screen}"


@step
def the_package_is_the_same_wherever_it_is_built(vm, player):
    built = vm.run(as_user(f"umask 077; {CLONE}/systemd/package /tmp/built"))
    vm.run(f"cmp {built} /srv/blackjack-cabinet_*.deb")


@step
def the_sandbox_is_tight(vm, player):
    report = vm.run("systemd-analyze security --threshold=10 cabinet")
    return report.splitlines()[-1]


@step
def a_round_is_played(vm, player):
    open_a_hand(vm, player)
    finish_round(vm, player)
    facts = status(vm)
    assert facts["meters"]["rounds"] == len(facts["recall"]) > 0
    assert facts["bank"] == 500 + sum(played["net"] for played in facts["recall"])
    player.sees(f"BANK {facts['bank']}")
    return player.screen


@step
def the_coach_answers_inside_the_sandbox(vm, player):
    open_a_hand(vm, player)
    while "INSURE" in player.screen:  # which needs no NumPy
        player.move("deal")
        open_a_hand(vm, player)
    player.move("hint")
    player.sees("HINT: ")
    screen = player.screen
    finish_round(vm, player)
    return screen


@step
def a_power_cut_keeps_the_hand(vm, player):
    hand = open_a_hand(vm, player)
    vm.pull_the_plug()
    player.power_on()
    finds_the_hand(vm, player, hand)
    return player.screen


@step
def the_watchdog_revives_a_frozen_daemon(vm, player):
    hand, frozen = open_a_hand(vm, player), vm.service("MainPID")
    start = time.monotonic()
    vm.run(f"kill -STOP {frozen}")
    eventually(lambda: vm.service("MainPID") not in ("0", frozen), "a new daemon")
    running(vm, player)
    took = time.monotonic() - start
    assert "Watchdog timeout" in vm.run("journalctl --boot --unit cabinet")
    finds_the_hand(vm, player, hand)
    finish_round(vm, player)
    return f"back in {took:.0f} s"


@step
def the_watchdog_spares_a_healthy_daemon(vm, player):
    before = vm.service("MainPID")
    vm.run(f"sleep {vm.service('WatchdogUSec')} 3s")
    assert vm.service("MainPID") == before


@step
def status_and_doctor_work_for_an_ordinary_user(vm, player):
    assert "/var/lib/cabinet/eeprom" in vm.run("runuser -u nobody -- cabinet status")
    report = vm.run(as_user("cabinet doctor"))
    vm.run("cabinet status; cabinet doctor")
    assert not vm.run("find /var/lib/cabinet ! -user cabinet")
    return report


@step
def sigterm_darkens_the_lamps_and_says_goodbye(vm, player):
    assert player.lit
    vm.run("systemctl stop cabinet")
    player.sees("GOODBYE")
    assert not player.lit
    assert vm.service("Result") == "success"
    vm.run("systemctl start cabinet")


@step
def idle_cpu_is_no_higher_than_stock_buttons(vm, player):
    daemon, stock = idle.measure(vm)
    report = "\n".join(
        f"{name}: {median(turns):.2f}% of a core ({min(turns):.2f} to {max(turns):.2f})"
        for name, turns in (("the daemon", daemon), ("eight stock Buttons", stock))
    )
    if median(daemon) > median(stock):
        raise OverBudget(report)
    return report


@step
def bad_settings_are_named_and_retried_until_mended(vm, player):
    finish_round(vm, player)
    vm.run("sed -i 's/^#decks = 6/decks = 99/' /etc/cabinet.conf")
    line = vm.run("sed -n '/^decks/=' /etc/cabinet.conf")
    assert vm.attempt("systemctl restart cabinet")[0] != 0
    player.sees(f"line {line}")
    screen = player.screen
    # By default systemd gives up after five starts.
    for count in range(6):
        eventually(lambda count=count: int(vm.service("NRestarts")) > count, "another restart")
    vm.run("sed -i 's/^decks = 99/#decks = 6/' /etc/cabinet.conf")
    player.sees("PRESS DEAL")
    return screen


@step
def an_upgrade_keeps_settings_bank_and_hand(vm, player):
    hand = open_a_hand(vm, player)
    vm.run("sed -i 's/^#decks = 6/decks = 2/' /etc/cabinet.conf")
    vm.run(f"sed -i 's/^__version__.*/__version__ = \"99\"/' {CLONE}/appliance/__init__.py")
    said = vm.run(install())
    assert "is running" in said and "No reboot" in said, said
    assert vm.run(as_user("cabinet --version")) == "cabinet 99"
    assert "decks = 2" in vm.run(as_user("cabinet config"))
    finds_the_hand(vm, player, hand)


@step
def a_failed_upgrade_leaves_the_old_release_working(vm, player):
    hand = open_a_hand(vm, player)
    installed = "cabinet --version; systemctl cat cabinet; systemctl is-enabled cabinet"
    before = vm.run(installed)
    for damage, complaint in (
        ("echo 'not Python' >appliance/daemon.py", "does not load"),
        ("sed -i 's/cabinet run$/& --nonsense/' systemd/cabinet.service", "does not start"),
    ):
        vm.run(f"rm -rf /tmp/broken; cp -a {CLONE} /tmp/broken; cd /tmp/broken; {damage}")
        failed, said = vm.attempt(install(clone="/tmp/broken"))
        assert failed and complaint in said, said
        assert vm.run(installed) == before
        assert vm.service("ActiveState") == "active"
        finds_the_hand(vm, player, hand)


@step
def the_package_frees_the_serial_port_and_the_service_talks_on_it(vm, player):
    vm.run(
        "ln -s ttyS1 /dev/serial0; sed -i 's|^#port = none|port = /dev/serial0|' /etc/cabinet.conf"
    )
    said = vm.run("dpkg-reconfigure blackjack-cabinet")
    assert "before the serial terminal can work" in said, said
    eventually(lambda: "Keys: " in vm.uart.read_text(), "the account on the UART")
    assert "9600 baud" in vm.run("cabinet doctor")
    vm.run("sed -i '/^port = /d' /etc/cabinet.conf")
    return vm.uart.read_text().strip()


@step
def lgpio_takes_the_piezos_tunes_and_leaves_its_pin_low(vm, player):
    vm.run("sed -i 's/^#pin = none/pin = 4/' /etc/cabinet.conf; systemctl restart cabinet")
    open_a_hand(vm, player)
    finish_round(vm, player)
    level = f"cat {LINE}4/value"
    eventually(lambda: vm.run(level) == "0", "the piezo's pin to rest low")
    assert "piezo failed" not in vm.run("journalctl --boot --unit cabinet")
    assert "FAULT" not in vm.run("cabinet doctor")
    vm.run("sed -i '/^pin = /d' /etc/cabinet.conf")


@step
def the_colour_picture_is_exact_even_after_a_power_cut(vm, player):
    finish_round(vm, player)
    vm.shut_down()
    vm.has_screen, with_login = True, f"systemd.wants={LOGIN}.service"
    player.power_on(with_login)
    vm.run("sed -i '0,/^#device = none/s//device = auto/' /etc/cabinet.conf")
    assert "no right to a screen" in vm.attempt("cabinet doctor")[1]
    vm.run("dpkg-reconfigure blackjack-cabinet")
    assert "/dev/fb0 is 800x480 at 32 bits" in vm.run("cabinet doctor")
    exposure = the_sandbox_is_tight(vm, player)

    hand = open_a_hand(vm, player)
    sees_the_saved_game_in_colour(vm)
    vm.pull_the_plug()
    player.power_on(with_login)
    finds_the_hand(vm, player, hand)
    matches = sees_the_saved_game_in_colour(vm)
    assert vm.service("ActiveState", LOGIN) == "inactive"
    vm.run("echo 'The console must not draw this.' >/dev/tty1")
    assert matches()

    daemon, socket = vm.service("MainPID"), "/sys/class/drm/card0-Virtual-1/status"
    vm.run(f"echo off >{socket}")
    assert "No monitor" in vm.attempt("cabinet doctor")[1]
    eventually(lambda: not matches(), "the screen to be let go")
    vm.run(f"echo detect >{socket}")
    eventually(matches, "the picture on a monitor that is back")
    assert vm.service("MainPID") == daemon
    vm.run("systemctl stop cabinet; timeout 60 busybox chvt 2; systemctl start cabinet")
    eventually(lambda: "Another console" in vm.run("journalctl -b -u cabinet"), "it to give way")
    vm.run("timeout 60 busybox chvt 1")
    eventually(matches, "the picture on a console that is back")

    vm.run("sed -i 's/^device = auto/#device = none/' /etc/cabinet.conf")
    vm.run("dpkg-reconfigure blackjack-cabinet")
    vm.run("test ! -e /etc/systemd/system/cabinet.service.d")
    eventually(lambda: vm.service("ActiveState", LOGIN) == "active", "the login prompt")
    vm.has_screen = False
    return exposure


STEPS += screens.STEPS
STEPS += usb.STEPS
STEPS += sticks.STEPS
STEPS += sound.STEPS


@step
def a_full_card_stops_only_what_needs_room(vm, player):
    """With no room for a private /tmp, Bookworm gives the service a read-only one."""
    hand = open_a_hand(vm, player)
    fill = """
        for size in 1G 64M 4M 256K 16K 4K; do
            while fallocate -l $size $(mktemp /filler-XXXXXX); do :; done
        done 2>/dev/null; sync; ! mkdir /no-room
    """
    vm.run(f"systemctl stop cabinet; {fill}")
    vm.run("systemctl start cabinet")
    finds_the_hand(vm, player, hand)
    finish_round(vm, player)  # the image is written in place

    vm.run(f"systemctl stop cabinet; mv /var/lib/cabinet/eeprom /; {fill}")
    vm.run("systemctl start cabinet")
    player.sees("NO SPACE LEFT")
    screen = player.screen
    vm.run("rm /filler-*")
    player.sees("THE SAVE WAS DAMAGED")  # since it has been played, and its image has gone
    vm.run("systemctl stop cabinet; mv /eeprom /var/lib/cabinet/; systemctl start cabinet")
    return screen


@step
def the_menu_powers_the_machine_off(vm, player):
    finish_round(vm, player)
    player.move("menu")
    player.choose("POWER OFF")
    earlier = len(vm.console())
    player.hold("5")
    vm.wait_until_off()
    ending = vm.console()[earlier:]
    assert "reboot: Power down" in ending and "Starting cabinet" not in ending, ending
    return player.screen


@step
def late_devices_are_picked_up(vm, player):
    if vm.is_on:
        finish_round(vm, player)
        vm.shut_down()
    player.power_on("systemd.mask=bench-parts.service")
    eventually(lambda: int(vm.service("NRestarts")) > 0, "a retry")
    vm.run("/usr/local/lib/bench/fit-gpio")
    running(vm, player)
    daemon = vm.service("MainPID")
    vm.run("/usr/local/lib/bench/fit-i2c")
    player.sees("PRESS DEAL")
    assert vm.service("MainPID") == daemon


@step
def removing_keeps_settings_and_bank_and_purging_leaves_nothing(vm, player):
    running(vm, player)
    hand = open_a_hand(vm, player)
    vm.run(f"install -D -t /etc/systemd/system/cabinet.service.d {CLONE}/systemd/screen.conf")
    vm.run(install("--uninstall"))
    player.sees("GOODBYE")
    assert vm.service("LoadState") == "not-found"
    leftovers = "find /opt /etc /usr /var/lib -name '*cabinet*' ! -path '*/cabinet.service.d'"
    assert not vm.run(f"{leftovers} -path '/usr/*'")
    vm.run("apt-get install -y /srv/blackjack-cabinet_*.deb")
    finds_the_hand(vm, player, hand)
    vm.run("apt-get purge -y blackjack-cabinet")
    assert not vm.run(leftovers)


@step
def the_package_refuses_to_be_shadowed_by_an_old_unit(vm, player):
    if not vm.is_on:
        player.power_on()
    unit = "/etc/systemd/system/cabinet.service"
    vm.run("dpkg --purge blackjack-cabinet")
    vm.run(f"printf '[Service]\\nExecStart=/opt/cabinet/current/bin/cabinet run\\n' >{unit}")
    failed, said = vm.attempt("apt-get install -y /srv/blackjack-cabinet_*.deb")
    assert failed and "older cabinet's unit" in said, said
    vm.run(f"test ! -e {LIBRARY}")
    vm.run(f"rm {unit}; apt-get install -y /srv/blackjack-cabinet_*.deb")
    assert "/usr/bin/cabinet" in vm.service("ExecStart")


def main(folder, words):
    steps, vm = chosen(STEPS, 2, words), Machine(folder)
    print(f"QEMU with {vm.accelerator}; the guest's log is {folder}/console.log")
    return take(steps, vm, Player(vm))


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]), sys.argv[2:]) else 1)
