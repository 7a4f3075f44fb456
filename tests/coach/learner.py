"""A learner who is given only the scenes, never the state, and does just what the course says."""

import re
from math import floor

from appliance.panel.keys import Key
from appliance.panel.scene import Menu, Notice, Seats
from appliance.panel.scene_parts import plain_text
from appliance.panel.words import in_full
from appliance.ui.page import SHORT_HOLD
from tests.safety.every_page import Core, paced

MOVES = {"H": "HIT", "S": "STAND", "D": "DOUBLE", "P": "SPLIT", "R": "SURRENDER"}


def value(face):
    return {"A": 1, "T": 10, "J": 10, "Q": 10, "K": 10}.get(face[0]) or int(face[0])


def hi_lo(faces):
    return sum((2 <= value(face) <= 6) - (value(face) in (1, 10)) for face in faces)


def name_by_total(faces):
    values = [value(face) for face in faces]
    is_soft = 1 in values and sum(values) <= 11
    return f"soft {sum(values) + 10}" if is_soft else str(sum(values))


class Hands(Core):
    """The keys and the scenes of a cabinet. `state` is there for the test to look at afterwards."""

    def __init__(self, state, see):
        self._see = see
        super().__init__(paced(state))

    def take(self, event, now):
        super().take(event, now)
        self._see(self.frame.scene)

    @property
    def offers(self):
        return {self.frame.words[key] or self.frame.labels[key]: key for key in self.frame.live}

    def use(self, word):
        key = word if isinstance(word, Key) else self.offers[word]
        self.press(key, 3 * SHORT_HOLD if key in self.frame.to_hold else 0.05)
        self.settle()

    def choose(self, *labels):
        for label in labels:
            while label not in in_full(self.frame.scene.items[self.frame.scene.at].label):
                self.use(Key.TWO)
            self.use(Key.DEAL)


class Learner:
    def __init__(self, state, ramp=None):
        self.gone, self.table, self.tray = 0, [], None
        self.cabinet = cabinet = Hands(state, self._see)
        cabinet.use(Key.MENU)
        cabinet.choose("LEARN", "THE CHART")
        self.chart = self._read_chart(cabinet.frame.scene)
        cabinet.use(Key.MENU)
        cabinet.choose("COUNTING COURSE", "THE INDICES")
        self.indices = dict(self._read_indices(cabinet.frame.scene))
        cabinet.use(Key.MENU)
        cabinet.choose("YOUR RAMP")
        cabinet.use("GO")
        cabinet.choose("EDIT YOURS")
        self.ramp = ramp or [int(item.value.split()[1]) for item in cabinet.frame.scene.items]
        cabinet.use(Key.MENU)
        cabinet.use(Key.MENU)

    @staticmethod
    def _read_chart(chart):
        return {
            (f"soft {strip.name}" if strip.block == "SOFT" else strip.name, up): cell
            for strip in chart.strips
            for up, cell in zip(chart.columns, strip.cells, strict=True)
        }

    @staticmethod
    def _read_indices(article):
        for (block,) in article.groups:
            if line := re.fullmatch(r"(.+) v (.): (.+)", plain_text(block)):
                yield (line[1], line[2]), line[3].split(", else ")

    def _see(self, scene):
        if isinstance(scene, Notice) and "Shuffling" in plain_text(scene.headline):
            self.gone, self.table = 0, []
        if isinstance(scene, Notice) and "shoe is empty" in plain_text(scene.headline):
            self.gone = 0
        if isinstance(scene, Seats):
            hands = [hand for place in scene.places for hand in place.hands] or scene.hands
            faces = [card.face for hand in (scene.dealer, *hands) for card in hand.cards]
            # A table with one card on it is a new round's.
            if len(faces) == 1 and len(self.table) > 1:
                self.gone += hi_lo(self.table)
            self.table = [face for face in faces if face]
        if status := getattr(scene, "status", None):
            self.tray = status.tray or self.tray

    @property
    def count(self):
        return self.gone + hi_lo(self.table)

    @property
    def true(self):
        halves = max(1, floor(2 * (self.tray.decks - self.tray.discarded) + 0.5))
        return floor(self.count / (halves / 2))

    def practise(self, others):
        self.cabinet.choose("AT THE TABLE")
        self.cabinet.use("GO")
        self.cabinet.choose(f"WITH {others}" if others else "ALONE")

    def take_the_test(self):
        """Play the shoe, and return the report."""
        self.cabinet.choose("THE TEST")
        self.cabinet.use("GO")
        self.cabinet.use("GO")
        while getattr(self.cabinet.frame.scene, "title", "") != "Your report":
            self.act()
        return self.cabinet.frame.scene

    def act(self):
        cabinet = self.cabinet
        scene, offers = cabinet.frame.scene, cabinet.offers
        assert not isinstance(scene, Menu)
        if isinstance(scene, Notice) and scene.entry is not None:
            while (given := int(cabinet.frame.scene.entry)) != self.count:
                cabinet.use("+" if given < self.count else "-")
            cabinet.use(Key.FIVE)
        elif "STAND" in offers:
            cabinet.use(self._move(scene, offers))
        elif "NO" in offers:
            cabinet.use("YES" if self.true >= 3 else "NO")
        elif "DEAL" in offers:
            self._bet(scene)
        else:
            cabinet.use(Key.DEAL)

    def _bet(self, scene):
        is_new = any("new shoe" in plain_text(line) for line in scene.status.footnotes)
        wanted = self.ramp[0 if is_new else min(max(self.true, 0), len(self.ramp) - 1)]
        while (bet := self.cabinet.frame.scene.status.next_bet) != wanted:
            self.cabinet.use("+" if bet < wanted else "-")
        self.cabinet.use(Key.DEAL)

    def _move(self, scene, offers):
        (hand,) = (hand for hand in scene.hands if hand.active)
        faces = [card.face for card in hand.cards]
        up = "A23456789T"[value(scene.dealer.cards[0].face) - 1]
        total = name = name_by_total(faces)
        if "SPLIT" in offers:
            name = ",".join("A23456789T"[value(faces[0]) - 1] * 2)
        # The chart leaves out the totals that are always hit, or always stood.
        obvious = "S" if total in ("19", "20") else "H"
        letters = self.chart.get((name, up), obvious).upper()
        charted = next((MOVES[one] for one in letters if MOVES[one] in offers), "STAND")
        steps = self.indices.get((name, up))
        if steps is None and charted != "SPLIT":
            steps = self.indices.get((total, up))
        moves = (step.split()[0].upper() for step in steps or () if self._applies(step))
        return next((move for move in moves if move in offers), charted)

    def _applies(self, step):
        limits = {word: int(count) for word, count in re.findall(r"(from|below|to) (\S+)", step)}
        highest = min(limits.get("to", 999), limits.get("below", 999) - 1)
        return limits.get("from", -999) <= self.true <= highest
