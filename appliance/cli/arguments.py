"""The commands' names and flags."""

import re
from argparse import ArgumentParser, ArgumentTypeError, HelpFormatter
from functools import partial
from pathlib import Path

from appliance import __version__
from appliance.config.reading import SYSTEM_FILE

# With no width argparse loads shutil to ask for one, and that loads three compressors.
HELP = partial(HelpFormatter, width=78)


def parser(for_run: bool) -> ArgumentParser:
    """`run` does without the commands that list the games: loading those would delay STARTING."""
    cabinet = ArgumentParser(
        prog="cabinet",
        description="A blackjack cabinet for the Raspberry Pi. To try it here: cabinet play",
        formatter_class=HELP,
    )
    cabinet.add_argument("--version", action="version", version=f"cabinet {__version__}")
    commands = cabinet.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, module: str, purpose: str, *flags: str) -> ArgumentParser:
        added = commands.add_parser(
            name, help=purpose, description=purpose, allow_abbrev=False, formatter_class=HELP
        )
        added.set_defaults(
            handler=f"{module}:{name.replace('-', '_')}", refuse=added.error, card=None
        )
        added.add_argument(
            "--config", type=Path, metavar="FILE", help=f"settings (default {SYSTEM_FILE})"
        )
        added.add_argument(
            "--set",
            action="append",
            default=[],
            metavar="SECTION.KEY=VALUE",
            help="change one setting for this run; may be repeated",
        )
        if "eeprom" in flags:
            added.add_argument("--eeprom", type=Path, metavar="FILE", help="the EEPROM image")
        if "card" in flags:
            added.add_argument(
                "--card", type=folder, metavar="FOLDER", help="an SD card's boot partition"
            )
        if "json" in flags:
            added.add_argument("--json", action="store_true", help="print JSON")
        if "game" in flags:
            from appliance.games.catalogue import GAMES

            added.add_argument("game", type=str.lower, choices=GAMES)
            named = "; ".join(
                f"{name}: {', '.join(game.tables)}" for name, game in GAMES.items() if game.tables
            )
            added.add_argument(
                "--table", type=str.lower, metavar="NAME", help=f"a named table's rules ({named})"
            )
        if "file" in flags:
            added.add_argument("file", type=Path, metavar="FILE", help="the backup")
        if "yes" in flags:
            added.add_argument("--yes", action="store_true", help="do not ask first")
        return added

    play = command(
        "play", "play", "play the virtual cabinet, in a terminal or a browser", "eeprom", "card"
    )
    play.add_argument("--web", action="store_true", help="serve it as a page, on this machine only")
    play.add_argument(
        "--port", type=natural, default=0, help="for --web (default: any that is free)"
    )
    command("run", "run", "run the cabinet on a Pi's pins and I2C bus", "eeprom", "card")
    if for_run:
        return cabinet
    command("status", "status", "show the bank, meters and last rounds", "eeprom", "json")
    command("backup", "images", "copy the EEPROM, also while the game runs", "eeprom", "file")
    command("restore", "images", "replace the EEPROM with a backup", "eeprom", "file", "yes")
    command("reset", "images", "blank the EEPROM", "eeprom", "yes")
    command("config", "status", "print the settings in force, as a settings file", "card")
    command("doctor", "doctor", "check the Pi, the wiring and the settings", "eeprom", "card")
    copier = command("leave-copy", "copier", "how an SD card copies its save", "eeprom", "card")
    copier.add_argument("--stick", type=folder, metavar="FOLDER", help="a USB stick to copy it to")
    copier.add_argument(
        "--while-playing", action="store_true", help="add no file to the boot partition"
    )

    advise = command("advise", "coach", "say what each play of a hand is worth", "game", "json")
    advise.add_argument("cards", nargs="+", help='the hand, such as "T 6" or "KD AH TD 8H 2H"')
    advise.add_argument("--up", metavar="CARD", help="the dealer's upcard")
    advise.add_argument(
        "--true-count", type=number, metavar="N", help="play by the Hi-Lo indices, at this count"
    )

    odds = command("odds", "coach", "work out what a game returns under best play", "game", "json")
    odds.add_argument("--chart", action="store_true", help="print how to play it too")
    odds.add_argument("--html", action="store_true", help="print the chart as a wallet card's page")
    odds.add_argument("--indices", action="store_true", help="print the Hi-Lo indices too")
    odds.add_argument("--top", type=natural, metavar="N", help="only the N indices that gain most")
    odds.add_argument("--spread", type=spread, metavar="N", help="find the best ramp from 1 to N")
    odds.add_argument(
        "--rounds", type=natural, metavar="N", help="with --bankroll, the risk within N rounds"
    )
    odds.add_argument("--coins", type=natural, metavar="N", help="poker's bet (default 5)")

    simulate = command("simulate", "simulate", "play many rounds by that strategy", "game", "json")
    simulate.add_argument(
        "--rounds", type=natural, default=100_000, metavar="N", help="default 100,000"
    )
    simulate.add_argument("--seed", type=natural, metavar="S", help="to repeat a run exactly")
    for counted in (odds, simulate):
        counted.add_argument(
            "--ramp",
            nargs="+",
            metavar="BETS",
            help="the bets at a true count of 0 or less, +1...: 1,2,4,8,12 (0 sits out)",
        )
        counted.add_argument(
            "--bankroll", type=number, metavar="UNITS", help="in smallest bets, for a risk of ruin"
        )

    from appliance.chance.generators import GENERATORS

    rng = command("rng", "rng", "print a generator's outputs, or stream them to a test suite")
    rng.add_argument("name", choices=GENERATORS)
    rng.add_argument("--seed", type=natural, help="decimal, or hex after 0x")
    rng.add_argument("--count", type=natural, help="how many (default 8; no end with --raw)")
    rng.add_argument("--raw", action="store_true", help="write bytes, not lines of hex")
    return cabinet


def folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise ArgumentTypeError(f"{text!r} is not a folder. Is the SD card in, and called bootfs?")
    return Path(text)


def number(text: str) -> float:
    plain = text.replace("\u2212", "-")  # the wallet card's minus sign
    if not re.fullmatch(r"[+-]?(\d{1,15}|\d{1,3}(,\d{3}){1,4}|(?=\.))(\.\d+)?", plain):
        raise ArgumentTypeError(f"{text[:40]!r} cannot be read. Write a number, such as 3 or 2.5")
    return float(plain.replace(",", ""))


def spread(text: str) -> int:
    """Return a spread's largest bet. Counters write a spread of 12 as 1-12, or 1 to 12."""
    return natural(re.sub(r"^\s*1\s*(?:[-\u2013:]|to)\s*", "", text))


def natural(text: str) -> int:
    try:
        value = int(text, 16) if text.lower().startswith("0x") else int(text.replace(",", ""))
        str(value)  # Python neither reads nor prints more than 4,300 decimal digits
    except ValueError:
        value = -1
    if value < 0:
        raise ArgumentTypeError(
            f"{text[:40]!r} cannot be read. Write a whole number, such as 1000 or 0x3E8 "
            "(4,300 digits at most)"
        )
    return value
