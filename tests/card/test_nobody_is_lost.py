"""Whatever is done with two SD cards, a stick and a backup, no player goes without being named.

The model knows nothing of lineages, ids or notes. Every player has a name that nobody else has
had. It remembers how many rounds each has played, and looks for them in the files that are left.
"""

import errno
import random
from dataclasses import replace
from functools import lru_cache
from itertools import count

import pytest

from appliance.cli.copier import RESTART_STATUS
from appliance.model.saved import Saved
from appliance.storage.image_file import SIZE, ImageFile
from appliance.storage.ledger import Ledger
from tests.benchmarks.panel import next_key
from tests.card.cards import copy_on, garble, start
from tests.rig import Chip
from tests.storage.states import player
from tests.sweeps import sweep

NOTICES = ("THE SAVE WAS DAMAGED", "YOUR SAVE HAS MOVED", "NOT TAKEN")
QUESTION, WARNING = "PLAY WHICH SAVE?", "AN OLD SAVE MUST GO"
STEPS = 60
MOST_KEPT = 2  # so that the limit is met again and again


def plain(saved):
    """Without the generators' registers, which every press stirs."""
    return repr(replace(saved, chance={}))


def mark_of(one):
    """A guest is known by a drill's best time, which the test sets and a cash-out clears."""
    return one.name or one.progress.get("DECK")


def name_of(mark):
    return mark if isinstance(mark, str) else "GUEST"


@lru_cache(1024)
def people_in(image):
    """Each as their mark and the rounds that they have played."""
    saved = Ledger(Chip(image)).saved if len(image) == SIZE else None
    everyone = saved.everyone if saved else ()
    return {(mark_of(one), one.rounds_finished) for one in everyone if mark_of(one)}


class House:
    """Two SD cards and a stick, and a laptop that holds a backup and plain copies of files."""

    def __init__(self, cards, folder, command, copier, chance):
        self.cards, self.folder, self.chance = cards, folder, chance
        self.command, self.copier = command, copier
        self.backup, self.stick = folder / "backup", folder / "stick"
        self.stick.mkdir()
        self.on_laptop, self.numbers = [], count(100)
        self.running, self.last_seen = {}, {}
        self.owed = {}  # by mark, the most rounds that any copy of that player has had
        self.named = ""  # what the last deed said would go
        self.let_go = set()  # those who were named and pruned, and may linger on in a copy
        self.happened = set()
        roster = (player("ANN", 12_000), player("BOB", 900))
        self.switch_on(cards[0], Saved("blackjack", roster=roster))

    # At the panel.

    def switch_on(self, card, saved=None):
        cabinet = self.running[card] = start(card, saved=saved)
        said = set()
        while words := next(filter(cabinet.shows, (*NOTICES, QUESTION)), None):
            said.add(words)
            cabinet.press("DEAL" if words in NOTICES else self.chance.choice("15"))
            cabinet.press(*["DEAL"] * cabinet.shows("PLAYING THIS SAVE"))
        if card in self.last_seen and plain(cabinet.saved) != self.last_seen[card]:
            assert said - {"NOT TAKEN"}, "another state came up unannounced"
        self.happened |= said

    def at_the_table(self, card):
        cabinet = self.running[card]
        cabinet.leave()
        while cabinet.saved.in_round or cabinet.shows("SCORE #"):
            cabinet.press(
                *(["+", "OK"] if cabinet.shows("SCORE #") else [next_key(cabinet.screen)])
            )
        return cabinet

    def play(self, card):
        cabinet = self.at_the_table(card)
        who = self.chance.choice(cabinet.saved.everyone)
        cabinet.play_as(who.title)
        cabinet.leave()
        cabinet.deal("TS 7H", "9C 8D")
        cabinet.press("STD")

    def newcomer(self, card):
        """The state is changed directly, since spelling and drilling take many presses."""
        daemon, number = self.at_the_table(card).daemon, next(self.numbers)
        saved = daemon.state.saved
        if not mark_of(saved.player):
            saved = saved.with_player(progress={"DECK": number})
        elif len(saved.roster) < 4:
            new = player(f"P{number}", 500)._replace(id=saved.next_id)
            saved = replace(saved, roster=(*saved.roster, new))
        daemon.state = daemon.state.save(saved)
        self.running[card].press("MENU")

    def agree(self, cabinet):
        if cabinet.shows(WARNING):
            self.happened.add(WARNING)
            self.named = " ".join(cabinet.read())
            cabinet.press("OK")
        cabinet.confirm()

    def reset(self, card):
        (cabinet := self.at_the_table(card)).menu("SERVICE", "RESET")
        self.agree(cabinet)

    def delete_a_player(self, card):
        if named := (cabinet := self.at_the_table(card)).saved.named_players:
            cabinet.menu("PLAYERS", "DELETE A PLAYER", f"{self.chance.choice(named).name} ")
            self.agree(cabinet)

    def cash_out(self, card):
        (cabinet := self.at_the_table(card)).menu("CASH OUT")
        self.agree(cabinet)

    def bring_a_save_back(self, card):
        (cabinet := self.at_the_table(card)).menu("SERVICE", "EARLIER SAVES")
        if not cabinet.shows("NO EARLIER SAVES"):
            cabinet.press(*["▼"] * self.chance.randrange(4) * ("▼" in cabinet.lit), "OK")
            cabinet.choose("BRING IT ALL BACK")
            self.agree(cabinet)

    def wall_switch(self, card):
        cabinet = self.running.pop(card)
        cabinet.cut_power()
        cabinet.chip.unlock()

    # What an SD card does by itself.

    def refresh(self, card):
        if self.copier(card, self.chance.choice([self.stick, None])) == RESTART_STATUS:
            self.wall_switch(card)
            self.switch_on(card)

    def power_off(self, card):
        self.wall_switch(card)
        self.copier(card, self.chance.choice([self.stick, None]), is_powering_off=True)

    # At a computer.

    def back_up(self, card):
        self.run("backup", self.backup, "--eeprom", card.eeprom)

    def restore(self, card):
        self.run("restore", self.backup, "--yes", "--eeprom", card.eeprom)
        self.last_seen.pop(card, None)

    def blank(self, card):
        self.run("reset", "--yes", "--eeprom", card.eeprom)
        self.last_seen.pop(card, None)

    def run(self, *words):
        lines = self.command(*words).out.splitlines()
        self.named = " ".join(line.partition("last copy of")[2] for line in lines).upper()

    def take_a_copy(self, card):
        if files := [file for file in self.files() if file.parent != self.folder]:
            self.on_laptop.append(self.chance.choice(files).read_bytes())

    def put_a_copy_back(self, card):
        if self.on_laptop:
            target = self.chance.choice([copy_on(card), card.eeprom, self.stick / "cabinet.eeprom"])
            target.write_bytes(self.chance.choice(self.on_laptop))
            self.last_seen.pop(card, None)
            self.owed = self.within_reach()  # the test itself may have destroyed a last copy

    def damage(self, card):
        harm = self.chance.choice(["live", "roster", "ruin", "delete"])
        if harm == "ruin":
            card.eeprom.write_bytes(bytes(self.chance.choice([SIZE, 4096])))
        elif harm == "delete":
            card.eeprom.unlink(missing_ok=True)
        elif card.eeprom.exists():
            garble(card.eeprom, harm)
        if not card.eeprom.with_name("eeprom.played").exists():
            self.last_seen.pop(card, None)
        self.owed = self.within_reach()

    # The model.

    def files(self):
        """The images and the kept files. The laptop's copies and the cards' notes do not count."""
        files = [*self.folder.glob("backup*"), *self.stick.glob("cabinet.eeprom*")]
        for card in self.cards:
            files += [
                *card.boot.iterdir(),
                *card.eeprom.parent.glob("eeprom.*-[0-9]*"),
                card.eeprom,
            ]
        return sorted(file for file in files if file.exists())

    def within_reach(self, folder=None):
        files = [file for file in self.files() if folder in (None, file.parent)]
        people = set().union(*(people_in(file.read_bytes()) for file in files))
        return dict(sorted(people, key=lambda person: person[1]))

    def with_a_failing_write(self, deed, card):
        def failing(write):
            def attempt(*arguments):
                if next(writes) == failure:
                    self.happened.add("a failed write")
                    raise OSError(errno.EIO, "Input/output error")
                return write(*arguments)

            return attempt

        writes, failure = count(), self.chance.randrange(3)
        with pytest.MonkeyPatch.context() as patch:
            for name in ("write", "replace", "keep_aside"):
                patch.setattr(ImageFile, name, failing(getattr(ImageFile, name)))
            deed(card)

    def step(self):
        card, self.named = self.chance.choice(self.cards), ""
        deeds = {self.switch_on: 8, self.damage: 2, self.restore: 2, self.back_up: 2}
        deeds |= {self.take_a_copy: 2, self.put_a_copy_back: 3, self.blank: 1}
        if card in self.running:
            deeds = {self.play: 3, self.newcomer: 6, self.reset: 2, self.back_up: 2}
            deeds |= {self.delete_a_player: 3, self.cash_out: 3, self.bring_a_save_back: 2}
            deeds |= {self.refresh: 3, self.power_off: 2, self.wall_switch: 2, self.take_a_copy: 1}
        (deed,) = self.chance.choices(list(deeds), list(deeds.values()))
        on_the_card = self.within_reach(card.eeprom.parent)
        may_fail = (self.back_up, self.restore, self.blank, self.power_off)
        if deed in may_fail and self.chance.random() < 0.3:
            self.with_a_failing_write(deed, card)
        else:
            deed(card)
        for one, cabinet in self.running.items():
            self.last_seen[one] = plain(cabinet.saved)

        gone = on_the_card.items() - self.within_reach(card.eeprom.parent).items()
        self.let_go |= {(mark, rounds) for mark, rounds in gone if name_of(mark) in self.named}
        left = self.within_reach()
        for mark, rounds in self.owed.items():
            is_named = name_of(mark) in self.named or (mark, rounds) in self.let_go
            assert left.get(mark, -1) >= rounds or is_named, (deed.__name__, mark)
        self.owed = left


@sweep
@pytest.mark.parametrize("seeds", [range(6), range(6, 12)], ids=str)
def test_no_player_goes_unnamed_and_no_other_save_comes_up_unannounced(
    new_card, tmp_path, command, copier, monkeypatch, seeds
):
    monkeypatch.setattr("os.fsync", lambda _: None)  # the cuts inside a save have their own tests
    monkeypatch.setattr("appliance.storage.image_file._sync", lambda _: None)
    for module in ("model.keeping", "storage.kept_saves"):
        monkeypatch.setattr(f"appliance.{module}.MOST_KEPT", MOST_KEPT)
    happened = set()
    for seed in seeds:
        cards = [new_card(f"{seed}/{name}") for name in "AB"]
        house = House(cards, tmp_path / str(seed), command, copier, random.Random(seed))
        for _ in range(STEPS):
            house.step()
        happened |= house.happened
    assert happened >= {*NOTICES[:2], QUESTION, WARNING, "a failed write"}
