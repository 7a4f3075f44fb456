"""A party's pages between hands: the bets, the result and the standings."""

from dataclasses import replace
from functools import partial

from appliance.machine import contest
from appliance.machine.party.standings import ceremony, podium_page, round_words, standings
from appliance.model.party import Party
from appliance.panel.keys import Key
from appliance.panel.scene import Board
from appliance.panel.scene_parts import Fact, Line
from appliance.panel.words import Text, figure, join_with_and, worded
from appliance.table.betting import bet_keys, picker_of_bets
from appliance.table.training import when_marked
from appliance.ui.page import Choice, Page, Screen, Trigger, go_on
from appliance.ui.replay import replay
from appliance.ui.state import State
from appliance.ui.widgets import back_keys


def page(party: Party, state: State) -> Page:
    """Return the party's page for whatever comes next between hands."""
    if party.seated:
        return _result_page(party, state)
    if party.is_won:
        return when_marked(partial(podium_page, party), state)
    if not party.waiting:
        return _between_rounds_page(party, state)
    who = party.next_to_bet
    return _reveal_page(party, state) if who is None else _bet_page(party, who, state)


def menu_pages(party: Party) -> dict[str, Screen]:
    def standings_page(state: State) -> Page:
        keys = back_keys(state) | {Key.DEAL: go_on("BACK", state.back)}
        return Page(standings(party, round_words(party)), keys)

    pages: dict[str, Screen] = (
        {"EVERYONE'S CARDS": contest.everyones_cards_page} if party.seated else {}
    )
    abandon = partial(contest.abandon_page, "party", party.interrupted or party.game)
    return pages | {"STANDINGS": standings_page, "ABANDON": abandon}


def _save_party(state: State, party: Party) -> State:
    return contest.save_and_continue(state, replace(state.saved, contest=party))


def _bet_page(party: Party, who: int, state: State) -> Page:
    """Return the page on which one person bets.

    A secret bet always starts at the smallest, so that it gives nothing away.
    """
    person = party.people[who]
    bets = party.bets_for(who)
    to_lead = party.to_lead(who)
    picker = picker_of_bets(state, bets, bets[-1], 0 if party.is_last else person.bet)
    assert picker

    def place() -> State:
        placed = party.with_person(who, placed=picker.value)
        can_deal = placed.next_to_bet is None and not party.is_last
        return _deal(placed, state) if can_deal else _save_party(state, placed)

    keys = bet_keys(picker, Choice("LOCK" if party.is_last else "BET", place))
    keys |= picker.to_the_last(Key.FIVE, "MAX")
    if to_lead in bets:
        steps = (to_lead - picker.value) // party.step
        keys |= picker.keys({Key.ONE: ("LEAD", steps)}, Trigger.MOVE)
    advice: list[Line] = [_lead_words(to_lead, bets[-1])]
    if person.chips.balance < bets[0]:
        advice.append(f"Topped up to {bets[0]}")
    if party.is_last and len(bets) > 1:
        advice.insert(0, worded("It is secret: the others look away", "Secret: look away!"))
    bet = worded(f"BETS {picker.value}", str(picker.value))
    board = standings(party, Fact(person.name, bet), who, worded("DEAL places the bet", "DEAL: OK"))
    return Page(board._replace(advice=tuple(advice)), keys)


def _lead_words(to_lead: int, most: int) -> Text:
    if to_lead > most:
        return worded(f"The lead is {to_lead} away: more than one bet", f"Lead is {to_lead} away")
    if not to_lead:
        return "You lead"
    return worded(f"Win {to_lead} to take the lead", f"Win {to_lead} to lead")


def _reveal_page(party: Party, state: State) -> Page:
    """Return the page that shows everyone's secret bets."""
    board = standings(party, "The bets are...", prompt="DEAL: the last hand")
    dealt_in = {
        person.name: person for person in party.after_deal().people if person.played == party.round
    }
    lines = []
    for line in board.standings:
        if person := dealt_in.get(line.name):
            bet = f"{person.bet} of {figure(person.chips.balance)}"
            lines.append(line._replace(score=bet, note=""))
    keys = {Key.DEAL: Choice("DEAL", lambda: _deal(party, state))}
    return Page(board._replace(standings=tuple(lines)), keys)


def _deal(party: Party, state: State) -> State:
    party = party.after_deal()
    return contest.deal(_save_party(state, party), [party.people[who].bet for who in party.seated])


def _result_page(party: Party, state: State) -> Page:
    cleared = party._replace(seated=())

    def onward() -> State:
        after = _save_party(state, cleared)
        return replay(after, ceremony(cleared)) if cleared.is_won else after

    return contest.result_page(state, "DEAL: go on", onward)


def _between_rounds_page(party: Party, state: State) -> Page:
    following = party.next_round()
    words = "LAST ROUND" if following.round == party.rounds else round_words(following)
    headline = "A tie at the top!" if party.is_last else f"After {round_words(party).lower()}"
    advice: Line = Fact("Smallest bet now", figure(following.smallest))
    if party.is_last:
        advice = f"{join_with_and([person.name for person in party.leaders])} play on"
    board: Board = standings(party, headline, prompt=f"DEAL: {words}")
    keys = {Key.DEAL: go_on("GO ON", lambda: _save_party(state, following))}
    return Page(board._replace(advice=(advice,)), keys)
