"""Turns typed entries into the settings in force, checking each value and how they combine."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from appliance.chance.shuffles import perfect_shuffle, shuffle_by_riffling
from appliance.config.fields import section_of
from appliance.config.lines import BadSettings, Source, TypedSetting, override
from appliance.config.parts import pins_in, wiring_of
from appliance.config.reading import Places, Values, apply_all, read_entries
from appliance.config.schema import schema
from appliance.games.catalogue import GAMES
from appliance.hardware.wiring import I2C_PINS, LcdWiring, SerialWiring, Wiring, header_pin
from appliance.model.house import House, Setup
from appliance.model.saved import HOUSE
from appliance.panel.keys import Key
from appliance.table.game import Game


class Settings(NamedTuple):
    values: Values
    # A bad line leaves its setting at the default, so that the LCD can be reached to name it.
    problems: tuple[BadSettings, ...] = ()

    def checked(self) -> "Settings":
        """Return these settings, or raise the first mistake in them."""
        if self.problems:
            raise self.problems[0]
        return self

    @property
    def eeprom(self) -> Path | None:
        path: Path | None = self.values["cabinet"]["eeprom"]
        return path

    @property
    def house(self) -> House:
        cabinet = self.values["cabinet"]
        riffle_shuffle = partial(shuffle_by_riffling, riffles=cabinet["riffles"])

        def setup(game: Game[Any, Any]) -> Setup:
            named = cabinet["generator"]
            generator = game.classic_generator if named == "classic" else named
            tables = {name: table.rules for name, table in game.tables.items()}
            return Setup(
                tables={HOUSE: _rules(game, self.values), **tables},
                currency=game.currency,
                generator=generator,
                judge=game.judge,
            )

        return House(
            games=cabinet["games"],
            setups={name: setup(game) for name, game in GAMES.items()},
            shuffle=riffle_shuffle if cabinet["shuffle"] == "riffle" else perfect_shuffle,
            delay_scale=cabinet["delay_scale"],
            attract_after=cabinet["attract_after"],
            sleep_after=cabinet["sleep_after"],
            button_pins=_pin_names(self.values["buttons"]),
            lamp_pins=_pin_names(self.values["lamps"]),
            has_piezo=self.values["sound"]["pin"] is not None,
            has_speaker=self.values["sound"]["device"] is not None,
            title=cabinet["title"],
            owner_code=cabinet["owner_code"],
        )

    @property
    def wiring(self) -> Wiring:
        return wiring_of(self.values)

    def as_file(self) -> str:
        """Return the text of a settings file that gives exactly these settings."""
        known = schema()
        comments = _comments(self.values)
        sections = []
        for section, keys in self.values.items():
            text = f"[{section}]\n"
            for key, value in keys.items():
                text += f"{key} = {known[section][key].kind.show(value)}\n"
                if (section, key) in comments:
                    text += f"# {comments[section, key]}\n"
            sections.append(text)
        return "\n".join(sections)


def load(
    path: Path | None = None, overrides: Sequence[str] = (), card: Path | None = None
) -> Settings:
    """Read the settings file and `--set` flags. Mistakes go in `problems`, and are not raised."""
    return build_settings(read_entries(path, overrides, card))


def load_table(
    game: Game[Any, Any], name: str, path: Path | None, overrides: Sequence[str]
) -> Settings:
    """Load the settings with a named table's rules in place of the file's. `--set` still wins."""
    place = Source(f"--table {name}")
    rules = game.tables[name].rules
    table = [
        TypedSetting(
            place, section_of(game.name), setting.key, setting.kind.show(setting.typed_for(rules))
        )
        for setting in game.settings
    ]
    return build_settings([*read_entries(path, ()), *table, *map(override, overrides)])


def build_settings(entries: Iterable[TypedSetting | BadSettings]) -> Settings:
    """Build the settings from entries, and check that no rules or pins clash."""
    values, places, problems = apply_all(entries, schema())
    for game in GAMES.values():  # a setting that follows another takes its value now
        section = values.get(section_of(game.name), {})
        rules = _rules(game, values)
        section.update({key: getattr(rules, key) for key in section})
        section.update(
            {setting.key: setting.as_meant(rules) for setting in game.settings if setting.as_meant}
        )
    problems += _rule_problems(values, places)
    problems += _pin_problems(values, places)
    return Settings(values, tuple(problems))


def _pin_names(section: dict[str, Any]) -> dict[Key, str]:
    return {key: f"PIN {header_pin(pin)}" for key, pin in pins_in(section).items()}


def _blame(places: Places, suspects: Collection[tuple[str, str]], problem: str) -> BadSettings:
    """Return the mistake for settings that clash, at the one of them that was typed last.

    The defaults never clash, so a typed setting must be the cause.
    """
    for section, key in reversed(places):
        if (section, key) in suspects:
            return BadSettings(places[section, key], problem, key)
    return BadSettings(Source("settings"), problem)


def _rules(game: Game[Any, Any], values: Values) -> Any:
    return replace(game.defaults, **values.get(section_of(game.name), {}))


def _comments(values: Values) -> dict[tuple[str, str], str]:
    """Return the comments that say how settings were understood, by section and key."""
    return {
        (section_of(game.name), setting.key): setting.understood(_rules(game, values))
        for game in GAMES.values()
        for setting in game.settings
        if setting.understood
    }


def _rule_problems(values: Values, places: Places) -> Iterator[BadSettings]:
    for game in GAMES.values():
        for problem in game.problems(_rules(game, values)):
            suspects = [(section_of(game.name), key) for key in problem.keys]
            yield _blame(places, suspects, problem.text)


def _pin_problems(values: Values, places: Places) -> Iterator[BadSettings]:
    """Yield a mistake for each GPIO that has been given two jobs."""
    lcd = LcdWiring(**values["lcd"])
    bus = I2C_PINS.get(lcd.bus, {}) if lcd.address else {}
    users = {pin: (("lcd", "bus"), f"the LCD's I2C {line} line") for pin, line in bus.items()}
    for pin, line in SerialWiring(**values["serial"]).pins.items():
        users[pin] = ("serial", "port"), f"the serial port's {line} line"
    keys = [(section, key.value) for section in ("buttons", "lamps") for key in Key]
    for section, key in [*keys, ("sound", "pin")]:
        pin = values[section][key]
        job = f"[{section}] {key}"
        if pin in users:
            other, other_job = users[pin]
            problem = (
                f"GPIO{pin} cannot be both {other_job} and {job}. Choose another pin, or none."
            )
            yield _blame(places, [other, (section, key)], problem)
        elif pin is not None:
            users[pin] = (section, key), job
