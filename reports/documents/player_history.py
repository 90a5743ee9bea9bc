"""A player's history, for the GM, for his club's manager, or for anyone."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.players import AGES
from model.clubs.traits import trait_remarks
from model.errors import Refusal
from model.history.player import STATUSES, MatchFigures, PlayerHistory, SeasonLine, player_history
from model.history.player_events import SUBJECTS, EventSubject, HistoryEvent
from model.report_data.options import report_options
from model.store.league_file import League
from reports import document as d
from reports.page_setup import new_document, reading_for_report
from resources.i18n import _

# Lines on other subjects name levels, or prices from which a level follows.
_PUBLIC_SUBJECTS = (EventSubject.BAN, EventSubject.INJURY, EventSubject.HOENESS)


@dataclass(frozen=True, slots=True)
class _HistoryReader:
    is_gm: bool
    club_id: int | None
    open_league: bool

    def knows(self, club_id: int | None) -> bool:
        """Whether the reader may see the levels and line-ups from the player's time at this club."""
        return self.is_gm or self.open_league or (club_id is not None and club_id == self.club_id)

    def may_read(self, happening: HistoryEvent) -> bool:
        if self.is_gm or happening.subject == EventSubject.NOTE:
            return self.is_gm
        own = happening.club_id is not None and happening.club_id == self.club_id
        return own or (happening.public and (self.open_league or happening.subject in _PUBLIC_SUBJECTS))


def player_history_document(
    league: League, player_id: int, audience: d.Audience = d.Audience.GM
) -> d.Document:
    """A manager's copy is for the player's present club, and shows levels and line-ups only from there."""
    today = player_history(league, player_id)
    if audience is d.Audience.MANAGER and today.club is None:
        raise Refusal(
            _("{name} has no club, so there is no manager to write this for.", name=today.player.name)
        )
    with reading_for_report(league):
        # It is read again to get its texts in the league's language.
        history = player_history(league, player_id)
        club = history.club if audience is d.Audience.MANAGER else None
        reader = _HistoryReader(
            audience is d.Audience.GM, club.id if club else None, report_options(league).open_league
        )
        blocks = (
            _summary(history, reader),
            *_seasons(history, reader),
            *_events(history, reader),
            *_matches(history, reader),
        )
        whose = club.name if club else _("GM only") if reader.is_gm else _("audience|Public")
        name, recipient = history.player.name, (club.id, club.name) if club else None
        return new_document(
            league, name, _("Player's history"), audience, blocks, name=f"{name} ({whose})", club=recipient
        )


def _summary(history: PlayerHistory, reader: _HistoryReader) -> d.Facts:
    club, career = history.club, history.career
    lines = [(_("Club"), club.name if club else _(STATUSES[history.status]))]
    if reader.knows(club.id if club else None):
        lines.append(
            (_("Rows, age, level"), ", ".join([history.player.data, *trait_remarks(history.player)]))
        )
    if reader.knows(None):
        lines.append((_("Matches"), str(career.matches)))
    lines += [
        (_("table|Goals"), str(career.goals)),
        (_("block|Yellow"), str(career.yellow)),
        (_("block|Red"), str(career.red)),
    ]
    if history.player.hoeness:
        lines.append((_("Hoeneß flag"), _("takes no penalties")))
    return d.Facts(tuple(lines))


def _figure_columns() -> Iterator[d.ReportColumn]:
    return (
        d.ReportColumn(title, "right")
        for title in (_("table|Goals"), _("block|Wide"), _("block|Yellow"), _("block|Red"))
    )


def _figures(figures: MatchFigures) -> Iterator[int | None]:
    return (figure or None for figure in figures[1:])


def _season(line: SeasonLine, reader: _HistoryReader) -> tuple[object, ...]:
    known = [reader.knows(club.id) for club in line.clubs] or [reader.knows(None)]
    levels = [line.first_level] * known[0] + [line.last_level] * known[-1]
    return (
        *(line.season, ", ".join(club.name for club in line.clubs), AGES[line.age] if any(known) else None),
        " → ".join(map(str, dict.fromkeys(levels))),
        line.figures.matches if all(known) else None,
        *_figures(line.figures),
    )


def _without_empty_columns(table: d.ReportTable) -> d.ReportTable:
    kept = [i for i in range(len(table.columns)) if any(line.cells[i] for line in table.lines)]
    return d.table((table.columns[i] for i in kept), ([line.cells[i] for i in kept] for line in table.lines))


def _seasons(history: PlayerHistory, reader: _HistoryReader) -> Iterator[d.Block]:
    columns = (
        d.ReportColumn(_("Season"), "right", strong=True),
        d.ReportColumn(_("Club"), grow=True),
        *(d.ReportColumn(title, "center") for title in (_("Age"), _("Level"))),
        d.ReportColumn(_("Matches"), "right"),
        *_figure_columns(),
    )
    rows = [_season(line, reader) for line in history.seasons]
    if any(history.earlier_seasons):
        matches = history.earlier.matches if reader.knows(None) else None
        rows.insert(0, (None, _("Earlier seasons"), None, None, matches, *_figures(history.earlier_seasons)))
    if rows:
        yield d.Heading(_("Season by season"), bookmark=True)
        yield _without_empty_columns(d.table(columns, rows))


def _events(history: PlayerHistory, reader: _HistoryReader) -> Iterator[d.Block]:
    rows = [
        (
            h.season,
            h.round,
            _(SUBJECTS[h.subject]),
            " · ".join(filter(None, (h.text, h.note if reader.is_gm else ""))),
        )
        for h in history.events
        if reader.may_read(h) and not h.routine
    ]
    if rows:
        yield d.Heading(_("What happened to him"), bookmark=True)
        yield d.table(
            (
                d.ReportColumn(_("Season"), "right"),
                d.ReportColumn(_("Round"), "right"),
                d.ReportColumn(strong=True),
                d.ReportColumn(grow=True),
            ),
            rows,
        )


def _matches(history: PlayerHistory, reader: _HistoryReader) -> Iterator[d.Block]:
    """Of the player's matches for another club, the reader sees only those in which the report named him."""
    rows = [
        (
            *(line.fixture.season, line.fixture.occasion, line.fixture.pairing),
            line.fixture.result.text if line.fixture.result else None,
            f"{line.row} {line.level}" if reader.knows(line.club.id) else None,
            *_figures(line.figures),
        )
        for line in history.matches
        if reader.knows(line.club.id) or any(line.figures[1:])
    ]
    if rows:
        columns = (
            *(
                d.ReportColumn(_("Season"), "right"),
                d.ReportColumn(),
                d.ReportColumn(grow=True),
                d.ReportColumn(strong=True),
            ),
            d.ReportColumn(_("Played as")),
            *_figure_columns(),
        )
        complete = all(reader.knows(line.club.id) for line in history.matches)
        yield d.Heading(_("Matches") if complete else _("Selected matches"), bookmark=True)
        yield _without_empty_columns(d.table(columns, rows))
