"""`cabinet doctor`: prints the result of each check."""

from argparse import Namespace

from appliance.cli.options import eeprom_of
from appliance.config.settings import load
from appliance.doctor.checks import examine
from appliance.doctor.finding import Verdict


def doctor(arguments: Namespace) -> int:
    settings = load(arguments.config, arguments.set, arguments.card)
    faults = 0
    for verdict, topic, text in examine(settings, eeprom_of(arguments, settings), arguments.card):
        print(f"{verdict:6}{topic:11}{text}", flush=True)
        if verdict is Verdict.FAULT:
            faults += 1
    print(f"\n{faults} to mend; start with the first." if faults else "\nNothing is wrong.")
    if settings.problems:
        return 2
    return 1 if faults else 0
