"""The sessions that one person has alone, and which session is under way."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from appliance.model.book import NotableHand
from appliance.model.challenge import Challenge
from appliance.model.house import House
from appliance.model.party import Party
from appliance.model.party_session import InParty
from appliance.model.played import Played
from appliance.model.players import LAST_ROUNDS_KEPT
from appliance.model.practice import Practice
from appliance.model.purse import COINS, Purse
from appliance.model.question import Mark, Review, Training
from appliance.model.saved import Saved
from appliance.model.scorecard import Scorecard
from appliance.model.session import Session
from appliance.model.sitting import Marks
from appliance.panel.words import Text, worded


class Solo(Session):
    """Ordinary play, with the player's own bank and records."""

    @property
    def teaches(self) -> bool:
        return True

    @property
    def training(self) -> Training:
        """The player's choice. A shoe that they have not counted is judged by the chart."""
        training = self.options.training
        is_uncounted = self.saved.game in self.saved.uncounted_shoes
        return Training.BASIC if training.counts and is_uncounted else training

    @property
    def unit(self) -> str:
        return self.currency.unit

    @property
    def purse(self) -> Purse:
        return self.saved.player.purse(self.currency)

    @property
    def last_played(self) -> Played | None:
        last_rounds = self.saved.player.last_rounds
        return last_rounds[-1] if last_rounds else None

    def after_stake(self, purse: Purse, bet: int) -> Saved:
        player = self.saved.player.with_purse(self.currency, purse)
        bets = {**player.bets, self.saved.game: bet}
        return replace(self.saved, player=player._replace(bets=bets))

    def after_payout(self, purse: Purse, played: Played) -> Saved:
        saved = self.saved
        coins = played.net if self.currency == COINS else 0
        if self.currency == COINS and saved.round:
            book = saved.player.book.with_current_sitting(not saved.sitting.rounds, purse.balance)
            saved = replace(saved, sitting=saved.sitting.after(played, saved.round.paid_by))
            saved = saved.with_player(book=book.with_round_plotted(purse.balance))
        player = saved.player.with_purse(self.currency, purse)
        statistics = player.statistics.after(played.net, coins, player.bank.balance)
        last_rounds = (*player.last_rounds, played)[-LAST_ROUNDS_KEPT:]
        player = player._replace(statistics=statistics, last_rounds=last_rounds)
        return replace(saved, player=player, last_player=player.id)

    def after_mark(self, review: Review, mark: Mark | None) -> Saved:
        saved = _add_to_run(self.saved, review, mark)
        if self.house.setups[review.game].currency == COINS:
            book = saved.player.book
            if review.round == self.rounds_finished:  # a late mark begins no sitting
                book = book.with_current_sitting(not saved.sitting.rounds, self.purse.balance)
            saved = saved.with_player(book=book.with_mark_plotted(mark))
            marks = saved.sitting.marks.after(mark, review.bet)
            saved = replace(saved, sitting=saved.sitting._replace(marks=marks))
        return _add_to_report(saved, review, mark) if review.in_training else saved

    def with_notable_hands(self, notable_hands: Sequence[NotableHand]) -> Saved:
        return self.saved.with_player(
            book=self.saved.player.book.after_notable_hands(notable_hands)
        )


@dataclass(frozen=True)
class InChallenge(Session):
    """The challenge's session. It has its own chips, and marks go silently to its score."""

    challenge: Challenge

    @property
    def under_way(self) -> str:
        return "challenge"

    def may_hint(self, position: object) -> bool:
        return False

    @property
    def owner(self) -> str:
        return "CHIPS"

    @property
    def caption(self) -> Text:
        progress = f"{self.challenge.round}/{self.challenge.rounds}"
        return worded(f"The challenge, round {progress}", f"Challenge {progress}")

    @property
    def purse(self) -> Purse:
        return self.challenge.chips

    @property
    def last_played(self) -> Played | None:
        return self.challenge.last

    def after_stake(self, purse: Purse, bet: int) -> Saved:
        return self._with(chips=purse)

    def after_payout(self, purse: Purse, played: Played) -> Saved:
        return self._with(chips=purse, last=played)

    def after_mark(self, review: Review, mark: Mark | None) -> Saved:
        marks = self.challenge.marks.after(mark, review.bet)
        saved = self._with(marks=marks, scorecard=self.challenge.scorecard.after_mark(review, mark))
        return _add_to_run(saved, review, mark)

    def after_scoring(self, score: Callable[[Scorecard], Scorecard]) -> Saved:
        return self._with(scorecard=score(self.challenge.scorecard))

    def _with(self, **changes: Any) -> Saved:
        return replace(self.saved, contest=self.challenge._replace(**changes))


@dataclass(frozen=True)
class InPractice(Session):
    """The session of a practice or the test. Its chips are its own."""

    practice: Practice

    @property
    def under_way(self) -> str:
        return "test" if self.is_a_test else "practice"

    @property
    def is_a_test(self) -> bool:
        return self.practice.is_test

    @property
    def teaches(self) -> bool:
        return not self.is_a_test

    @property
    def corrects_bets(self) -> bool:
        return self.teaches

    @property
    def training(self) -> Training:
        return Training.HI_LO

    @property
    def fixed_options(self) -> Mapping[str, Any]:
        counting = {"training": Training.HI_LO, "ask_count": True}
        return {**counting, "show_count": False} if self.is_a_test else counting

    def may_hint(self, position: object) -> bool:
        return not self.is_a_test

    @property
    def owner(self) -> Text:
        name = self.under_way.upper()
        return worded(f"{name} CHIPS", name, "CHIPS")

    @property
    def names(self) -> list[Text]:
        others = [
            worded(f"SEAT {seat + 1}", f"#{seat + 1}")
            for seat in range(self.practice.computer_seats)
        ]
        return [*others, "YOU"] if others else []

    @property
    def computer_seats(self) -> int:
        return self.practice.computer_seats

    @property
    def computer_chart(self) -> Mapping[str, str]:
        return self.practice.chart

    @property
    def last_bet(self) -> int:
        return self.practice.bet

    @property
    def rounds_finished(self) -> int:
        return super().rounds_finished + self.practice.chips.rounds

    @property
    def purse(self) -> Purse:
        return self.practice.chips

    @property
    def last_played(self) -> Played | None:
        return self.practice.last

    def after_stake(self, purse: Purse, bet: int) -> Saved:
        return self.with_practice(chips=purse, bet=bet, last=None)

    def after_payout(self, purse: Purse, played: Played) -> Saved:
        return self.with_practice(chips=purse, last=played)

    def after_mark(self, review: Review, mark: Mark | None) -> Saved:
        marks = self.practice.marks.after(mark, review.bet)
        scorecard = self.practice.scorecard.after_mark(review, mark)
        saved = _add_to_run(self.with_practice(marks=marks, scorecard=scorecard), review, mark)
        return _add_to_report(saved, review._replace(bet=0), mark)  # it cost no coins

    def after_scoring(self, score: Callable[[Scorecard], Scorecard]) -> Saved:
        return self.with_practice(scorecard=score(self.practice.scorecard))

    def with_practice(self, **changes: Any) -> Saved:
        return replace(self.saved, contest=self.practice._replace(**changes))


def _add_to_run(saved: Saved, review: Review, mark: Mark | None) -> Saved:
    """Return the save with a play counted in the player's run of right plays."""
    return saved.with_player(book=saved.player.book.after_play(review, mark))


def _add_to_report(saved: Saved, review: Review, mark: Mark | None) -> Saved:
    """Return the save with a play counted in the player's training report."""
    counts = Marks().after(mark, review.bet)._asdict()
    return replace(saved, player=saved.player.with_report_counts(review.game, **counts))


def session_of(house: House, saved: Saved) -> Session:
    """Return the session that is under way in a save."""
    match saved.contest:
        case Party() as party:
            return InParty(house, saved, party)
        case Challenge() as challenge:
            return InChallenge(house, saved, challenge)
        case Practice() as practice:
            return InPractice(house, saved, practice)
        case None:
            return Solo(house, saved)
