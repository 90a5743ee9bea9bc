"""Computes the odds that are stored with a played match."""

from engine.match.record import Match
from engine.match.rows import factor_rows
from engine.match.setup import MatchSetup
from engine.odds.values import Odds
from engine.rules import Rules


def odds_for(setup: MatchSetup, match: Match, rules: Rules) -> tuple[Odds, Odds]:
    """Return two odds: those from the repaired line-ups, and those after the cup factors and the cards."""
    from engine.odds.exact import after_cards, from_lineups  # This loads numpy, which is slow to import.

    after = after_cards(match.home, match.away, rules).odds
    hardness = match.home.total_hardness + match.away.total_hardness
    if not (hardness or rules.cards == "entered" or factor_rows(setup.kind, rules)):
        return after, after  # Without cards or cup factors, the two odds are the same.
    return from_lineups(match.home, match.away, setup.kind, rules).odds, after
