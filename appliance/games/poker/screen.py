"""Video poker at the panel: each soft key holds the card above it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import compress

from appliance.cards.deck import DECK, spell
from appliance.games.poker import engine
from appliance.games.poker.advice import Deal
from appliance.games.poker.engine import COIN_VALUES, Round
from appliance.games.poker.first_round import GUIDE, HOW_TO_PLAY
from appliance.games.poker.hold_key import draw_key, hold_keys, with_key_tips
from appliance.games.poker.notable_hands import MILESTONES, notable_hands
from appliance.games.poker.pay_tables import MOST_COINS
from appliance.games.poker.payoff_test import payoff_test_page
from appliance.games.poker.rules import Rules
from appliance.games.poker.school import PAGES, PAY_TABLE
from appliance.games.poker.scores import HAND, Score
from appliance.games.poker.wording import (
    hand_title,
    pay_lines,
    pay_table,
    recount,
    shown_cards,
    summary,
)
from appliance.model.played import Wager
from appliance.model.question import TIE, mark_against_best, rank_plays
from appliance.panel.frame import Sound
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.scene import FiveCards, GameScene, Notice
from appliance.panel.scene_parts import Fact, Holding, ShownCard, Status
from appliance.panel.words import (
    BET_BACK,
    Prose,
    Text,
    average_figure,
    in_full,
    join_with_and,
    outcome_words,
    text_with_key_names,
    worded,
)
from appliance.table import cashier, training
from appliance.table.betting import (
    bet_page,
    bet_picker,
    empty_table_scene,
    welcome_page,
    welcome_scene,
)
from appliance.table.cashier import Ending
from appliance.table.game import ContestRounds, Screens
from appliance.table.hints import Advice, page_with_hint, with_headline
from appliance.table.milestones import with_notable_hands
from appliance.table.rounds import SeatResult, Size, continue_round, finish_round, size_for
from appliance.table.shuffling import with_shuffle
from appliance.ui.page import Choice, Page, go_on
from appliance.ui.picker import Picker
from appliance.ui.replay import CARD, READ, SUSPENSE, ReplayStep
from appliance.ui.state import Stage, State

TITLE = "POKER"
PLACES = ("HINT", "2ND", "3RD", "4TH", "5TH")


def table_page(state: State, rules: Rules, round: Round | None) -> Page:
    """Return the page for the open round, the welcome banner or the next bet."""
    if round and round.is_open:
        return _hold_page(state, round)
    if state.view.stage is Stage.WELCOME:
        return welcome_page(state, welcome_scene(state, TITLE, round, _result_scene))
    return _bet_page(state, rules, round)


def _bet_page(state: State, rules: Rules, round: Round | None) -> Page:
    """Return the page that chooses how many coins to bet, and what each coin is worth."""
    affordable = [coin for coin in COIN_VALUES if coin <= max(1, state.purse.balance)]
    coin = max(coin for coin in affordable if coin <= max(1, state.options.coin))
    has_chosen = state.view.bet or state.saved.game in state.saved.player.bets
    if rules.has_short_royal and not has_chosen:
        state = state.with_view(bet=MOST_COINS * coin)
    bet = bet_picker(state, engine.bet_ladder(coin))
    coins = bet.value // coin if bet else 1
    pays = pay_lines(rules, coins, coin)
    empty = empty_table_scene(state, rules.game.title, coin)
    about_coins = text_with_key_names("COIN sets what a coin is worth", "Key 2: coin value")
    status = empty.status._replace(footnotes=(about_coins,) if len(affordable) > 1 else ())
    scene: GameScene = empty._replace(status=status, pays=pays)
    if round and state.view.stage is Stage.RESULT:
        scene = _result_scene(state, round)
        if bet and (bet.value, rules.at(coins)) != (round.bet, round.paid_by):
            scene = scene._replace(pays=pays)
    if bet and coins < MOST_COINS and rules.has_short_royal:
        scene = scene._replace(status=_with_short_bet_warning(scene.status, rules))
    deal = partial(_deal_to, rules, round, coins=coins)
    page = bet_page(state, scene, engine.bet_ladder(coin), lambda state, bet: deal(state, [bet]))
    if bet is None:
        return page

    def set_coin(value: int) -> State:
        chosen = state.session.with_options(state.options._replace(coin=value))
        return state.save(chosen).with_view(bet=coins * value)

    # The prompt and key 2's legend read together: BET 5x10.
    next_coin = Picker(affordable, coin, set_coin).pick_next
    coin_choice = go_on(f"x{coin}", next_coin)._replace(word=f"COIN {coin}")
    # Five coins is the bet to make here, so MAX takes the place of MIN.
    keys = dict(page.keys)
    keys.pop(Key.FIVE, None)
    keys |= bet.to_the_last(Key.FIVE, "MAX")
    if len(affordable) > 1:
        keys[Key.TWO] = coin_choice
    prompt = Prose(f"BET {coins}x{coin}")
    return replace(page, scene=page.scene._replace(prompt=prompt), keys=keys)


def _with_short_bet_warning(status: Status, rules: Rules) -> Status:
    """Return the status with a footnote that says what a short bet gives up."""
    short, whole = rules.short_royal, rules.pays[Score.ROYAL_FLUSH]
    warning = worded(
        f"Short bet: a royal pays {short} a coin, not {whole}", f"Royal {short}, not {whole}"
    )
    return status._replace(footnotes=(warning, *status.footnotes))


def _position(round: Round) -> Deal:
    """Return the round as the coach is asked about it."""
    return Deal(round.rules, round.dealt, round.coins)


def _shown_cards(round: Round) -> tuple[ShownCard, ...]:
    return shown_cards(round.rules, round.hand, list(compress(round.hand, round.held)))


def _scene(round: Round, status: Status) -> FiveCards:
    rules = round.paid_by
    name = hand_title(rules, round.hand)
    pays = pay_lines(round.rules, round.coins, round.bet // round.coins, round.hand)
    return FiveCards(_shown_cards(round), name, status, pays=pays, settled=not round.is_open)


def _result_scene(state: State, round: Round) -> FiveCards:
    """Return the scene of a paid round. A win includes the bet, as it does in the pay table."""
    paid = engine.payout(round)
    status = cashier.result(state, round.turn, paid - round.bet, BET_BACK)
    net = cashier.amount_credited(state, round.turn, paid - round.bet)
    if net > 0:
        status = status._replace(money=status.money._replace(word="PAID", amount=round.bet + net))
    return _scene(round, status)._replace(sum=f"{round.bet}x{paid // round.bet}" if paid else "")


def _bet_status(state: State, round: Round) -> Status:
    return Status(cashier.money(state, "BET", round.bet))


def _hold_page(state: State, round: Round) -> Page:
    """Return the page on which the player holds cards and draws."""
    scene = with_key_tips(_scene(round, _bet_status(state, round)))
    keys = hold_keys(scene, partial(_toggle, state, round))
    draw = Choice("DONE" if round.after else "DRAW", lambda: _draw(state, round))
    keys[Key.DEAL] = draw_key(scene, draw)

    position = _position(round)
    current_hold = engine.hold_of(round)

    def advise(values: Mapping[int, float], place: int) -> Advice:
        """Return the hint for the hold that ranks at `place`, where 0 is the best hold.

        Stars mark the hold, and the keys to press for it blink. Once it is held, DEAL blinks.
        """
        best = mark_against_best(values, current_hold).better  # the player's own, if it is as good
        hold = [best, *(other for other in rank_plays(values) if other != best)][place]
        cards = (
            card._replace(advised=bool(hold >> index & 1)) for index, card in enumerate(scene.cards)
        )
        starred = with_headline(
            scene._replace(cards=tuple(cards)), f"{PLACES[place]}: {position.name(hold)}"
        )
        if place:  # A worse hold is only priced, never urged.
            worth = average_figure(values[hold])
            worse = average_figure(values[best] - values[hold])
            price = worded(f"Worth {worth} a coin, which is {worse} worse", f"{worse} a coin worse")
            if values[hold] > values[best] - TIE:
                price = worded("Just as good")
            return Advice(starred._replace(advice=(price,)), ())
        to_press = [
            key for index, key in enumerate(SOFT_KEYS) if (hold ^ current_hold) >> index & 1
        ]
        press: Text = "Press DEAL" if hold else "Hold DEAL down"
        if to_press:
            by_keys = f"Press {join_with_and(to_press)}"
            briefly = f"Press {', '.join(to_press)}"
            by_words = "Hold only the marked cards" if hold else "Hold no card"
            press = text_with_key_names(
                by_words, f"{by_keys}, then DEAL", by_keys, briefly, f"Press {','.join(to_press)}"
            )
        return Advice(starred._replace(advice=(press,)), to_press or {Key.DEAL})

    return page_with_hint(state, scene, keys, position, advise)


def _deal_to(
    rules: Rules, last: Round | None, state: State, bets: Sequence[int], coins: int = MOST_COINS
) -> State:
    """Deal a round with one bet for each person."""
    deal = partial(engine.deal, rules, bets[0], last.deck if last else DECK)
    state, round = with_shuffle(state, partial(deal, coins=coins, others=bets[1:]))
    return _start_turn(state, round)


def _start_turn(state: State, round: Round) -> State:
    """Record the round, and replay the deal to the seat whose turn it is."""
    state = cashier.record_move(state, round)
    steps = list(_reveal_steps(round, _bet_status(state, round)))
    if len(round.seats) > 1:
        steps.insert(0, ReplayStep(Notice(f"{in_full(state.session.owner)}'S GO"), READ))
    return continue_round(state, steps)


def _toggle(state: State, round: Round, position: int) -> State:
    """Hold a card or let it go. That closes any hint but the one for the best hold."""
    if state.view.hint and state.view.hint.place:
        state = state.with_view(hint=None)
    return cashier.record_move(state, engine.toggle(round, position))


def _draw(state: State, round: Round) -> State:
    """Submit the hold for marking. Then pass the turn on, or draw and pay the round."""
    state = training.submit(state, _position(round), engine.hold_of(round), round.bet)
    round = engine.draw(round)
    if round.is_open:
        return _start_turn(state, round)
    state = cashier.record_move(state, round)
    state = with_notable_hands(state, list(notable_hands(round.rules, round.hand)))
    return finish_round(state, _ending, (), partial(_seat_result, state, round))


def _ending(round: Round) -> Ending:
    """Return the cards, hold and wager of one seat's finished round, for the cashier."""
    cards = {"dealt": round.dealt, "player": round.hand}
    moves = [f"hold {spell(engine.held_cards(round.dealt, engine.hold_of(round))) or 'nothing'}"]
    wagers = {"player": Wager(round.bet, engine.payout(round))}
    return Ending(cards, moves, wagers, round.rules.variant)


def _win_size(round: Round) -> Size:
    """Return how big a celebration this seat's win deserves."""
    return size_for(list(notable_hands(round.rules, round.hand)))


def _seat_result(unpaid: State, round: Round, paid: State, index: int) -> SeatResult:
    """Return one seat's result, with the replay of its draw."""
    seat = round.seats[index]
    staked = Status(cashier.money_at(unpaid, index, "BET", seat.bet))
    draw = list(_reveal_steps(seat, staked))
    if len(round.seats) > 1:  # The others have not seen this hand, and are all watching.
        held = ReplayStep(_scene(seat._replace(is_open=True), staked), SUSPENSE)
        draw = [held, *(step._replace(seconds=CARD) for step in draw)]
    net = cashier.amount_credited(paid, index, engine.payout(seat) - seat.bet)
    return SeatResult(_result_scene(paid, seat), net, _win_size(seat), draw)


def _contest_result(state: State, round: Round) -> FiveCards | Notice:
    """Return the scene after a contest's round: the lone hand, or a list of everyone's results."""
    if len(round.seats) == 1:
        return _result_scene(state, round)
    lines = []
    for name, seat in zip(state.session.names, round.seats, strict=True):
        net = outcome_words(engine.payout(seat) - seat.bet)
        lines.append(Fact(name, worded(f"{hand_title(seat.rules, seat.hand)}: {net}", net)))
    return Notice("The draws", tuple(lines))


def _holdings(round: Round, names: Sequence[Text]) -> list[Holding]:
    return [
        Holding(name, _shown_cards(seat), hand_title(seat.rules, seat.hand))
        for name, seat in zip(names, round.seats, strict=True)
    ]


def _reveal_steps(round: Round, status: Status) -> Iterator[ReplayStep]:
    """Yield the replay of the cards that are not held, face down and then turned from the left."""
    for next_up in (index for index in range(HAND) if not round.held[index]):
        cards = tuple(
            card if index < next_up or card.held else ShownCard(None)
            for index, card in enumerate(_shown_cards(round))
        )
        pays = pay_lines(round.rules, round.coins, round.bet // round.coins)
        scene = FiveCards(cards, "", status, pays=pays)
        yield ReplayStep(scene, CARD / 2, Sound.DEAL)


CONTEST: ContestRounds[Rules, Round] = ContestRounds(
    step=lambda rules: MOST_COINS, deal=_deal_to, finished=_contest_result, holdings=_holdings
)
SCREENS: Screens[Rules, Round] = Screens(
    title=TITLE,
    how_to_play=HOW_TO_PLAY,
    table=table_page,
    explain=pay_table,
    recount=recount,
    rules_title=PAY_TABLE,
    service_pages={"PAYOFF TEST": payoff_test_page},
    summary=summary,
    contest=CONTEST,
    school=PAGES,
    guide=GUIDE,
    milestones=MILESTONES,
)
