"""The Hi-Lo indices, one line for each hand: for the panel, the terminal and a wallet card."""

from collections.abc import Iterable

from appliance.cards.deck import RANKS
from appliance.games.blackjack.coach.chart import hand_name
from appliance.games.blackjack.coach.index_gains import Gains, index_gains
from appliance.games.blackjack.coach.index_lines import IndexLine, Step, lines_of
from appliance.games.blackjack.coach.indices import Index, all_indices
from appliance.games.blackjack.coach.ramp import fit_ramp
from appliance.games.blackjack.rules.hi_lo import INSURE_AT
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.wording import MOVES
from appliance.model.syllabus import Syllabus
from appliance.panel.scene_parts import Block, Group, one_group_each
from appliance.panel.words import Prose, Text, Worded, figure_with_sign, worded
from appliance.table.game import Printout

MOST_ON_A_CARD = 36  # lines
HOW_TO_READ = Worded(
    "The most valuable come first. Make the first play that the count and the rules allow.",
    (
        "The best come first. DBL +1 HIT means double from +1. Below that, or if you may not "
        "double, hit.",
    ),
)
PAIRS = "A pair that you do not split goes by its total."


def _gains(rules: Rules, syllabus: Syllabus) -> Gains:
    return index_gains(rules, fit_ramp(syllabus.ramp, rules))


def _share_sentence(gains: Gains, how_many: int | None) -> str:
    """Return what the best few indices bring, or "" if they are all that there are."""
    every = len(gains.by_index)
    if how_many is None or how_many >= every:
        return ""
    return f"The best {how_many} bring {gains.share_of(how_many):.0%} of what all {every} would."


def index_groups(rules: Rules, syllabus: Syllabus) -> tuple[Group, ...]:
    """Return the indices that a player is learning, best first, for THE INDICES."""
    gains = _gains(rules, syllabus)
    blocks: list[Block] = [HOW_TO_READ]
    if rules.insurance:
        blocks.append(worded(f"Insurance: take it from +{INSURE_AT}", f"Insure from +{INSURE_AT}"))
    blocks += map(_panel_line, lines_of(rules, gains.best(syllabus.indices)))
    blocks += [Prose(f"Play any other hand by the chart. {PAIRS}")]
    if share := _share_sentence(gains, syllabus.indices):
        blocks.append(Prose(share))
    return one_group_each(blocks)


def _panel_line(line: IndexLine) -> Text:
    """Return a line in words. The usual kind, with one count, also has a short form."""
    full = f"{line.hand}: {line.words}"
    first, *others = line.steps
    if len(others) != 1 or first.start is None or first.stop is not None:
        return Prose(full)
    plays = (
        f"{MOVES[first.move].legend} {figure_with_sign(first.start)} {MOVES[others[0].move].legend}"
    )
    hand = line.hand.replace("soft ", "S")
    return worded(full, f"{hand}: {plays}", f"{hand} {plays}")


def indices_printout(rules: Rules, syllabus: Syllabus) -> Printout:
    """Return the indices for the terminal: the best few by worth, or all in the chart's order."""
    gains = _gains(rules, syllabus)
    indices = all_indices(rules) if syllabus.indices is None else gains.best(syllabus.indices)
    found = [
        {
            "hand": hand_name(index.line, " "),
            "up": RANKS[index.up - 1],
            "below": index.below,
            "at_or_above": index.at_or_above,
            "index": index.true,
            "gain": gains.by_index[index],
        }
        for index in indices
    ]
    rows = [f"{'gain':>6}{'coins':>7}  {'hand':13}play"]

    def add_row(gain: float, hand: str, play: str) -> None:
        rows.append(f"{gain:6.3f}{gain * rules.min_bet:7.2f}  {hand:13}{play}")

    facts: dict[str, object] = {"indices": found}
    if rules.insurance:
        facts["insurance_gain"] = gains.insurance
        add_row(gains.insurance, "insurance", f"take it from +{INSURE_AT}")
    by_hand = {line: _gain_of(line, indices, gains) for line in lines_of(rules, indices)}
    in_order = sorted(by_hand, key=lambda line: -by_hand[line]) if syllabus.indices else by_hand
    for line in in_order:
        add_row(by_hand[line], line.hand, line.words)
    ramp = ",".join(map(str, fit_ramp(syllabus.ramp, rules)))
    notes = [
        "Make the first play that the Hi-Lo true count and the rules allow.",
        "Each count is one index, so a hand may have two.",
        PAIRS,
        f"A gain is in smallest bets for 100 rounds, with the ramp {ramp}.",
        _share_sentence(gains, syllabus.indices) or "--top 18 lists the 18 that gain most.",
    ]
    return Printout(facts, "\n".join(["", *rows, "", *notes]))


def _gain_of(line: IndexLine, indices: Iterable[Index], gains: Gains) -> float:
    """Return what those of `indices` that are about this hand gain together."""
    own = (index for index in indices if (index.line, index.up) == (line.line, line.up))
    return sum(gains.by_index[index] for index in own)


def card_indices_html(rules: Rules, syllabus: Syllabus) -> str:
    """Return the indices as HTML, best first, for the back of the wallet card."""
    gains = _gains(rules, syllabus)
    lines = lines_of(rules, gains.best(syllabus.indices))[:MOST_ON_A_CARD]
    items = "".join(f"<li>{line.hand}: {', '.join(map(_card_step, line.steps))}" for line in lines)
    insure = f" <b>Insure from +{INSURE_AT}.</b>" if rules.insurance else ""
    return (
        "<h2>Hi-Lo indices, best first</h2><p>2-6 count +1; T and A count \u22121. Divide by the "
        "decks left. Round down. R 0, S +4, H means surrender from 0, else stand from +4, else "
        "hit. &lt; means below."
        f"{insure}</p><ul>{items}</ul>"
    )


def _card_step(step: Step) -> str:
    counts = step.counts.removeprefix("from ").replace("below ", "&lt;").replace("-", "\u2212")
    letter = MOVES[step.move].letter
    return f"<b>{letter} {counts}</b>" if counts else letter
