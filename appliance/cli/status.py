"""`cabinet status` and `cabinet config`, which only read and print the save and the settings."""

import json
import sys
from argparse import Namespace

from appliance.cli.facts import facts_of
from appliance.cli.options import eeprom_of, settings_of
from appliance.config.card_files import find_misnamed_files
from appliance.model.saved import Saved
from appliance.panel.fault import Fault
from appliance.storage.image_file import ImageFile
from appliance.storage.ledger import Ledger
from appliance.storage.notes import PLAYED, Notes


def config(arguments: Namespace) -> None:
    for stray in find_misnamed_files(arguments.card) if arguments.card else ():
        print(f"cabinet: {stray.advice}", file=sys.stderr)
    print(settings_of(arguments).as_file(), end="")


def status(arguments: Namespace) -> None:
    settings = settings_of(arguments)
    path = eeprom_of(arguments, settings)
    ledger = Ledger(ImageFile(path))
    if ledger.damage and not ledger.saved:
        raise Fault(
            f"{ledger.damage} Restore a backup, or start the cabinet: "
            "it keeps the damaged file aside and begins a new save."
        )
    if ledger.saved is None and Notes(path).get(PLAYED) is not None:
        raise Fault(
            f"{path} has been played on, and is now missing or blank. "
            "Restore a backup, or start the cabinet to begin a new save."
        )
    facts = facts_of(ledger.saved or Saved(settings.house.games[0]), settings.house)
    facts["damage"] = ledger.damage
    if arguments.json:
        print(json.dumps(facts, indent=2))
        return
    if facts["title"]:
        print(facts["title"])
    empty = f" ({'blank' if path.exists() else 'no such file'}, so this is how a new save starts)"
    print(f"EEPROM   {path}" + ("" if ledger.saved else empty))
    if ledger.damage:
        print(f"DAMAGE   {ledger.damage}")
    print(f"game     {facts['game']}" + (", with a round open" if facts["in_round"] else ""))
    print(f"table    {facts['table']}")
    print(f"player   {facts['player'] or 'the guest'}")
    print(f"bank     {facts['bank']}")
    for row in ("meters", "purses"):
        print(f"{row:9}" + ", ".join(f"{name} {value}" for name, value in facts[row].items()))
    if sitting := facts["sitting"]:
        known = (f"{name} {value}" for name, value in sitting.items() if value is not None)
        print("sitting  " + ", ".join(known))
    if facts["players"]:
        banks = (f"{player['name']} {player['bank']}" for player in facts["players"])
        print("players  " + ", ".join(banks))
    if party := facts["party"]:
        chips = ", ".join(f"{person['name']} {person['chips']}" for person in party["people"])
        turn = f", {party['turn']}'s turn" if party["turn"] else ""
        round, rounds = party["round"], party["rounds"]
        stage = "tie-break" if round > rounds else f"round {round} of {rounds}"
        print(f"party    {stage}{turn}: {chips}")
    if facts["practice"] is not None:
        print(f"practice {facts['practice']} chips")
    for line in facts["challenges"]:
        print(f"skill    {line['name']} {line['skill']:.2%} at {line['game']}")
    if facts["recall"]:
        print("\nlast rounds, oldest first:")
    for played in facts["recall"]:
        cards = "; ".join(f"{who} {' '.join(held)}" for who, held in played["cards"].items())
        moves = f" ({', '.join(played['moves'])})" if played["moves"] else ""
        net = f"{played['net']:+}" if played["net"] else "0"
        print(f"  {played['game']:13} bet {played['bet']:<4} {net:>5}  {cards}{moves}")
