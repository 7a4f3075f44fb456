"""Setting a party up: the game, how many rounds, and who is in it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from appliance.games.catalogue import GAMES
from appliance.machine import contest
from appliance.model.party import MOST_PEOPLE, Party
from appliance.panel.scene_parts import Colour, Fact
from appliance.table.training import after_marks
from appliance.ui.page import Page
from appliance.ui.picker import Picker
from appliance.ui.state import State
from appliance.ui.widgets import Item, cycling_item, menu_page

ROUNDS = (3, 5, 10, 15, 20)

T = TypeVar("T")


class PartyPlan(NamedTuple):
    game: str
    rounds: int
    people: int
    # There is a name for every seat, in use or not. None is someone who is not a named player.
    seats: tuple[str | None, ...]


def party_games(state: State) -> list[str]:
    """Return the enabled games that can be played in a party."""
    return [game for game in state.house.games if GAMES[game].screens.contest]


def start_party(party: Party, state: State) -> State:
    """Start a party, from a new shoe. The player's own plays must have been marked already."""
    earlier = state.saved.contest  # if this is a rematch
    party = party._replace(
        interrupted=earlier.interrupted if isinstance(earlier, Party) else state.saved.game,
        options=state.options.sound_and_pace,
    )
    saved = replace(state.saved, game=party.game, contest=party)
    return contest.save_and_continue(state, saved.with_new_shoe())


def menu(state: State) -> Page:
    """Return the party's setup menu, with START just above the cursor.

    Whoever is setting the party up has the first seat.
    """
    players = sorted(state.saved.named_players, key=lambda player: player is not state.saved.player)
    named = [player.name for player in players]
    seats = (*named, *[None] * MOST_PEOPLE)[:MOST_PEOPLE]
    people = min(MOST_PEOPLE, max(2, len(named)))
    game = state.saved.game if state.saved.game in party_games(state) else party_games(state)[0]
    return _plan_page(PartyPlan(game, ROUNDS[1], people, seats), 1, state)


def _plan_page(plan: PartyPlan, cursor: int, state: State) -> Page:
    return menu_page("A party", partial(_items, plan), state, cursor)


def _items(plan: PartyPlan, state: State) -> list[Item]:
    """Return the setup menu's rows. Choosing a row moves it on to its next value."""
    game = plan.game
    rounds = plan.rounds
    people = plan.people
    names = plan.seats[:people]
    named = [player.name for player in state.saved.named_players]
    titles = _titles(names)
    rules = state.rules_of(game)
    party = Party.of(game, rules, rounds, dict.fromkeys(titles, 0), contest.bet_step(game, rules))
    items = [Item("START THE PARTY", lambda: after_marks(state, partial(start_party, party)))]

    def add_row(
        fact: Fact, values: Sequence[T], value: T, changed: Callable[[T], PartyPlan]
    ) -> None:
        index = len(items)
        picker = Picker(
            values,
            value,
            lambda to: state.swap(partial(_plan_page, changed(to), index)),
            wraps=True,
        )
        items.append(cycling_item(fact.label, picker, fact.value))

    def with_people(people: int) -> PartyPlan:
        return plan._replace(people=people)

    def with_seat(index: int, name: str | None) -> PartyPlan:
        """Return the plan with a name moved to this seat, perhaps from a seat not in use."""
        others = [None if other == name else other for other in plan.seats]
        return plan._replace(seats=(*others[:index], name, *others[index + 1 :]))

    title = GAMES[game].screens.title
    add_row(Fact("PEOPLE", str(people)), range(2, MOST_PEOPLE + 1), people, with_people)
    add_row(Fact("ROUNDS", str(rounds)), ROUNDS, rounds, lambda to: plan._replace(rounds=to))
    add_row(Fact("GAME", title), party_games(state), game, lambda to: plan._replace(game=to))
    for index, name in enumerate(names if named else ()):
        free = [None, *(other for other in named if other == name or other not in names)]
        add_row(Fact(f"SEAT {index + 1}", titles[index]), free, name, partial(with_seat, index))
    return items


def _titles(names: Sequence[str | None]) -> list[str]:
    """Return what each person is called: their name, or else a colour that is free."""
    spare = (colour.value for colour in Colour if colour not in names)
    return [name or next(spare) for name in names]
