"""Running a proof's steps in order, and saying how each went."""

import sys
import time


class OverBudget(Exception):
    """A figure is too high. The run fails, but the later steps still mean something."""


def chosen(steps, always, words):
    """With words, only the first `always` steps and those that have one in their names."""
    for word in words:
        if not any(word in one.__name__ for one in steps):
            sys.exit(f"No step has {word!r} in its name.")
    named = [one for one in steps[always:] if any(word in one.__name__ for word in words or [""])]
    return steps[:always] + named


def take(steps, machine, player):
    """Whether all of them passed."""
    passed = 0
    try:
        for function in steps:
            print(function.__name__.replace("_", " "), end=" ... ")
            start = time.monotonic()
            try:
                verdict, report = "ok", function(machine, player) or ""
                passed += 1
            except OverBudget as figures:
                verdict, report = "FAILED", str(figures)
            print(f"{verdict} ({time.monotonic() - start:.0f} s)")
            for line in report.splitlines():
                print(f"    {line}")
    except Exception:
        print(f"FAILED, with this on the LCD:\n{player.screen}")
        raise
    finally:
        machine.pull_the_plug()
    print(f"{passed} of {len(steps)} steps passed.")
    return passed == len(steps)
