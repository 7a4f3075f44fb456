"""The casino blackjack table: bet, play, result."""

from functools import partial

from appliance.games.blackjack import counting, scene, screen
from appliance.games.blackjack.engine import Round
from appliance.games.blackjack.rules import Rules, odds_text
from appliance.panel.text import centre, fit, listing
from appliance.table import cashier, welcome
from appliance.table.betting import bet_page
from appliance.ui.state import Page, Stage, State

TITLE = "BLACKJACK"
STYLE = screen.Style()
HOW_TO_PLAY = (
    *screen.BASICS,
    "DBL: double the bet and take just one more card.",
    "SPL: split a pair into two hands, with a bet on each.",
    "SUR: surrender, and get half of the bet back.",
    "Insurance bets that the dealer's ace hides a blackjack.",
)


def table(state: State) -> Page:
    page, round, rules = _table(state), screen.round_of(state), state.house.blackjack
    if round is None or not state.saved.options.show_count or state.hint.presses:
        return page
    moot = not round.is_open and round.shoe.is_spent(rules.decks, rules.penetration)
    return page if moot else page.footnote(counting.line(round))


def _is_shuffle_due(rules: Rules, round: Round) -> bool:
    return bool(rules.penetration) and round.shoe.is_spent(rules.decks, rules.penetration)


def _deal(state: State, bet: int) -> State:
    rules, last = state.house.blackjack, screen.round_of(state)
    deal = partial(screen.deal, STYLE, rules, bet=bet)
    if last and state.saved.options.ask_count and _is_shuffle_due(rules, last):
        return state.open(partial(counting.quiz, last, deal))
    return deal(state)


def _table(state: State) -> Page:
    saved, rules, round = state.saved, state.house.blackjack, screen.round_of(state)
    if round and round.is_open:
        return screen.page(STYLE, state, round)
    if state.stage is Stage.WELCOME:
        return welcome.welcome(state, TITLE)
    if round and state.stage is Stage.RESULT:
        lines = STYLE.verdict(state, round)
        if _is_shuffle_due(rules, round):
            lines += ("CUT CARD: NEW SHOE",)
        told = [*scene.told(round), *lines]
        return bet_page(state, [*scene.finished_rows(round), lines], rules.ladder, _deal, told)
    rows = [
        centre(fit(f"BLACKJACK PAYS {odds_text(rules.blackjack_pays)}")),
        cashier.invitation(saved, rules.min_bet),
        cashier.money_row("", saved),
    ]
    return bet_page(state, rows, rules.ladder, _deal)


def house_rules(state: State) -> list[str]:
    """Those of the open round, if the settings have changed since it was dealt."""
    round = screen.round_of(state)
    rules = round.rules if round and round.is_open else state.house.blackjack
    facts = {
        "BLACKJACK PAYS": odds_text(rules.blackjack_pays),
        "DECKS": str(rules.decks),
        "BETS": f"{rules.min_bet}-{rules.max_bet}",
        "SOFT 17": "DEALER HITS" if rules.dealer_hits_soft_17 else "DLR STANDS",
        "SPLIT": f"TO {rules.max_hands} HANDS" if rules.max_hands > 1 else "NO",
        "DBL AFTER SPLIT": "YES" if rules.double_after_split else "NO",
        "SURRENDER": "LATE" if rules.surrender else "NO",
        "INSURANCE": "PAYS 2:1" if rules.insurance else "NO",
        "SHUFFLE": f"AT {rules.penetration:.0%}" if rules.penetration else "EVERY ROUND",
    }
    return listing(facts)
