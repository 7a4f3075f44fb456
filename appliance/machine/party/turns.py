"""A party's pages between hands: the bets, the result and the standings."""

from dataclasses import replace
from functools import partial

from appliance.machine import contest
from appliance.machine.party.standings import ceremony, podium, round_words, standings
from appliance.model.party import Party
from appliance.panel.keys import Key
from appliance.panel.scene import Board, Fact, Line, Standing
from appliance.panel.words import Text, figure, listed, worded
from appliance.table.betting import bet_keys, picker_of_bets
from appliance.table.training import when_marked
from appliance.ui.page import Choice, Page, Screen, Trigger, go_on
from appliance.ui.replay import replay
from appliance.ui.state import State
from appliance.ui.widgets import way_back


def page(party: Party, state: State) -> Page:
    if party.seated:
        return _result(party, state)
    if party.is_won:
        return when_marked(partial(podium, party), state)
    if not party.waiting:
        return _before_the_next(party, state)
    who = party.next_to_bet
    return _reveal(party, state) if who is None else _bet(party, who, state)


def menu_pages(party: Party) -> dict[str, Screen]:
    def so_far(state: State) -> Page:
        keys = way_back(state) | {Key.DEAL: go_on("BACK", state.back)}
        return Page(standings(party, round_words(party)), keys)

    pages: dict[str, Screen] = {"EVERYONE'S CARDS": contest.everyones_cards} if party.seated else {}
    abandon = partial(contest.abandon, "party", party.interrupted or party.game)
    return pages | {"STANDINGS": so_far, "ABANDON": abandon}


def _going_on(state: State, party: Party) -> State:
    return contest.going_on(state, replace(state.saved, contest=party))


def _bet(party: Party, who: int, state: State) -> Page:
    """A secret one always starts at the smallest, so that it gives nothing away."""
    one, bets, to_lead = party.people[who], party.bets_for(who), party.to_lead(who)
    picker = picker_of_bets(state, bets, bets[-1], 0 if party.is_last else one.bet)
    assert picker

    def place() -> State:
        placed = party.with_person(who, placed=picker.value)
        is_all = placed.next_to_bet is None and not party.is_last
        return _deal(placed, state) if is_all else _going_on(state, placed)

    keys = bet_keys(picker, Choice("LOCK" if party.is_last else "BET", place))
    keys |= picker.to_the_last(Key.FIVE, "MAX")
    if to_lead in bets:
        steps = (to_lead - picker.value) // party.step
        keys |= picker.keys({Key.ONE: ("LEAD", steps)}, Trigger.MOVE)
    advice: list[Line] = [_about_the_lead(to_lead, bets[-1])]
    if one.chips.balance < bets[0]:
        advice.append(f"Topped up to {bets[0]}")
    if party.is_last and len(bets) > 1:
        advice.insert(0, worded("It is secret: the others look away", "Secret: look away!"))
    bet = worded(f"BETS {picker.value}", str(picker.value))
    board = standings(party, Fact(one.name, bet), who, worded("DEAL places the bet", "DEAL: OK"))
    return Page(board._replace(advice=tuple(advice)), keys)


def _about_the_lead(to_lead: int, most: int) -> Text:
    if to_lead > most:
        return worded(f"The lead is {to_lead} away: more than one bet", f"Lead is {to_lead} away")
    if not to_lead:
        return "You lead"
    return worded(f"Win {to_lead} to take the lead", f"Win {to_lead} to lead")


def _reveal(party: Party, state: State) -> Page:
    board = standings(party, "The bets are...", prompt="DEAL: the last hand")
    people = {one.name: one for one in party.dealt().people if one.played == party.round}
    lines = (
        Standing(place, name, f"{one.bet} of {figure(one.chips.balance)}")
        for place, name, *_ in board.standings
        if (one := people.get(name))
    )
    keys = {Key.DEAL: Choice("DEAL", lambda: _deal(party, state))}
    return Page(board._replace(standings=tuple(lines)), keys)


def _deal(party: Party, state: State) -> State:
    party = party.dealt()
    return contest.dealt(_going_on(state, party), [party.people[who].bet for who in party.seated])


def _result(party: Party, state: State) -> Page:
    cleared = party._replace(seated=())

    def onward() -> State:
        after = _going_on(state, cleared)
        return replay(after, ceremony(cleared)) if cleared.is_won else after

    return contest.result_page(state, "DEAL: go on", onward)


def _before_the_next(party: Party, state: State) -> Page:
    following = party.next_round()
    words = "LAST ROUND" if following.round == party.rounds else round_words(following)
    headline = "A tie at the top!" if party.is_last else f"After {round_words(party).lower()}"
    advice: Line = Fact("Smallest bet now", figure(following.smallest))
    if party.is_last:
        advice = f"{listed([one.name for one in party.leaders])} play on"
    board: Board = standings(party, headline, prompt=f"DEAL: {words}")
    keys = {Key.DEAL: go_on("GO ON", lambda: _going_on(state, following))}
    return Page(board._replace(advice=(advice,)), keys)
