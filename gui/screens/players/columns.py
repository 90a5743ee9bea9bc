"""The columns of the three lists on a player's page."""

from PySide6.QtCore import QDate, QLocale, Qt

from engine.players import AGES, Row
from gui.shared.lists.columns import count_column, date_column, figure_columns, meeting_columns
from gui.widgets.labels import Badge
from gui.widgets.table_model import Column
from gui.widgets.theme import Tone
from model.competitions.fixtures import FixtureView
from model.history.player import MatchLine, SeasonLine
from model.history.player_events import SUBJECTS, EventSubject, HistoryEvent
from model.matches.text import row_name
from resources.i18n import _, current_language

_TONES: dict[EventSubject, Tone] = {
    EventSubject.TRAINING: "good",
    EventSubject.TRANSFER: "accent",
    EventSubject.BAN: "danger",
    EventSubject.INJURY: "warning",
    EventSubject.HOENESS: "info",
    EventSubject.NOTE: "info",
}


def season_columns() -> list[Column[SeasonLine]]:
    def clubs(line: SeasonLine) -> str:
        return " → ".join(club.name for club in line.clubs)

    def levels(line: SeasonLine) -> str:
        return " → ".join(str(level) for level in dict.fromkeys((line.first_level, line.last_level)))

    return [
        Column(_("Season"), lambda line: line.season),
        Column(
            _("Club"),
            clubs,
            link=lambda line: ("club", line.clubs[-1].id) if line.clubs else None,
            tip=clubs,
            stretch=True,
        ),
        Column(_("Age"), lambda line: line.age, text=lambda line: AGES[line.age]),
        Column(
            _("Level"),
            lambda line: line.last_level,
            text=levels,
            explanation=_("At the start of the season, and at its end before ageing"),
        ),
        count_column(_("Matches"), lambda line: line.figures.matches),
        *figure_columns(lambda line: line.figures),
    ]


def match_columns() -> list[Column[MatchLine]]:
    when, occasion, *meeting = meeting_columns(_fixture, lambda line: line.fixture.side_of(line.club.id))
    return [
        when,
        occasion,
        Column(
            _("Club"), lambda line: line.club.name, link=lambda line: ("club", line.club.id), stretch=True
        ),
        *meeting,
        Column(_("Row"), lambda line: line.row, tip=lambda line: row_name(Row(line.row)), align="centre"),
        Column(
            _("Level"),
            lambda line: line.level,
            explanation=_("His effective level in this row, without bonuses"),
        ),
        *figure_columns(lambda line: line.figures),
    ]


def _fixture(line: MatchLine) -> FixtureView:
    return line.fixture


def event_columns() -> list[Column[HistoryEvent]]:
    def words(each: HistoryEvent) -> str:
        return " – ".join(filter(None, (each.text, each.note)))

    def day(each: HistoryEvent) -> str:
        closed = QDate.fromString(each.date or "", Qt.DateFormat.ISODate)
        return QLocale(current_language()).toString(closed, _("d MMM yyyy"))

    def match(each: HistoryEvent) -> str:
        if (fixture := each.fixture) is None:
            return ""
        opponent = fixture.club(fixture.side_of(each.club_id or 0).other).name
        return f"{opponent}, {fixture.result.text}" if fixture.result else opponent

    return [
        date_column(lambda each: (each.season, each.round)),
        Column(
            _("Date"),
            lambda each: each.date,
            text=day,
            tone=lambda _each: "muted",
            explanation=_("The day on which the round was closed"),
        ),
        Column(
            _("history|Subject"),
            lambda each: _(SUBJECTS[each.subject]),
            text=lambda _each: "",
            badges=lambda each: [Badge(_(SUBJECTS[each.subject]), _TONES.get(each.subject, "muted"))],
        ),
        Column(
            _("What happened"),
            words,
            tip=words,
            tone=lambda each: "muted" if each.routine else "text",
            stretch=True,
        ),
        Column(
            _("Match"),
            match,
            tip=lambda each: each.fixture.pairing if each.fixture else "",
            link=lambda each: ("match", each.fixture.id) if each.fixture else None,
        ),
    ]
