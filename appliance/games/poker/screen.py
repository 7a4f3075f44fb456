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
from appliance.games.poker.hold_key import draw_key, explained, hold_keys
from appliance.games.poker.notable_hands import MILESTONES, notable_hands
from appliance.games.poker.pay_tables import MOST_COINS
from appliance.games.poker.payoff_test import payoff
from appliance.games.poker.rules import Rules
from appliance.games.poker.school import PAGES, PAY_TABLE
from appliance.games.poker.scores import HAND, Score
from appliance.games.poker.wording import hand_title, pay_lines, pay_table, recount, shown, summary
from appliance.model.played import Wager
from appliance.model.question import TIE, against_the_best, ranked
from appliance.panel.frame import Sound
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.scene import Fact, FiveCards, GameScene, Holding, Notice, Shown, Status
from appliance.panel.words import (
    BET_BACK,
    Prose,
    Text,
    in_full,
    listed,
    naming_keys,
    outcome_words,
    part_amount,
    worded,
)
from appliance.table import cashier, training
from appliance.table.betting import banner, bet_page, bet_picker, invitation, welcome
from appliance.table.cashier import Ending
from appliance.table.game import ContestRounds, Screens
from appliance.table.hints import Advice, headed, hinted_page
from appliance.table.milestones import with_notable_hands
from appliance.table.rounds import SeatResult, Size, continue_round, finish_round, size_for
from appliance.table.shuffling import shuffling
from appliance.ui.page import Choice, Page, go_on
from appliance.ui.picker import Picker
from appliance.ui.replay import CARD, READ, SUSPENSE, ReplayStep
from appliance.ui.state import Stage, State

TITLE = "POKER"
PLACES = ("HINT", "2ND", "3RD", "4TH", "5TH")


def table(state: State, rules: Rules, round: Round | None) -> Page:
    if round and round.is_open:
        return _holding(state, round)
    if state.view.stage is Stage.WELCOME:
        return welcome(state, banner(state, TITLE, round, _finished))
    covered = [coin for coin in COIN_VALUES if coin <= max(1, state.purse.balance)]
    coin = max(coin for coin in covered if coin <= max(1, state.options.coin))
    has_chosen = state.view.bet or state.saved.game in state.saved.player.bets
    if rules.has_short_royal and not has_chosen:
        state = state.with_view(bet=MOST_COINS * coin)
    bet = bet_picker(state, engine.ladder(coin))
    coins = bet.value // coin if bet else 1
    pays = pay_lines(rules.at(coins), bet.value if bet else 1)
    empty = invitation(state, rules.game.title, coin)
    about_coins = naming_keys("COIN sets what a coin is worth", "Key 2: coin value")
    status = empty.status._replace(footnotes=(about_coins,) if len(covered) > 1 else ())
    scene: GameScene = empty._replace(status=status, pays=pays)
    if round and state.view.stage is Stage.RESULT:
        scene = _finished(state, round)
        if bet and (bet.value, rules.at(coins)) != (round.bet, round.paid_by):
            scene = scene._replace(pays=pays)
    if bet and coins < MOST_COINS and rules.has_short_royal:
        scene = scene._replace(status=_with_warning(scene.status, rules))
    deal = partial(_deal_to, rules, round, coins=coins)
    page = bet_page(state, scene, engine.ladder(coin), lambda state, bet: deal(state, [bet]))
    if bet is None:
        return page

    def use(value: int) -> State:
        chosen = state.session.with_options(state.options._replace(coin=value))
        return state.save(chosen).with_view(bet=coins * value)

    # The prompt and key 2's legend read together: BET 5x10.
    following = Picker(covered, coin, use).pick_next
    change = go_on(f"x{coin}", following)._replace(word=f"COIN {coin}")
    # Five coins is the bet to make here, so MAX takes the place of MIN.
    keys = dict(page.keys)
    keys.pop(Key.FIVE, None)
    keys |= bet.to_the_last(Key.FIVE, "MAX")
    if len(covered) > 1:
        keys[Key.TWO] = change
    prompt = Prose(f"BET {coins}x{coin}")
    return replace(page, scene=page.scene._replace(prompt=prompt), keys=keys)


def _with_warning(status: Status, rules: Rules) -> Status:
    """What a short bet gives up."""
    less = f"{rules.short_royal}, not {rules.pays[Score.ROYAL_FLUSH]}"
    warning = worded(f"Short bet: a royal pays {less}", f"Royal {less}")
    return status._replace(footnotes=(warning, *status.footnotes))


def _position(round: Round) -> Deal:
    return Deal(round.rules, round.dealt, round.coins)


def _shown(round: Round) -> tuple[Shown, ...]:
    return shown(round.rules, round.hand, list(compress(round.hand, round.held)))


def _scene(round: Round, status: Status) -> FiveCards:
    rules = round.paid_by
    name, pays = hand_title(rules, round.hand), pay_lines(rules, round.bet, round.hand)
    return FiveCards(_shown(round), name, status, pays=pays, settled=not round.is_open)


def _finished(state: State, round: Round) -> FiveCards:
    """A win is given as the pay table gives it, with the bet included."""
    paid = engine.payout(round)
    status = cashier.result(state, round.turn, paid - round.bet, BET_BACK)
    if (net := cashier.credited(state, round.turn, paid - round.bet)) > 0:
        status = status._replace(money=status.money._replace(word="PAID", amount=round.bet + net))
    return _scene(round, status)._replace(sum=f"{round.bet}x{paid // round.bet}" if paid else "")


def _staked(state: State, round: Round) -> Status:
    return Status(cashier.money(state, "BET", round.bet))


def _holding(state: State, round: Round) -> Page:
    scene = explained(_scene(round, _staked(state, round)))
    keys = hold_keys(scene, partial(_toggle, state, round))
    draw = Choice("DONE" if round.after else "DRAW", lambda: _draw(state, round))
    keys[Key.DEAL] = draw_key(scene, draw)

    position, mine = _position(round), engine.hold_of(round)

    def advise(values: Mapping[int, float], place: int) -> Advice:
        """Stars mark the hold, and the keys to press for it blink: DEAL, once it is held."""
        best = against_the_best(values, mine).better  # the player's own, if it is as good
        hold = [best, *(other for other in ranked(values) if other != best)][place]
        cards = (card._replace(advised=bool(hold >> at & 1)) for at, card in enumerate(scene.cards))
        starred = headed(
            scene._replace(cards=tuple(cards)), f"{PLACES[place]}: {position.name(hold)}"
        )
        if place:  # a worse hold is only priced, never urged
            worth, worse = part_amount(values[hold]), part_amount(values[best] - values[hold])
            price = worded(f"Worth {worth} a coin, which is {worse} worse", f"{worse} a coin worse")
            if values[hold] > values[best] - TIE:
                price = worded("Just as good")
            return Advice(starred._replace(advice=(price,)), ())
        wrong = [key for at, key in enumerate(SOFT_KEYS) if (hold ^ mine) >> at & 1]
        press: Text = "Press DEAL" if hold else "Hold DEAL down"
        if wrong:
            these, briefly = f"Press {listed(wrong)}", f"Press {', '.join(wrong)}"
            by_words = "Hold only the marked cards" if hold else "Hold no card"
            press = naming_keys(
                by_words, f"{these}, then DEAL", these, briefly, f"Press {','.join(wrong)}"
            )
        return Advice(starred._replace(advice=(press,)), wrong or {Key.DEAL})

    return hinted_page(state, scene, keys, position, advise)


def _deal_to(
    rules: Rules, last: Round | None, state: State, bets: Sequence[int], coins: int = MOST_COINS
) -> State:
    deal = partial(engine.deal, rules, bets[0], last.deck if last else DECK)
    state, round = shuffling(state, partial(deal, coins=coins, others=bets[1:]))
    return _shown_dealt(state, round)


def _shown_dealt(state: State, round: Round) -> State:
    state = cashier.record_move(state, round)
    steps = list(_turning(round, _staked(state, round)))
    if len(round.seats) > 1:
        steps.insert(0, ReplayStep(Notice(f"{in_full(state.session.owner)}'S GO"), READ))
    return continue_round(state, steps)


def _toggle(state: State, round: Round, position: int) -> State:
    if state.view.hint and state.view.hint.place:
        state = state.with_view(hint=None)
    return cashier.record_move(state, engine.toggle(round, position))


def _draw(state: State, round: Round) -> State:
    state = training.submit(state, _position(round), engine.hold_of(round), round.bet)
    round = engine.draw(round)
    if round.is_open:
        return _shown_dealt(state, round)
    state = cashier.record_move(state, round)
    state = with_notable_hands(state, list(notable_hands(round.rules, round.hand)))
    return finish_round(state, _ending, (), partial(_result_at, state, round))


def _ending(round: Round) -> Ending:
    cards = {"dealt": round.dealt, "player": round.hand}
    moves = [f"hold {spell(engine.kept(round.dealt, engine.hold_of(round))) or 'nothing'}"]
    wagers = {"player": Wager(round.bet, engine.payout(round))}
    return Ending(cards, moves, wagers, round.rules.variant)


def _size(round: Round) -> Size:
    return size_for(list(notable_hands(round.rules, round.hand)))


def _result_at(unpaid: State, round: Round, paid: State, at: int) -> SeatResult:
    seat = round.seats[at]
    staked = Status(cashier.money_at(unpaid, at, "BET", seat.bet))
    draw = list(_turning(seat, staked))
    if len(round.seats) > 1:  # the others have not seen this hand, and are all watching
        held = ReplayStep(_scene(seat._replace(is_open=True), staked), SUSPENSE)
        draw = [held, *(step._replace(seconds=CARD) for step in draw)]
    net = cashier.credited(paid, at, engine.payout(seat) - seat.bet)
    return SeatResult(_finished(paid, seat), net, _size(seat), draw)


def _contest_result(state: State, round: Round) -> FiveCards | Notice:
    if len(round.seats) == 1:
        return _finished(state, round)
    lines = []
    for name, seat in zip(state.session.names, round.seats, strict=True):
        net = outcome_words(engine.payout(seat) - seat.bet)
        lines.append(Fact(name, worded(f"{hand_title(seat.rules, seat.hand)}: {net}", net)))
    return Notice("The draws", tuple(lines))


def _holdings(round: Round, names: Sequence[Text]) -> list[Holding]:
    return [
        Holding(name, _shown(seat), hand_title(seat.rules, seat.hand))
        for name, seat in zip(names, round.seats, strict=True)
    ]


def _turning(round: Round, status: Status) -> Iterator[ReplayStep]:
    """The cards that are not held, face down and then turned from the left."""
    for next_up in (at for at in range(HAND) if not round.held[at]):
        cards = tuple(
            card if at < next_up or card.held else Shown(None)
            for at, card in enumerate(_shown(round))
        )
        scene = FiveCards(cards, "", status, pays=pay_lines(round.paid_by, round.bet))
        yield ReplayStep(scene, CARD / 2, Sound.DEAL)


CONTEST: ContestRounds[Rules, Round] = ContestRounds(
    step=lambda rules: MOST_COINS, deal=_deal_to, finished=_contest_result, holdings=_holdings
)
SCREENS: Screens[Rules, Round] = Screens(
    title=TITLE,
    how_to_play=HOW_TO_PLAY,
    table=table,
    explain=pay_table,
    recount=recount,
    rules_title=PAY_TABLE,
    service_pages={"PAYOFF TEST": payoff},
    summary=summary,
    contest=CONTEST,
    school=PAGES,
    guide=GUIDE,
    milestones=MILESTONES,
)
