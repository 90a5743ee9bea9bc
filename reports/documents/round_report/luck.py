"""The luck table, which compares each club's points with those that the odds led one to expect."""

from collections.abc import Iterator

from model.competitions.standings import DivisionTable
from reports.document import ReportColumn, ReportTable, table
from reports.documents.round_report.divisions import decimal, signed
from reports.documents.round_report.facts import RoundFacts
from reports.stories.phrasebook import without_double_full_stop
from resources.i18n import _


def luck_table(facts: RoundFacts, division: DivisionTable) -> Iterator[ReportTable]:
    luck = facts.luck[division.id]
    if not luck.rated:
        return
    columns = (
        ReportColumn(align="right"),
        ReportColumn(_("Club"), grow=True),
        ReportColumn(_("luck|Expected"), "right"),
        ReportColumn(_("table|Points"), "right"),
        ReportColumn(_("luck|Luck"), "right", strong=True),
    )
    rows = (
        (
            f"{line.expected_rank}.",
            line.club.name,
            decimal(line.expected_points),
            line.points,
            signed(line.luck, 1),
        )
        for line in luck.lines
    )
    notes = [_("Expected points follow from the odds of each match; the rest is the dice.")]
    if luck.of_season.luckiest and luck.of_season.unluckiest:
        clubs = {"lucky": luck.of_season.luckiest.club.name, "unlucky": luck.of_season.unluckiest.club.name}
        notes.append(_("They have been kindest to {lucky}, and hardest on {unlucky}.", **clubs))
    yield table(
        columns, rows, _("The luck table"), facts.with_articles(without_double_full_stop(" ".join(notes)))
    )
