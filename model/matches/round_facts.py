"""Answers the facts about matches and the cup that a condition can name (C2)."""

from collections.abc import Sequence

from sqlmodel import Session

from model import tables as t
from model.competitions.editions import season_editions
from model.competitions.fixtures import FixtureView, round_fixtures
from model.competitions.progress import EditionProgress
from model.orders.conditions import Condition, FactKind, OrderFact
from model.orders.slots import competition_of_slot, slot_order

RESULT_FACTS = (FactKind.WON, FactKind.DRAWN, FactKind.LOST, FactKind.IN_CUP)


class ClubResults:
    """One club's results in a round, as they stand before one of its matches or after all of them."""

    def __init__(self, db: Session, round_id: int, club_id: int, before: str | None = None) -> None:
        self._db, self._round_id, self._club_id = db, round_id, club_id
        self._matches = {
            fixture.slot: fixture
            for fixture in round_fixtures(db, round_id, club_id)
            if before is None or slot_order(fixture.slot) < slot_order(before)
        }

    def awaited(self, condition: Condition) -> list[FixtureView]:
        """The matches that need a result before this condition can be judged."""
        return [fixture for fixture in self.named(condition.facts) if not fixture.result]

    def named(self, facts: Sequence[OrderFact]) -> list[FixtureView]:
        slots = {fact.slot or "cup" for fact in facts if fact.kind in RESULT_FACTS}
        return [fixture for slot, fixture in self._matches.items() if slot in slots]

    def is_true(self, fact: OrderFact) -> bool:
        """A shootout makes a match won or lost. A match that the club does not play is neither, nor drawn."""
        if fact.kind == FactKind.IN_CUP:
            return self._is_in_cup(competition_of_slot(fact.slot))
        fixture = self._matches.get(fact.slot)
        if fixture is None or fixture.result is None:
            return False
        winner = fixture.result.shootout_winner or fixture.result.winner
        if winner is None:
            return fact.kind == FactKind.DRAWN
        has_won = winner == fixture.side_of(self._club_id)
        return fact.kind == (FactKind.WON if has_won else FactKind.LOST)

    def _is_in_cup(self, name: str) -> bool:
        """Whether the club entered this competition and has not dropped out so far. The league's cup has no name."""
        season = self._db.get_one(t.Season, self._db.get_one(t.Round, self._round_id).season_id)
        editions = season_editions(self._db, season).values()
        if (edition := next((each for each in editions if each.format.name == name), None)) is None:
            return False
        cup = EditionProgress(self._db, season, edition)
        this_round = {each.id for each in self._matches.values()}
        return cup.is_still_in(
            self._club_id, lambda row: row.round_id < self._round_id or row.id in this_round
        )
