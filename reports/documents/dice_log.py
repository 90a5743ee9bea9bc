"""Every roll of a match, for the GM or for one of its two managers."""

from collections.abc import Iterator
from itertools import groupby

from engine.match.setup import Side
from model.errors import Refusal
from model.matches.log_text import dice_log
from model.matches.records import PlayedMatch, match_rolls, played_match
from model.matches.text import player_names, result_text
from model.report_data.options import report_options
from model.store.league_file import League
from reports import document as d
from reports.documents.managers_log import rolls_for, setup_for
from reports.documents.played_lineups import lineup_table
from reports.documents.round_report.facts import RoundFacts
from reports.page_setup import new_document, reading_for_report
from reports.stories.block import side_lines
from resources.i18n import _


def dice_log_document(league: League, fixture_id: int, club_id: int | None = None) -> d.Document:
    """With `club_id` the log is for that club's manager, and shows none of the other club's figures."""
    played = played_match(league, fixture_id)
    if played is None:
        raise Refusal(_("No dice were rolled for this match."))
    fixture = played.fixture
    if club_id not in (None, fixture.home.id, fixture.away.id):
        raise Refusal(_("This club did not play in {pairing}.", pairing=fixture.pairing))
    viewer = None if club_id is None else fixture.side_of(club_id)
    club = (fixture.club(viewer).id, fixture.club(viewer).name) if viewer else None
    with reading_for_report(league):
        issue = _("Season {n} · {occasion}", n=fixture.season, occasion=fixture.occasion)
        name = f"{_('Dice log')} {fixture.pairing} ({club[1] if club else _('GM only')})"
        audience = d.Audience.MANAGER if club else d.Audience.GM
        return new_document(
            league, _("Dice log"), issue, audience, _blocks(league, played, viewer), name=name, club=club
        )


def _blocks(league: League, played: PlayedMatch, viewer: Side | None) -> Iterator[d.Block]:
    fixture, match = played.fixture, played.match
    score = f"{match.home.goals}:{match.away.goals}"
    note = result_text(match).removeprefix(score).strip(", ")
    yield d.MatchReport(
        fixture.home.name,
        fixture.away.name,
        score,
        note,
        sides=tuple(side_lines(match, player_names(played.setup))),
    )
    if played.edited:
        yield d.Prose(
            _("The GM corrected the events above by hand. The rolls below show them as they fell."), "note"
        )
    for side in [viewer] if viewer else Side:
        yield d.Heading(fixture.club(side).name, bookmark=True)
        yield lineup_table(played, side)
    columns = (
        d.ReportColumn(align="right"),
        d.ReportColumn(grow=True),
        d.ReportColumn(align="right", strong=True),
        d.ReportColumn(grow=True),
    )
    setup, rolls, skipped = played.setup, list(match_rolls(league, fixture.id)), 0
    if viewer and not report_options(league).open_league:
        setup, rolls = setup_for(viewer, setup, match), rolls_for(viewer, rolls)
        # The rolls' numbers are dropped, because their gaps would show how many rolls are hidden.
        skipped = 1
        yield d.Prose(
            _("Rolls that would give away the other club's line-up or hardness are left out."), "note"
        )
    log = dice_log(setup, rolls, viewer, RoundFacts(league, fixture.round_id).with_articles)
    for title, lines in groupby(log, key=lambda line: line.section):
        yield d.Heading(title, bookmark=True)
        rows = ((line.number, line.text, line.value_text, line.outcome)[skipped:] for line in lines)
        yield d.table(columns[skipped:], rows)
