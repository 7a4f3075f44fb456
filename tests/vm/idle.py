"""Idle CPU: the daemon against eight stock gpiozero Buttons on spare pins.

An emulator's speed drifts with its host's load, so the two take short turns, each while the
other is paused.
"""

from appliance.hardware.wiring import BUTTON_PINS, LAMP_PINS

TURNS = 9
WINDOW = 2  # seconds; well short of the watchdog's period
SPARE_PINS = [
    pin for pin in range(4, 28) if pin not in (*BUTTON_PINS.values(), *LAMP_PINS.values())
]
STOCK = (
    "systemd-run --quiet --unit stock --service-type notify --working-directory /tmp "
    "--property NotifyAccess=all --setenv PYTHONPATH=/usr/lib/blackjack-cabinet python3 "
    "/usr/local/lib/bench/stock-buttons.py " + " ".join(map(str, SPARE_PINS[:8]))
)


def percent(machine, unit, paused):
    """The share of one core that a unit's whole control group uses."""
    group = "/sys/fs/cgroup/system.slice/{}.service".format
    sample = f"read _ used <{group(unit)}/cpu.stat; read now _ </proc/uptime; echo $used $now"
    freeze = f"{group(paused)}/cgroup.freeze"
    output = machine.run(f"echo 1 >{freeze}; {sample}; sleep {WINDOW}; {sample}; echo 0 >{freeze}")
    used, start, used_later, end = map(float, output.split())
    return 100 * (used_later - used) / 1e6 / (end - start)


def measure(machine):
    daemon, stock = [], []
    machine.run(STOCK)
    for _ in range(TURNS):
        daemon.append(percent(machine, "cabinet", paused="stock"))
        stock.append(percent(machine, "stock", paused="cabinet"))
    machine.run("systemctl stop stock")
    return daemon, stock
