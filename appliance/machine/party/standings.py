"""Who is where in a party, and at its end the winner, the podium and the awards."""

from collections.abc import Callable
from functools import partial

from appliance.machine import contest
from appliance.machine.party.setup import start_party
from appliance.model.party import Contestant, Party
from appliance.panel.frame import Sound
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.scene import Board, Notice, Standing
from appliance.panel.scene_parts import Fact, Line, Tone
from appliance.panel.words import Text, figure, worded
from appliance.ui.page import Choice, Page
from appliance.ui.replay import READ, ReplayStep
from appliance.ui.state import State

CHEERS = 20  # the lamps' steps in the ceremony
CHEER = 0.12  # seconds for each step
TIE_BREAK_RANKS = worded("Those in the tie-break rank first", "Tie-break goes first")


def round_words(party: Party) -> str:
    return "TIE-BREAK" if party.round > party.rounds else f"ROUND {party.round}/{party.rounds}"


def standings(party: Party, headline: Line, about: int | None = None, prompt: Text = "") -> Board:
    """Return the board of standings, with the person at index `about` highlighted.

    Equals share a place. Bets that have been placed are shown, unless they are secret.
    """
    ranking = party.ranking
    lines = tuple(
        Standing(
            place=1 + sum(1 for other in ranking if other.standing > person.standing),
            name=person.name,
            score=figure(person.chips.balance),
            note=_note(party, person),
            colour=party.colour_of(person.name),
        )
        for person in ranking
    )
    lit = None if about is None else ranking.index(party.people[about])
    return Board(headline, lines, lit, prompt, title=round_words(party).capitalize())


def _note(party: Party, person: Contestant) -> str:
    if person.placed and not party.is_last:
        return f"bets {person.placed}"
    return "tie-break" if person.tie_breaks else ""


def ceremony(party: Party) -> list[ReplayStep]:
    """Return the replay steps that announce the winner."""
    steps = [ReplayStep(Notice("And the winner is..."), 2 * READ)]
    for step in range(CHEERS):
        suits = " ".join(("♠♥♦♣" * 3)[step % 4 :][:9])
        scene = Notice(suits, (f"{party.ranking[0].name}!", suits), tone=Tone.GOOD)
        lamps = frozenset(SOFT_KEYS[step % 2 :: 2])
        steps.append(ReplayStep(scene, CHEER, None if step else Sound.JACKPOT, lamps))
    return steps


def podium_page(party: Party, state: State) -> Page:
    """Return the party's last page: the final standings, the awards, and REMATCH or END."""
    winner = party.ranking[0]
    wins = {
        person.name: person.wins + 1 if person is winner else person.wins for person in party.people
    }
    awards: list[Line] = [
        _award("Best play", party, lambda person: person.skill),
        _award("Best luck", party, lambda person: person.luck),
    ]
    if any(person.tie_breaks < winner.tie_breaks for person in party.people):
        awards.insert(0, TIE_BREAK_RANKS)
    if sum(wins.values()) > 1:
        score = sorted((name for name in wins if wins[name]), key=lambda name: -wins[name])
        awards.append(Fact("Parties won", ", ".join(f"{name} {wins[name]}" for name in score)))
    keys = {Key.FIVE: Choice("END", partial(contest.end, state, party.interrupted or party.game))}
    if party.game in state.house.games:
        rematch = Party.of(party.game, party.rules, party.rounds, wins, party.step)
        keys[Key.ONE] = Choice("REMATCH", partial(start_party, rematch, state))
    board = standings(party, f"{winner.name} WINS!", party.people.index(winner))
    return Page(board._replace(advice=tuple(awards), title="The party", podium=True), keys)


def _award(title: str, party: Party, merit: Callable[[Contestant], float]) -> Fact:
    best = max(map(merit, party.people))
    names = [person.name for person in party.people if merit(person) == best]
    return Fact(title, "EVERYONE" if len(names) == len(party.people) else ", ".join(names))
