"""Puts the formats and the state of cup competitions into words."""

from dataclasses import replace

from engine.competitions.format import CompetitionFormat, Grounds, StageKind
from model.competitions.bracket import CupBracket
from model.competitions.fixtures import FixtureView, stage_name
from resources.i18n import N_, _, plural

STAGE_KINDS = {
    StageKind.ONE_MATCH: N_("One match, as in the cup"),
    StageKind.SHOOTOUT: N_("One match with a shootout"),
    StageKind.REPLAY: N_("One match with a replay"),
    StageKind.TWO_LEGS: N_("Two legs"),
    StageKind.GROUPS: N_("Groups"),
    StageKind.GROUPS_TWICE: N_("Groups, home and away"),
}
GROUNDS = {
    Grounds.NEUTRAL_FINAL: N_("Only the final on neutral ground"),
    Grounds.HOME: N_("No match on neutral ground"),
    Grounds.NEUTRAL: N_("All matches on neutral ground"),
}


def outline_text(format_: CompetitionFormat, clubs: int) -> str:
    """Say which stages so many clubs would play, as in `8 clubs: Group stage → Semi-finals → Final`."""
    stages = [
        _("Group stage") if stage.kind.has_groups else stage_name(number, left if format_.places == 1 else 0)
        for number, stage, left in format_.outline(1, clubs)
    ]
    if not stages:
        return _("Too few clubs would enter this season, so no match would be played.")
    return _("{n} clubs: {stages}", n=clubs, stages=" → ".join(stages))


def aggregate_text(fixture: FixtureView) -> str:
    """Say what a second leg starts from, or how the two legs add up. Any other match gives ""."""
    if fixture.first_leg is None:
        return ""
    if fixture.aggregate is None or fixture.result is None:
        return _("first leg {home}:{away}", home=fixture.first_leg.home, away=fixture.first_leg.away)
    home, away = fixture.aggregate
    if home == away and fixture.goes_through and not fixture.result.shootout_winner:
        return _("{home}:{away} on aggregate, away goals decide", home=home, away=away)
    return _("{home}:{away} on aggregate", home=home, away=away)


def occasion_to_come(fixture: FixtureView) -> str:
    """Name a match for a manager who prepares for it. A second leg comes with the goals that it starts from."""
    first_leg = aggregate_text(replace(fixture, result=None))
    return f"{fixture.occasion} ({first_leg})" if first_leg else fixture.occasion


def _waiting_text(bracket: CupBracket) -> str:
    edition = bracket.edition
    if edition.format.amateurs:
        return _(
            "The amateurs' qualifying round is decided when round {n} is closed. The draw follows it.",
            n=edition.first_round,
        )
    if edition.format.entrants.qualifier:
        return _("It is drawn when its qualifying tournament is over.")
    return _("Too few clubs have entered, so it is not played this season.") if edition.format.name else ""


def state_text(bracket: CupBracket) -> str:
    """Say who has won a competition, or what comes next in it."""
    if not bracket.is_drawn:
        return _waiting_text(bracket)
    if due := [fixture for fixture in bracket.fixtures if not fixture.result]:
        return _("Next: {occasion}, in round {n}", occasion=due[0].occasion, n=due[0].round)
    if bracket.winner and bracket.edition.format.name:
        return _("Winner: {club}", club=bracket.winner.name)
    if bracket.winner:
        return _("{club} has won the cup.", club=bracket.winner.name)
    if bracket.left:
        return _("Qualified: {clubs}", clubs=", ".join(club.name for club in bracket.left))
    if level := sum(not tie.winner for tie in bracket.ties):
        return plural(
            "{n} tie is level. Its replay is set when the round is closed.",
            "{n} ties are level. Their replays are set when the round is closed.",
            level,
        )
    return _("The next stage is drawn when the round is closed.")


def row_values_text(values: tuple[int, ...]) -> str:
    return "-".join(map(str, values))
