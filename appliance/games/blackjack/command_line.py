"""Blackjack's answers to `cabinet advise`, `odds` and `simulate`."""

from collections.abc import Iterable
from itertools import groupby

from appliance.cards import typed
from appliance.cards.deck import RANKS
from appliance.cards.shoe import Shoe
from appliance.games.blackjack.advice import Decision
from appliance.games.blackjack.autoplay import autoplay
from appliance.games.blackjack.coach.strategy import UPCARDS, Ranking, chart_column, game_return
from appliance.games.blackjack.engine import (
    Hand,
    Move,
    Phase,
    Round,
    is_soft,
    player_has_natural,
    total,
)
from appliance.games.blackjack.moves import MOVES
from appliance.games.blackjack.rules import Rules
from appliance.model.purse import CAP
from appliance.model.question import ranked
from appliance.panel.fault import BadArguments
from appliance.table.game import Coach, Printout

LEGEND = (
    "H hit, S stand, D double, P split, R surrender. A small letter: what to do if you may not."
)
LINES = [
    *(("hard", total) for total in range(5, 21)),
    *(("soft", total) for total in range(13, 21)),
    *(("pair", value) for value in UPCARDS),
]


def advise(rules: Rules, text: str, up_text: str | None) -> Printout:
    mine, up = typed.names(text), typed.names(up_text or "")
    if len(up) != 1:
        raise BadArguments("Name the dealer's one upcard, such as --up T.")
    if len(mine) < 2:
        raise BadArguments('A hand has at least two cards, such as "T 6".')
    typed.check_supply(mine + up, rules.decks)
    cards, dealer, bet = typed.by_rank(mine), typed.by_rank(up), rules.min_bet
    points = total(cards)
    if points > 21:
        raise BadArguments(f"That hand is bust, at {points}, so there is no move left to make.")

    round = Round(rules, bet, Shoe(), dealer, (Hand(cards, bet),), 0, 0, (), Phase.PLAYING)
    decision = Decision.of(round, CAP).from_a_full_shoe()
    if player_has_natural(round):
        values = {Move.STAND: float(rules.blackjack_pays)}
    else:
        values = (decision._replace(moves=(Move.STAND,)) if points == 21 else decision).answer()
    ranking = ranked(values)
    facts: dict[str, object] = {"best": ranking[0], "ev": values}
    lines = [
        f"{' '.join(mine)} ({'soft ' * is_soft(cards)}{points}) against {up[0]}: {ranking[0]}",
        "\nmove       net per bet",
        *(f"{move:11}{values[move]:+11.6f}" for move in ranking),
    ]
    if rules.insurance and decision.up == 1 and len(cards) == 2:
        facts["insurance"] = worth = decision._replace(moves=(Move.INSURE,)).answer()[Move.INSURE]
        lines.append(f"\nInsurance, before the peek, is worth {worth:+.6f}.")
    return Printout(facts, "\n".join(lines))


def chart(rules: Rules) -> Printout:
    columns = {RANKS[up - 1]: chart_column(rules, up) for up in UPCARDS}
    cells = {
        f"{kind} {RANKS[number - 1] if kind == 'pair' else number}": {
            up: _cell(column[kind, number]) for up, column in columns.items()
        }
        for kind, number in LINES
        if (kind, number) in columns["A"]
    }
    lines = []
    for _, block in groupby(cells, lambda line: line.split()[0]):
        lines += [
            "",
            _row("dealer", columns),
            *(_row(line, cells[line].values()) for line in block),
        ]
    return Printout({"chart": cells}, "\n".join([*lines, "", LEGEND]))


def _row(name: str, cells: Iterable[str]) -> str:
    return f"{name:10}" + "  ".join(f"{cell:2}" for cell in cells).rstrip()


def _cell(ranking: Ranking) -> str:
    first_two_only = (Move.DOUBLE, Move.SURRENDER)
    fallback = next(move for move in ranking if move not in first_two_only)
    return MOVES[ranking[0]].letter + MOVES[fallback].letter.lower() * (
        ranking[0] in first_two_only
    )


COACH = Coach(advise, game_return, autoplay, chart)
