"""Poker's rules, as the settings file and the panel's editor name them."""

import re
from collections.abc import Iterator
from itertools import takewhile

from appliance.games.poker.pay_tables import MOST_PAID, NSUD, VARIANTS, Figures
from appliance.games.poker.rules import Rules, pay_text
from appliance.games.poker.scores import Score
from appliance.games.poker.wording import table_name, whole_table
from appliance.model.setting import Kind, Problem, Setting, fixed_choices, whole_number, words
from appliance.panel.words import Text, worded

SHORT_TITLES: dict[str, Text] = {
    "jacks": worded("JACKS OR BETTER", "JACKS"),
    "bonus": "BONUS",
    "double-bonus": worded("DOUBLE BONUS", "DOUBLE"),
    "double-double-bonus": worded("DOUBLE DOUBLE BONUS", "DBL DBL"),
    "deuces-wild": worded("DEUCES WILD", "DEUCES"),
    "bonus-deluxe": worded("BONUS DELUXE", "DELUXE"),
    "triple-double-bonus": worded("TRIPLE DOUBLE BONUS", "TRPL DBL"),
}
_OTHER_NAMES = {
    "jacks-or-better": "jacks",
    "job": "jacks",
    "db": "double-bonus",
    "ddb": "double-double-bonus",
    "deuces": "deuces-wild",
    "bonus-poker-deluxe": "bonus-deluxe",
    "tdb": "triple-double-bonus",
}
_NICKNAMES = {"full": (), "full-pay": (), "nsud": NSUD, "not-so-ugly-ducks": NSUD}
# What the editor offers for one line: finer steps where real machines differ by less.
_AMOUNTS = (*range(1, 25), *range(25, 100, 5), *range(100, 500, 10), *range(500, MOST_PAID + 1, 50))


def _parse_variant(text: str) -> str:
    name = re.sub(r"[\s_-]+", "-", text.lower()).removesuffix("-poker")
    variant: str = words({name: name for name in VARIANTS}).parse(_OTHER_NAMES.get(name, name))
    return variant


def _parse_pay_table(text: str) -> Figures:
    """Read a pay table's figures or nickname. Full pay is read as no figures."""
    nickname = re.sub(r"[\s_-]+", "-", text.lower())
    if nickname in _NICKNAMES:
        return _NICKNAMES[nickname]
    if not re.fullmatch(r"\d{1,4}(?:\s*[/:\u2013-]\s*\d{1,4}){1,19}", text):
        raise ValueError("full, or figures such as 8/5, 9/6/5 or every line; for deuces-wild, NSUD")
    figures = tuple(map(int, re.findall(r"\d+", text)))
    if figures[0] < figures[-1] and len(figures) > len(NSUD):
        raise ValueError("the lines from the top down, with the royal first")
    return figures


def _in_our_order(rules: Rules) -> Figures:
    """Return the pay table's figures, reordered if the big hands were listed by size.

    Pay tables are often listed by size, which for the big hands is not the order shown here. Taken
    as they stand, such figures would make another game, with a return that looks right.
    """
    if not rules.lines:
        return rules.pay_table
    usual = rules.game.pays
    lines = dict(rules.lines)
    big_hands = list(takewhile(lambda score: score is not Score.FULL_HOUSE, usual))
    for first in range(len(big_hands)):
        scores = big_hands[first:]
        by_size = sorted((usual[score] for score in scores), reverse=True)
        if [lines[score] for score in scores] == by_size:
            lines |= {score: usual[score] for score in scores}
    return rules.game.write(lines)


_PAY_TABLE = Kind(_parse_pay_table, lambda table: pay_text(table) or "full")


def _line_setting(score: Score) -> Setting:
    """Return the editor's row for one line. Its choices are pay tables that differ only there."""

    def choices(rules: Rules) -> list[Figures]:
        amounts = sorted({*_AMOUNTS, rules.pays[score]})
        return [rules.game.write({**rules.lines, score: amount}) for amount in amounts]

    def wording(rules: Rules) -> str:
        return str(rules.pays[score])

    return Setting("pay_table", _PAY_TABLE, score.title, wording, choices=choices)


def _short_royal_choices(rules: Rules) -> list[int | None]:
    return [*sorted({250, 300, 400, 500, rules.short_royal or 250}), None]


SETTINGS = (
    Setting(
        "variant",
        Kind(_parse_variant),
        "Game",
        lambda rules: SHORT_TITLES[rules.variant],
        aliases={"game": Kind(_parse_variant)},
        choices=fixed_choices(*VARIANTS),
    ),
    Setting(
        "pay_table",
        _PAY_TABLE,
        "Pays",
        table_name,
        choices=lambda rules: sorted([rules.game.full_pay, *rules.game.short_pays]),
        follows="variant",
        parts=lambda rules: [_line_setting(score) for score in rules.lines],
        understood=lambda rules: f"every line: {whole_table(rules)}",
        as_meant=_in_our_order,
    ),
    Setting(
        "short_royal",
        words({"full": None}, whole_number(1, MOST_PAID)),
        "Short royal",
        lambda rules: str(rules.short_royal or "FULL"),
        choices=_short_royal_choices,
    ),
)


def problems(rules: Rules) -> Iterator[Problem]:
    """Yield a problem if the pay table or the short royal does not suit the variant."""
    game = rules.game
    if not rules.lines:
        forms = "; or ".join(
            ", ".join(score.title.lower() for score in form) for form in game.short_forms
        )
        text = (
            f"pay_table cannot be {pay_text(rules.pay_table)} for {rules.variant}. Give what each "
            f"of these pays, in falling order from {game.limits[1]} to {game.limits[0]}: {forms}. "
            f"Full pay is {pay_text(game.full_pay)}. Or give all {len(game.pays)} lines for one "
            f"coin, each from 1 to {MOST_PAID}, as in {whole_table(Rules(rules.variant))}."
        )
        yield Problem(("pay_table", "variant"), text)
    elif not rules.is_legal():
        text = (
            f"short_royal cannot be {rules.short_royal}, since a royal pays only "
            f"{rules.pays[Score.ROYAL_FLUSH]} a coin at five coins. Lower it, or write full."
        )
        yield Problem(("short_royal", "pay_table"), text, "SHORT ROYAL TOO BIG")
