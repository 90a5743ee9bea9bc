"""A club's matches on its own sheet: the line-up, how its row values came about, the chances and the odds."""

from collections.abc import Iterator

from engine.match.record import RowValueStep, TeamRecord
from engine.match.rows import BACK_ROWS
from engine.match.setup import Side
from engine.players import FIELD_ROWS, Row
from engine.rules import Rules
from model.matches.records import PlayedMatch
from model.matches.text import player_names, repair_text
from model.odds.text import goals_text, percent_text
from model.orders.sections import points_text
from model.tables.states import LineupSource
from reports import document as d
from reports.documents.round_report.facts import RoundFacts
from resources.i18n import _

# Exact odds would let a manager work out his opponent's row values.
_COARSE_PERCENT = 10


def played_lineups(facts: RoundFacts, club_id: int) -> Iterator[d.Block]:
    own = [each for each in facts.played.values() if club_id in (each.fixture.home.id, each.fixture.away.id)]
    if own:
        yield d.Heading(_("Line-ups as played"), bookmark=True)
    is_open = facts.options.open_league or facts.options.chances_by_row
    for played in own:
        fixture, side = played.fixture, played.fixture.side_of(club_id)
        title = f"{fixture.occasion}: {fixture.pairing} {fixture.result.text if fixture.result else ''}"
        yield lineup_table(
            played, side, title, _chances_and_odds(played, side, is_open), with_chances=is_open
        )


def _changes(team: TeamRecord, rules: Rules) -> dict[str, dict[Row, int]]:
    """What each step adds to each row or takes from it, under its column's title. Idle steps are left out."""

    def step(before: RowValueStep, after: RowValueStep) -> dict[Row, int]:
        return {row: team.values_after(after)[row] - team.values_after(before)[row] for row in Row}

    hardness = {
        row: team.hardness.get(row, 0) // (rules.hardness_per_back_level if row in BACK_ROWS else 1)
        for row in Row
    }
    home, bonuses = ({row: points.get(row, 0) for row in Row} for points in (team.home, team.bonuses))
    gained = step(RowValueStep.RATIO, RowValueStep.BONUSES)
    ratio = f"{rules.row_ratio}:1"
    changes = {
        ratio: step(RowValueStep.LEVELS, RowValueStep.RATIO),
        _("Hardness"): hardness,
        _("sheet|Home"): home,
        _("sheet|Bonus"): bonuses,
        _("sheet|Limit"): {row: gained[row] - hardness[row] - home[row] - bonuses[row] for row in Row},
        _("sheet|{ratio} again", ratio=ratio): step(RowValueStep.BONUSES, RowValueStep.RATIO_AGAIN),
        _("Cup factor"): step(RowValueStep.RATIO_AGAIN, RowValueStep.FACTOR),
        _("sheet|Red card"): step(RowValueStep.FACTOR, RowValueStep.CARDS),
    }
    return {title: by_row for title, by_row in changes.items() if any(by_row.values())}


def _signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else ""


def lineup_table(
    played: PlayedMatch, side: Side, title: str = "", remark: str = "", *, with_chances: bool = False
) -> d.ReportTable:
    """The line-up of one side. The figures of each line add up to its row value."""
    team, names = played.match.team(side), player_names(played.setup)
    changes = _changes(team, played.rules) if team.steps else {}
    values = team.values_after(RowValueStep.CARDS) if team.steps else {}
    columns = (
        d.ReportColumn(strong=True),
        d.ReportColumn(_("Players and levels"), grow=True),
        *(d.ReportColumn(each, "right") for each in (_("sheet|Sum"), *changes)),
        d.ReportColumn(_("Row value"), "right", strong=True),
        *[d.ReportColumn(_("Chances"), "right")] * with_chances,
    )
    rows = (
        (
            row.value,
            ", ".join(f"{names[each.player]} {each.level}" for each in team.in_row(row)),
            sum(each.level for each in team.in_row(row)),
            *(_signed(by_row[row]) for by_row in changes.values()),
            values.get(row),
            *[team.chances.get(row, 0) if row in FIELD_ROWS else None] * with_chances,
        )
        for row in Row
        if team.in_row(row) or values.get(row) or any(by_row[row] for by_row in changes.values())
    )
    return d.table(columns, rows, title, " ".join(filter(None, (remark, *_notes(played, side)))))


def _notes(played: PlayedMatch, side: Side) -> Iterator[str]:
    team, names = played.match.team(side), player_names(played.setup)
    if played.sources[side] is LineupSource.STAND_IN:
        yield _("The stand-in picked this team.")
    elif played.sources[side] is LineupSource.LENT:
        yield _("Taken over from another line-up of your order.")
    elif played.sources[side] is LineupSource.STANDING:
        yield _("Taken from your standing order.")
    if any(team.hardness.get(row) for row in BACK_ROWS):
        yield _(
            "Hardness used: {points}. In T and A, {n} points make one level.",
            points=points_text(team.hardness),
            n=played.rules.hardness_per_back_level,
        )
    if team.captain is not None:
        specialists = ", ".join(names[player] for player in team.specialists)
        yield _(
            "Captain: {captain}. Specialists: {specialists}.",
            captain=names[team.captain],
            specialists=specialists,
        )
    if repairs := [repair_text(repair, names) for repair in team.repairs if not repair.is_note]:
        yield _("Repaired: {repairs}", repairs=" ".join(repairs))


def _chances_and_odds(played: PlayedMatch, side: Side, is_open: bool) -> str:
    """In a league with secrets, the chances are given as the public totals, and the odds are rounded."""
    if played.match.forfeit:
        return ""
    own, other = (played.match.team(each).chances for each in (side, side.other))
    odds, mine, theirs = played.odds, sum(own.values()), sum(other.values())
    shares = (odds.win(side), odds.draw, odds.win(side.other))
    win, draw, loss = map(percent_text if is_open else _coarse, shares)
    if not is_open:
        return _(
            "Chances from the rows: {mine} for you, {theirs} against you. "
            "Your odds at kick-off were roughly: win {win}, draw {draw}, defeat {loss}.",
            mine=mine, theirs=theirs, win=win, draw=draw, loss=loss,
        )  # fmt: skip
    return _(
        "Your opponent's chances: {theirs}. "
        "Your odds at kick-off: win {win}, draw {draw}, defeat {loss}, expected goals {goals}.",
        theirs=points_text(other) if theirs else 0, win=win, draw=draw, loss=loss,
        goals=goals_text(odds.goals(side), odds.goals(side.other), 1),
    )  # fmt: skip


def _coarse(share: float) -> str:
    step = _COARSE_PERCENT / 100
    if share < step:
        return "<" + percent_text(step)
    return ">" + percent_text(1 - step) if share > 1 - step else percent_text(round(share / step) * step)
