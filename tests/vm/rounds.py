"""What many steps do: wait for the service, ask it for its status, and play."""

import json
import shlex

from tests.vm.machine import eventually


def as_user(command):
    return f"runuser --login pi --command {shlex.quote(command)}"


def status(vm):
    return json.loads(vm.run(as_user("cabinet status --json")))


def running(vm, player):
    if not vm.is_on:
        player.power_on()
    eventually(lambda: vm.service("ActiveState") == "active", "READY=1")


def finish_round(vm, player):
    while status(vm)["in_round"]:
        player.move("deal" if "INSURE" in player.screen else "2")


def open_a_hand(vm, player):
    """Deal until a round needs the player: a blackjack ends one at once."""
    while not status(vm)["in_round"]:
        player.move("deal")
    return player.screen, player.lit, status(vm)
