"""The odds that a played match keeps."""

from engine.match.record import Match
from engine.match.rows import factor_rows
from engine.match.setup import MatchSetup
from engine.odds.values import Odds
from engine.rules import Rules


def odds_for(setup: MatchSetup, match: Match, rules: Rules) -> tuple[Odds, Odds]:
    """From the line-ups as they were repaired, and after the cup factors and the cards."""
    from engine.odds.exact import after_cards, from_lineups  # loads numpy

    after = after_cards(match.home, match.away, rules).odds
    hardness = match.home.total_hardness + match.away.total_hardness
    if not (hardness or rules.cards == "entered" or factor_rows(setup.kind, rules)):
        return after, after  # nothing could have come between the two
    return from_lineups(match.home, match.away, setup.kind, rules).odds, after
