"""The results of a B-KICK tournament. The document belongs to no league, so it has the window's language."""

from collections.abc import Iterator

from model.bkick import tournament_text as text
from model.bkick.tournament_folder import TournamentResults
from reports import document as d
from resources.i18n import _, current_language

# A cross table with more opponents than this does not fit on a page, and is split.
_CROSS_TABLE_COLUMNS = 8


class _TournamentDocument(d.Document):
    def audience_label(self) -> str:
        """A tournament has no managers, whom a league's public documents name here."""
        return _("audience|Public")


def tournament_document(results: TournamentResults) -> d.Document:
    return _TournamentDocument(
        title=_("B-KICK tournament"),
        kicker=results.folder.absolute().name,
        issue=_("Results"),
        audience=d.Audience.PUBLIC,
        blocks=tuple(_blocks(results)),
        language=current_language(),
        name=_("B-KICK tournament"),
    )


def _blocks(results: TournamentResults) -> Iterator[d.Block]:
    yield d.Prose(text.summary_text(results), "lead")
    if unfinished := text.unfinished_text(results):
        yield d.Prose(unfinished)
    yield d.Section(_("Table"))
    yield _table(results)
    yield d.Section(_("Cross table"))
    yield from _cross_tables(results)
    if results.played:
        yield d.Section(_("Luck or skill"))
        yield _margins(results)
    yield d.Section(_("Breaches and thinking time"))
    yield _programs(results)
    for line in text.failure_lines(results):
        yield d.Prose(line, "note")


def _right(*titles: str) -> Iterator[d.ReportColumn]:
    return (d.ReportColumn(title, "right") for title in titles)


def _table(results: TournamentResults) -> d.ReportTable:
    columns = (
        *_right("#"),
        d.ReportColumn(_("Team"), grow=True, strong=True),
        *_right(_("played|P"), _("won|W"), _("drawn|D"), _("lost|L"), _("table|Goals")),
        d.ReportColumn(_("table|Points"), "right", strong=True),
    )
    names = results.plan.names
    rows = (
        (rank, names[t.team], t.played, t.won, t.drawn, t.lost, text.goals_text(t), t.points)
        for rank, t in enumerate(results.table, 1)
    )
    return d.table(columns, rows, note=_(text.TABLE_NOTE))


def _cross_tables(results: TournamentResults) -> Iterator[d.ReportTable]:
    ranked = list(enumerate((totals.team for totals in results.table), 1))

    def cell(team: int, opponent: int) -> str:
        pairing = results.pairings.get((team, opponent))
        return text.record_text(pairing.totals) if pairing else "·"

    for start in range(0, len(ranked), _CROSS_TABLE_COLUMNS):
        opponents = ranked[start : start + _CROSS_TABLE_COLUMNS]
        columns = (
            *_right("#"),
            d.ReportColumn(_("Team"), grow=True, strong=True),
            *(d.ReportColumn(str(rank), "center") for rank, _opponent in opponents),
        )
        rows = (
            (rank, results.plan.teams[team].name, *(cell(team, opponent) for _rank, opponent in opponents))
            for rank, team in ranked
        )
        yield d.table(columns, rows, note=_(text.CROSS_TABLE_NOTE))


def _margins(results: TournamentResults) -> d.ReportTable:
    columns = (
        d.ReportColumn(_("Team"), grow=True),
        d.ReportColumn(_("Opponent"), grow=True),
        *_right(_("Matches"), _("table|Goals")),
        d.ReportColumn(_("goals|Margin"), "right", strong=True),
        d.ReportColumn(_("95 % range"), "center"),
        d.ReportColumn(_("Verdict"), grow=True),
    )
    names = results.plan.names
    rows = (
        (
            names[pairing.totals.team],
            names[pairing.opponent],
            pairing.totals.played,
            text.goals_text(pairing.totals),
            text.signed_goals(pairing.margin.mean),
            text.interval_text(pairing.margin),
            text.verdict_text(results, pairing),
        )
        for pairing in results.pairings_by_rank()
    )
    return d.table(columns, rows, note=_(text.MARGIN_NOTE))


def _programs(results: TournamentResults) -> d.ReportTable:
    columns = (
        d.ReportColumn(_("Team"), grow=True, strong=True),
        *_right(_("Breaches"), _("Forfeits"), _("Mean answer in ms"), _("Slowest answer in ms")),
    )
    rows = (
        (
            results.plan.teams[totals.team].name,
            totals.breaches,
            totals.failures,
            text.milliseconds_text(text.mean_milliseconds(totals.thinking)),
            text.milliseconds_text(text.longest_milliseconds(totals.thinking)),
        )
        for totals in results.table
    )
    return d.table(columns, rows)
