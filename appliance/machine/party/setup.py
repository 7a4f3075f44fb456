"""Setting a party up: the game, how many rounds, and who is in it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from appliance.games.catalogue import GAMES
from appliance.machine import contest
from appliance.model.party import MOST_PEOPLE, Party
from appliance.panel.scene import Fact
from appliance.table.training import after_marks
from appliance.ui.page import Page
from appliance.ui.picker import Picker
from appliance.ui.state import State
from appliance.ui.widgets import Item, chooser, going_round

ROUNDS = (3, 5, 10, 15, 20)
COLOURS = ("RED", "BLUE", "GOLD", "GREEN", "PINK", "GREY")  # for people with no name

T = TypeVar("T")


class PartyPlan(NamedTuple):
    game: str
    rounds: int
    people: int
    # For every seat, in use or not. None is someone who is not a named player.
    seats: tuple[str | None, ...]


def games(state: State) -> list[str]:
    return [game for game in state.house.games if GAMES[game].screens.contest]


def begun(party: Party, state: State) -> State:
    """From a new shoe. The player's own plays must have been marked."""
    earlier = state.saved.contest  # if this is a rematch
    party = party._replace(
        interrupted=earlier.interrupted if isinstance(earlier, Party) else state.saved.game,
        options=state.options.sound_and_pace,
    )
    saved = replace(state.saved, game=party.game, contest=party)
    return contest.going_on(state, saved.with_new_shoe())


def menu(state: State) -> Page:
    """Whoever is setting it up has the first seat. START is just above the cursor."""
    players = sorted(state.saved.named_players, key=lambda one: one is not state.saved.player)
    named = [one.name for one in players]
    seats = (*named, *[None] * MOST_PEOPLE)[:MOST_PEOPLE]
    people = min(MOST_PEOPLE, max(2, len(named)))
    game = state.saved.game if state.saved.game in games(state) else games(state)[0]
    return _page(PartyPlan(game, ROUNDS[1], people, seats), 1, state)


def _page(plan: PartyPlan, at: int, state: State) -> Page:
    return chooser("A party", partial(_items, plan), state, at)


def _items(plan: PartyPlan, state: State) -> list[Item]:
    """Choosing a line moves it on to its next value."""
    game, rounds, people, seats = plan
    names = seats[:people]
    named = [one.name for one in state.saved.named_players]
    titles = _titles(names)
    rules = state.rules_of(game)
    party = Party.of(game, rules, rounds, dict.fromkeys(titles, 0), contest.step(game, rules))
    items = [Item("START THE PARTY", lambda: after_marks(state, partial(begun, party)))]

    def line(fact: Fact, values: Sequence[T], value: T, changed: Callable[[T], PartyPlan]) -> None:
        at = len(items)
        picker = Picker(values, value, lambda to: state.swap(partial(_page, changed(to), at)))
        items.append(going_round(fact.label, picker, fact.value))

    def sized(people: int) -> PartyPlan:
        return plan._replace(people=people)

    def seated(at: int, name: str | None) -> PartyPlan:
        """The name may have been waiting in a seat that is not in use."""
        others = [None if one == name else one for one in seats]
        return plan._replace(seats=(*others[:at], name, *others[at + 1 :]))

    title = GAMES[game].screens.title
    line(Fact("PEOPLE", str(people)), range(2, MOST_PEOPLE + 1), people, sized)
    line(Fact("ROUNDS", str(rounds)), ROUNDS, rounds, lambda to: plan._replace(rounds=to))
    line(Fact("GAME", title), games(state), game, lambda to: plan._replace(game=to))
    for at, name in enumerate(names if named else ()):
        free = [None, *(one for one in named if one == name or one not in names)]
        line(Fact(f"SEAT {at + 1}", titles[at]), free, name, partial(seated, at))
    return items


def _titles(names: Sequence[str | None]) -> list[str]:
    spare = (colour for colour in COLOURS if colour not in names)
    return [name or next(spare) for name in names]
