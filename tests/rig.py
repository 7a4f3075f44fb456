"""A whole cabinet on a virtual clock, worked in the player's verbs.

The daemon, the drivers and gpiozero are the real ones. Only time, the wires and the disk are not.
"""

import heapq
import itertools
from dataclasses import replace
from functools import lru_cache, partial
from math import inf

from appliance.cards.deck import parse
from appliance.coach_process import reply_to
from appliance.config import lines
from appliance.config.settings import build_settings
from appliance.daemon import Daemon
from appliance.hardware.inputs.memory import DeviceMemory
from appliance.hardware.inputs.reader import Reader, ReaderSetup
from appliance.machine.double_tap import ready_at
from appliance.machine.step import step
from appliance.model.job import Answer
from appliance.model.kept_name import KeptName
from appliance.model.players import Options, Player, Report
from appliance.model.saved import Saved
from appliance.opening import open_ledger, opening
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.storage.image_file import BLOCK
from appliance.storage.ledger import Ledger
from appliance.storage.notes import Notes
from appliance.ui.page import SHORT_HOLD
from appliance.ui.speller import LETTERS
from appliance.ui.state import Stage
from appliance.virtual.bench import Bench
from appliance.virtual.i2c import I2cBus
from tests.inputs.emulated import EmulatedPorts

GROUPS = {
    "PLAYERS": {"CASH OUT"},
    "GAMES": {"PARTY", "CHANGE TABLE", "CHALLENGE"},
    "OPTIONS": {"SERVICE"},
    "LEARN": {
        "HOW TO PLAY",
        "A FIRST ROUND",
        "MORE TO KNOW",
        "HOUSE RULES",
        "PAY TABLE",
        "THE CHART",
        "DRILLS",
        "COUNTING COURSE",
    },
    "RECORDS": {
        "THIS SITTING",
        "LAST TEN ROUNDS",
        "YOUR BOOK",
        "HIGH SCORES",
        "CHALLENGE BOARD",
        "DELETE A SCORE",
    },
}


def settings(*overrides):
    return build_settings(map(lines.override, overrides)).checked()


def saved_game(game="blackjack", bank=None, rounds=(), *, purses=(), options=None, **rest):
    """A saved state whose guest has this bank, these other purses and these options."""
    purses = dict(purses) | ({"bank": bank} if bank else {})
    return Saved(game, Player(None, purses, options or Options()), dict(rounds), **rest)


class VirtualClock:
    """Sleeping runs whatever falls due meanwhile, as other threads and the world would."""

    def __init__(self):
        self.now = 1000.0
        self._due = []
        self._order = itertools.count()

    def monotonic(self):
        return self.now

    def after(self, seconds, happening):
        heapq.heappush(self._due, (self.now + seconds, next(self._order), happening))

    @property
    def next_due(self):
        return self._due[0][0] if self._due else inf

    def sleep(self, seconds):
        self.sleep_until(self.now + seconds)

    def sleep_until(self, end):
        while self.next_due <= end:
            self.now, _, happening = heapq.heappop(self._due)
            happening()
        self.now = end


class Chip:
    """An EEPROM in memory, which can be slow or broken."""

    def __init__(self, image=b"", clock=None):
        self.image = bytearray(image)
        self.clock = clock
        self.sync_time = 0.0
        self.error = None
        self.writes = 0
        self.kept_images = {}

    def read(self):
        return bytes(self.image)

    def hold(self):
        """Nobody else can reach it."""

    def write(self, blocks):
        if self.error:
            raise self.error
        self.writes += 1
        for index, block in blocks.items():
            self.image[index * BLOCK : (index + 1) * BLOCK] = block
        if self.sync_time:
            self.clock.sleep(self.sync_time)

    def replace(self, image):
        if self.error:
            raise self.error
        self.writes += 1
        self.image = bytearray(image)

    def keep_aside(self, reason, image):
        if self.error:
            raise self.error
        for name, kept in self.kept_images.items():
            if (name.reason, kept) == (reason, image):
                return name
        numbers = [name.number for name in self.kept_images if name.reason is reason]
        name = KeptName(reason, max(numbers, default=0) + 1)
        self.kept_images[name] = image
        return name

    def kept(self):
        return dict(self.kept_images)

    def read_kept(self, name):
        return self.kept_images[name]

    def discard(self, name):
        del self.kept_images[name]

    @property
    def aside(self):
        return list(self.kept_images.values())


@lru_cache(maxsize=4)
def _saved_in(image):
    return Ledger(Chip(image)).saved


class SlowCoach:
    """The real answers, after the cabinet's `thinking_time` on the virtual clock."""

    def __init__(self, cabinet):
        self._cabinet, self.prepared = cabinet, []
        self.prepare = self.prepared.append
        cabinet.coach = self

    def ask(self, question, hear):
        cabinet = self._cabinet
        cabinet.clock.after(
            cabinet.thinking_time, lambda: hear(Answer(question, reply_to(question)))
        )

    def close(self):
        pass


class Cabinet:
    """Starts switched on, without pacing unless the settings ask for it."""

    def __init__(self, *overrides, saved=None, image=b"", bus=I2cBus, chip=None, card=None):
        self.clock = VirtualClock()
        self.chip = chip or Chip(image, self.clock)
        if saved:
            Ledger(self.chip).save(saved)
        self.daemon = None
        self.thinking_time = 0.001
        self._bus, self._card = bus, card
        self.notes = Notes(card.eeprom) if card else {}
        self.usb = EmulatedPorts()  # what is plugged in stays so through a power cut
        self._stacked = b""
        self.configure(*overrides)
        self.power_on()

    def configure(self, *overrides):
        """Edit the settings file. The cabinet reads it at the next power-on."""
        self.settings = settings("cabinet.delay_scale=0", *overrides)

    def power_on(self, holding=None):
        self.bench = bench = Bench(self.settings.wiring, self.clock, self._bus)
        if holding:
            bench.switch(holding, True)
        self._house = self.settings.house
        self.lcd = self._lcd_driver()
        boot = self._card.boot if self._card else None
        ledger = open_ledger(self.chip, boot)
        screen, named = bench.screen_driver(), bench.wiring.input  # the loop tends both, unthreaded
        memory = DeviceMemory(self.notes, bench.wiring.screen.rotate)
        surroundings = ReaderSetup(named, bool(self._card), self.usb, memory, screen)
        inputs = partial(Reader, surroundings, self.clock)
        self.daemon = daemon = Daemon(
            replace(self._house, shuffle=self._shuffle),
            bench.wiring,
            ledger,
            opening(ledger, self.notes, boot),
            self.lcd,
            lambda: bench.factory,
            self.clock,
            lambda: b"the same at every boot",
            lambda: SlowCoach(self),
            screen,
            inputs if named else None,
            bench.speaker if bench.wiring.speaker else None,
        )

        def poll():
            if self.daemon is daemon:
                self.clock.after(daemon.poll(), poll)

        poll()

    def _lcd_driver(self):
        return self.bench.lcd_driver(self.notes)

    def cut_power(self):
        self.daemon.close()
        self.daemon = None

    def power_cycle(self):
        self.cut_power()
        self.power_on()

    def wait(self, seconds):
        clock, daemon = self.clock, self.daemon
        end = clock.now + seconds
        while clock.now < end and daemon.running:
            deadline = min(end, clock.now + daemon.longest_wait())
            while clock.now < deadline and daemon.longest_wait():
                clock.sleep_until(min(deadline, clock.next_due))
            daemon.turn(0)

    def settle(self):
        """Wait until keys are live."""
        for _ in range(400):
            if self.frame.live:
                return
            self.wait(0.1)
        raise AssertionError(f"no key ever lit on {self.screen}")

    def touch(self, key, seconds=0.03, after=0.0):
        """Arrange for a key to go down and up, without waiting for it."""
        self.clock.after(after, lambda: self.bench.switch(key, True))
        self.clock.after(after + seconds, lambda: self.bench.switch(key, False))

    def hold(self, name, seconds):
        self.touch(self.key(name), seconds)
        self.wait(seconds + 0.06)

    def press(self, *names):
        """Each key in turn, and never so soon that it would be taken for a double tap."""
        for name in names:
            key = self.key(name)
            if key in self.frame.live - self.bench.lit:
                self.wait(ready_at(self.daemon.state, key, True) - self.clock.now + 0.01)
            self.hold(key, 0.03)

    def press_firmly(self, name):
        """For long enough to draw five cards, or to agree to a large bet."""
        self.hold(name, SHORT_HOLD + 0.05)

    def take_turns(self, *moves):
        """At a party's blackjack table, where each person first presses DEAL for their go."""
        for move in moves:
            self.press(*["DEAL"] * bool(self.daemon.state.view.pause), move)

    def bet_the_most(self):
        """Dial the largest bet."""
        self.start()
        while "+" in self.lit:
            self.press("+")

    def drill(self, name):
        self.menu("DRILLS", name)
        self.press("GO")

    def tap(self, name, times, gap):
        """A run of taps, and a pause. Gives the screen as each tap found it."""
        key, screens = self.key(name), []
        for _ in range(times):
            screens.append(self.screen)
            self.touch(key, 0.05)
            self.wait(gap)
        self.wait(0.7)
        return screens

    def confirm(self):
        self.hold("YES", 2.1)

    def key(self, name):
        """A key, by itself, by its name or by its legend on the screen."""
        if isinstance(name, Key):
            return name
        by_name = {key.upper(): key for key in Key}
        labels = self.frame.labels
        keys = [key for key in (Key.MENU, Key.DEAL, *SOFT_KEYS) if key in labels]
        return ({labels[key].strip(): key for key in keys} | by_name)[name]

    def legend(self, key):
        if key not in SOFT_KEYS:
            return key.upper()
        return self.screen[-1][4 * SOFT_KEYS.index(key) :][:4].strip().partition(" ")[0]

    def stack(self, cards):
        """Have these cards come next, by forcing a shuffle that puts them on top."""
        self._stacked = parse(cards)
        state = self.daemon.state
        if hasattr(round := state.saved.round, "shoe"):
            spent = round._replace(shoe=round.shoe._replace(drawn=len(round.shoe.cards)))
            self.daemon.state = replace(state, saved=state.saved.with_round(spent))

    def _shuffle(self, cards, generator):
        rest = bytearray(self._house.shuffle(cards, generator))
        top, self._stacked = self._stacked, b""
        for card in top:
            rest.remove(card)
        return top + bytes(rest)

    def start(self):
        """Leave the welcome screen, if that is where we are."""
        if self.daemon.state.view.stage is Stage.WELCOME and not self.saved.is_busy:
            self.press("DEAL")

    def deal(self, player, dealer, then=""):
        self.start()
        (first, second), (up, *hidden) = player.split(), dealer.split()
        self.stack(" ".join([first, up, second, *hidden, then]))
        self.press("DEAL")
        if self.frame.labels.get(Key.DEAL) == "YES":  # to a large rise in the bet
            self.press_firmly("DEAL")

    def choose(self, *labels):
        """Go down a list to each of these items in turn, and open it."""
        for label in labels:
            for _ in range(20):
                if self.shows(f">{label}"):
                    break
                self.press("▼")
            assert self.shows(f">{label}"), self.screen
            self.press("DEAL")

    def menu(self, *labels):
        """Open the menu, and go to a page by way of any group that it is in."""
        self.press("MENU")
        self.choose(*[group for group, pages in GROUPS.items() if pages & {*labels[:1]}], *labels)

    def close_the_report(self):
        """Read on to the end of a contest's report."""
        for _ in range(20):
            if self.saved.contest:
                self.press("DEAL")
        assert not self.saved.contest, self.screen

    def leave(self):
        """Back out of every menu."""
        while self.daemon.state.screens:
            self.press("MENU")

    def spell(self, name):
        """At the speller, from its first blank letter."""
        for letter in name:
            self.press(*["+"] * LETTERS.index(letter))
            self.press(*[">"] * (">" in self.lit))
        self.press("OK")

    def play_as(self, name):
        self.menu("PLAYERS", f"{name} ")

    def sit_at(self, table):
        self.menu("CHANGE TABLE")
        for _ in range(10):
            if not self.screen[0].startswith(f"{table} "):
                self.press("▼")
        assert self.screen[0].startswith(f"{table} "), self.screen
        self.press("OK")

    def read(self):
        """Every row of a text, page after page."""
        rows = self.screen[:3]
        while "▼" in self.lit:
            self.press("▼")
            rows += self.screen[:3]
        return [row.rstrip() for row in rows]

    def watch(self, seconds):
        """Every different screen that goes by."""
        screens = [self.screen]
        for _ in range(round(seconds / 0.05)):
            self.wait(0.05)
            if self.screen != screens[-1]:
                screens.append(self.screen)
        return screens

    def shows(self, text):
        return any(text in row or text in " ".join(row.split()) for row in self.screen)

    @property
    def frame(self):
        """What the machine means to be showing."""
        return step(self.daemon.state, None, self.daemon.state.now).frame

    @property
    def screen(self):
        return self.bench.rows

    @property
    def lit(self):
        return {self.legend(key) for key in self.bench.lit}

    @property
    def offers(self):
        """What the live keys do, DEAL included."""
        return {self.frame.labels.get(key, "") for key in self.frame.live}

    @property
    def saved(self):
        """What a power cut now would leave."""
        return _saved_in(self.chip.read())

    @property
    def purse(self):
        """The current game's, as saved."""
        return self.saved.player.purse(self.daemon.state.setup.currency)

    @property
    def report(self):
        """The current game's, as saved."""
        return self.saved.player.reports.get(self.saved.game, Report())

    @property
    def bank(self):
        return self.saved.player.bank.balance
