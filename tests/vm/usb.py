"""Steps that play through the sandboxed service on a keyboard, a tablet and a joystick."""

import time
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

from appliance.panel.calibration import TARGETS
from tests.vm.machine import eventually
from tests.vm.rounds import finish_round, open_a_hand, running, status

SETTINGS = "/etc/cabinet.conf"
SHARED = "/usr/share/blackjack-cabinet"
TYPED = {"hint": "h", "menu": "m", "deal": "ret"}
SPOTS = {"1": (195, 456), "2": (303, 456), "menu": (34, 456), "deal": (744, 456)}  # at 800x480
SPOTS |= {"GAMES": (200, 217), "POKER": (200, 150)}  # rows of the first menu, and of the games
LONGEST_AXIS = 0x7FFF
# The kit's buttons are in no order.
SOCKETS = {"1": 7, "2": 0, "3": 11, "4": 2, "5": 5, "hint": 9, "menu": 1, "deal": 4}


def send(vm, *events):
    vm.order("input-send-event", events=[{"type": kind, "data": data} for kind, data in events])


def type_key(vm, key):
    for down in (True, False):
        send(vm, ("key", {"down": down, "key": {"type": "qcode", "data": TYPED.get(key, key)}}))
        time.sleep(0.1)


def touch(vm, key):
    x, y = SPOTS[key]
    touch_at(vm, x / 800, y / 480)


def touch_at(vm, across, down):
    shares = {"x": across, "y": down}
    send(vm, *(("abs", {"axis": a, "value": int(s * LONGEST_AXIS)}) for a, s in shares.items()))
    for is_down in (True, False):
        send(vm, ("btn", {"down": is_down, "button": "left"}))
        time.sleep(0.1)


def push(vm, key, seconds=0.1):
    button = SOCKETS[key]
    vm.run(f"(echo {button} 1; sleep {seconds}; echo {button} 0) >/run/joystick")


def with_sockets(vm, player):
    if not (vm.has_usb and vm.is_on):
        if vm.is_on:
            vm.shut_down()
        vm.has_screen = vm.has_usb = True
        player.power_on()
        vm.has_screen = False
    running(vm, player)
    finish_round(vm, player)


def waits_for_the_service_to_open(vm, name):
    nodes = f"$(dirname $(grep -l '{name}' /sys/class/input/*/name))/event*"
    held = f"ls -l /proc/{vm.service('MainPID')}/fd | grep -w $(basename {nodes})"
    eventually(lambda: vm.attempt(held)[0] == 0, f"the service to open the {name}")


@contextmanager
def allowed(vm, player):
    """The settings ask for input and a screen, and afterwards no longer do."""
    with_sockets(vm, player)
    vm.run(f"sed -i 's/^#device = none/device = auto/' {SETTINGS}")
    assert "no right to input" in vm.attempt("cabinet doctor")[1]
    vm.run("dpkg-reconfigure blackjack-cabinet")
    yield
    vm.run(f"sed -i 's/^device = auto/#device = none/' {SETTINGS}")
    vm.run("dpkg-reconfigure blackjack-cabinet; test ! -e /etc/systemd/system/cabinet.service.d")


@contextmanager
def plugged_in(vm, driver, name):
    vm.order("device_add", driver=driver, id=driver)
    waits_for_the_service_to_open(vm, name)
    yield
    vm.order("device_del", id=driver)


def plays_a_round(vm, player, press):
    """With the same eyes, and another finger."""
    before = status(vm)["meters"]["rounds"]
    with patch.object(player, "press", partial(press, vm)):
        open_a_hand(vm, player)
        finish_round(vm, player)
    assert status(vm)["meters"]["rounds"] > before


def types_a_name(vm, player):
    """With the letters that are otherwise HINT, MENU and DEAL. Then the guest sits down again."""
    with patch.object(player, "press", partial(type_key, vm)):
        player.move("menu")
        player.move("deal")
        type_key(vm, "down")
        player.sees(">NEW PLAYER")
        player.move("deal")
        for key in ("a", "h", "m", "x", "backspace", "e", "d"):
            type_key(vm, key)
        player.sees("A H M E[D]")
        player.move("deal")
        assert status(vm)["player"] == "AHMED"
        player.move("menu")
        player.choose("PLAYERS")
        player.choose("DELETE A PLAYER")
        player.choose("AHMED")
    player.hold("5")
    player.sees("WHO IS PLAYING?")
    player.release("5")
    player.choose("GUEST")


def checks_the_touch_screen(vm, player):
    touch(vm, "deal")
    for number, spot in enumerate(TARGETS, 1):
        player.sees(f"{number} of 3")
        time.sleep(1)
        touch_at(vm, *spot)
    eventually(lambda: "deal" in player.lit, "the table")
    time.sleep(1)


def chooses_poker_by_its_row(vm, player):
    with patch.object(player, "press", partial(touch, vm)):
        player.move("menu")
    for row, then in (("GAMES", ">POKER"), ("POKER", "PRESS DEAL")):
        time.sleep(2)  # the LCD is drawn before the picture
        touch(vm, row)
        player.sees(then)
    assert status(vm)["game"] == "poker"
    player.move("menu")
    player.choose("GAMES")
    player.choose("BLACKJACK")


def learns_a_joystick(vm, player):
    vm.run("modprobe uinput; mkfifo /run/joystick")
    vm.run("systemd-run --unit joystick python3 /usr/local/lib/bench/joystick.py")
    waits_for_the_service_to_open(vm, "Generic USB Joystick")
    push(vm, "4", seconds=3)
    for number, key in enumerate(SOCKETS, 1):
        player.sees(f"BUTTON {number} OF 8")
        push(vm, key)
    player.sees("BUTTONS LEARNT")


def rounds_are_played_on_a_usb_keyboard_a_tablet_and_a_learnt_joystick(vm, player):
    with allowed(vm, player):
        with plugged_in(vm, "usb-kbd", "QEMU USB Keyboard"):
            console = vm.run("cksum /dev/vcs1")
            plays_a_round(vm, player, type_key)
            types_a_name(vm, player)
            assert vm.run("cksum /dev/vcs1") == console, "the console has echoed the keys"
        with plugged_in(vm, "usb-tablet", "QEMU USB Tablet"):
            checks_the_touch_screen(vm, player)
            plays_a_round(vm, player, touch)
            chooses_poker_by_its_row(vm, player)
        learns_a_joystick(vm, player)
        vm.run("systemctl restart cabinet")  # it is remembered
        waits_for_the_service_to_open(vm, "Generic USB Joystick")
        plays_a_round(vm, player, push)
        report = vm.run("cabinet doctor | grep ' input '")
        assert "has had its buttons learnt" in report, report
        vm.run("systemctl stop joystick")
        assert vm.service("NRestarts") == "0"
        exposure = vm.run("systemd-analyze security --threshold=10 cabinet").splitlines()[-1]
    return f"{report}\n{exposure}"


def a_card_with_no_lcd_deals_on_a_usb_keyboard_and_obeys_the_power_button(vm, player):
    with_sockets(vm, player)
    drop_ins = "/run/systemd/system/cabinet.service.d"
    command = "/usr/bin/cabinet run --card /run/card --set lcd.bus=9"
    vm.run(f"""
        mkdir /run/card; install -D -t {drop_ins} {SHARED}/screen.conf {SHARED}/input.conf
        printf '[Service]\\nExecStart=\\nExecStart={command}\\n' >{drop_ins}/card.conf
        systemctl mask --runtime --now systemd-logind
        systemctl daemon-reload; systemctl restart cabinet
    """)
    with plugged_in(vm, "usb-kbd", "QEMU USB Keyboard"):
        before = status(vm)["meters"]
        eventually(lambda: type_key(vm, "deal") or status(vm)["meters"] != before, "a deal")
    vm.order("system_powerdown")
    vm.wait_until_off()
    vm.has_usb = False
    player.power_on()
    running(vm, player)


STEPS = [
    rounds_are_played_on_a_usb_keyboard_a_tablet_and_a_learnt_joystick,
    a_card_with_no_lcd_deals_on_a_usb_keyboard_and_obeys_the_power_button,
]
