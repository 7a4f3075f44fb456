"""A party: several people at one table, with chips that belong to no bank.

Everyone who is waiting places a bet, and then they are seated and dealt to together.
"""

from math import ceil
from typing import Any, NamedTuple

from appliance.model.players import Options
from appliance.model.purse import Purse
from appliance.model.sitting import Marks
from appliance.model.stored import GameName, GameRules
from appliance.panel.scene_parts import Colour
from appliance.panel.words import Amount

MOST_PEOPLE = len(Colour)  # Each person has a colour of their own.
# Amounts are in betting steps. `python -m tests.benchmarks parties` shows their effect.
CHIPS = 50
FIRST_SMALLEST = 2  # the smallest bet in the first round
LAST_SMALLEST = 25  # the smallest bet in the last round
# A long party spreads people further apart, so its last smallest bet is at least this much for
# each of its rounds.
LONG_RISE = 2
ROUNDS_TO_A_HINT = 3


class Contestant(NamedTuple):
    name: str
    chips: Purse
    bet: int = 0  # the last bet that was dealt to
    placed: int = 0  # the bet for the next deal; no chips move until then
    played: int = 0  # the last round that they were dealt into
    tie_breaks: int = 0  # how many they have reached
    hints: int = 0  # taken so far
    bets: int = 0  # the sum of their opening bets
    marks: Marks = Marks()
    wins: int = 0  # in the earlier parties that this is a rematch of

    @property
    def standing(self) -> tuple[int, Amount]:
        """The key that ranks people. Whoever reaches a tie-break stays ahead of the rest."""
        return self.tie_breaks, self.chips.balance

    @property
    def skill(self) -> float:
        """1, less what this person's mistakes cost for each chip bet."""
        return 1 - self.marks.cost / max(1, self.bets)

    @property
    def luck(self) -> float:
        """The chips that this person would have won without their mistakes."""
        return float(self.chips.paid - self.chips.wagered) + self.marks.cost


class Party(NamedTuple):
    game: GameName
    rules: GameRules  # kept, so that the whole party is played at one table
    rounds: int
    people: tuple[Contestant, ...]
    step: int  # every bet is a multiple of it
    round: int = 1  # past `rounds` in a tie-break
    seated: tuple[int, ...] = ()  # who has each seat of the round on the table, if there is one
    hinted: int = 0  # a checksum of the last decision that a hint was spent on
    options: Options = Options()  # the party's own, so that nobody changes a player's options
    interrupted: GameName | None = None  # the game to go back to

    @classmethod
    def of(cls, game: str, rules: Any, rounds: int, wins: dict[str, int], step: int) -> "Party":
        """Return a new party. `wins` maps each person's name to the parties they have won."""
        chips = Purse().restart(CHIPS * step)
        people = tuple(Contestant(name, chips, wins=count) for name, count in wins.items())
        return cls(game, rules, rounds, people, step)

    def with_person(self, who: int, **changes: Any) -> "Party":
        """Return the party with some fields changed for the person at index `who`."""
        changed = self.people[who]._replace(**changes)
        return self._replace(people=(*self.people[:who], changed, *self.people[who + 1 :]))

    @property
    def ranking(self) -> list[Contestant]:
        return sorted(self.people, key=lambda person: person.standing, reverse=True)

    @property
    def leaders(self) -> list[Contestant]:
        return [person for person in self.people if person.standing == self.ranking[0].standing]

    @property
    def waiting(self) -> list[int]:
        """The indices of the people still to be dealt into this round, in the order of play.

        The first seat moves on with every round.
        """
        count = len(self.people)
        most_tie_breaks = self.ranking[0].tie_breaks
        first = self.round - 1 + sum(person.wins for person in self.people)
        order = ((first + later) % count for later in range(count))
        still_in = (who for who in order if self.people[who].tie_breaks == most_tie_breaks)
        return [who for who in still_in if self.people[who].played < self.round]

    @property
    def next_to_bet(self) -> int | None:
        return next((who for who in self.waiting if not self.people[who].placed), None)

    @property
    def is_last(self) -> bool:
        """Whether this is the last round or a tie-break, where bets are secret and unlimited."""
        return self.round >= self.rounds

    @property
    def is_won(self) -> bool:
        return self.is_last and not (self.seated or self.waiting) and len(self.leaders) == 1

    @property
    def smallest(self) -> int:
        """This round's smallest bet, which rises evenly from the first round to the last."""
        done = min(self.round, self.rounds) - 1
        last = max(LAST_SMALLEST, LONG_RISE * self.rounds)
        rise = (last - FIRST_SMALLEST) * done // max(1, self.rounds - 1)
        return self.step * (FIRST_SMALLEST + rise)

    def bets_for(self, who: int) -> range:
        """Return the bets that a person may place: up to half their chips, until the last round."""
        balance = self.people[who].chips.balance
        most = int(balance if self.is_last else balance // 2)
        return range(self.smallest, max(self.smallest, most) + 1, self.step)

    def to_lead(self, who: int) -> int:
        """Return the smallest win that would put a person in the lead, or 0 if they lead now."""
        own = max(self.people[who].chips.balance, self.smallest)
        rivals = (person for index, person in enumerate(self.people) if index != who)
        reached = self.people[who].tie_breaks
        best = max(person.chips.balance for person in rivals if person.tie_breaks == reached)
        gap = max(best, self.smallest) - own  # after any topping up
        return int(gap // self.step + 1) * self.step if gap >= 0 else 0

    def hints_left(self, who: int) -> int:
        return ceil(self.rounds / ROUNDS_TO_A_HINT) - self.people[who].hints

    def colour_of(self, name: str) -> Colour:
        """Return a person's colour. Someone who is called RED is red, and nobody else is."""
        names = [person.name for person in self.people]
        if name in list(Colour):
            return Colour(name)
        others = [other for other in names if other not in list(Colour)]
        return [colour for colour in Colour if colour not in names][others.index(name)]

    def after_deal(self) -> "Party":
        """Return the party with everyone who has bet seated, and topped up to cover their bet."""
        party = self._replace(seated=tuple(self.waiting))
        for who in party.seated:
            person = self.people[who]
            chips = person.chips.restart(max(person.chips.balance, person.placed))
            party = party.with_person(
                who,
                chips=chips,
                bet=person.placed,
                placed=0,
                played=self.round,
                bets=person.bets + person.placed,
            )
        return party

    def next_round(self) -> "Party":
        """Return the party at its next round. After the last, that is the leaders' tie-break."""
        party = self._replace(round=self.round + 1)
        leaders = self.leaders
        for who, person in enumerate(self.people):
            if self.is_last and person in leaders:
                party = party.with_person(who, tie_breaks=person.tie_breaks + 1)
        return party

    def is_legal(self) -> bool:
        everyone = range(len(self.people))
        return (
            2 <= len(self.people) <= MOST_PEOPLE
            and len(set(self.seated) & set(everyone)) == len(self.seated)
            and min(self.rounds, self.round, self.step) >= 1
            and all(person.placed >= 0 for person in self.people)
        )
