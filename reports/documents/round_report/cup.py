"""The cup competitions and the relegation ties as they stood after a round."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from model.competitions.bracket import CupBracket, GroupTable, TieView, season_brackets
from model.competitions.fixtures import ClubRef, FixtureView
from model.competitions.relegation import relegation_ties
from model.competitions.text import state_text
from model.league.calendar import RoundRef
from model.report_data.club_articles import ClubArticles
from model.store.league_file import League
from reports.document import (
    Bracket,
    BracketStage,
    BracketTie,
    Callout,
    ReportColumn,
    ReportRow,
    ReportTable,
    table,
)
from reports.documents.round_report.tiebreakers import tiebreakers
from reports.render.stages import stage_table
from resources.i18n import _, local_digits


def _played_so_far(tie: TieView, now: RoundRef) -> list[FixtureView]:
    return [fixture for fixture in tie.fixtures if fixture.result and fixture.round <= now.number]


def _winner(tie: TieView, now: RoundRef) -> str:
    return tie.winner.name if tie.winner and len(_played_so_far(tie, now)) == len(tie.fixtures) else ""


@dataclass(frozen=True, slots=True)
class CupState:
    """One cup competition as it stood after a round."""

    key: str
    name: str
    waiting: str = ""  # This says what its draw waits for.
    amateurs: tuple[ReportTable, ...] = ()  # The qualifying round is shown in the round that decided it.
    groups: tuple[ReportTable, ...] = ()
    in_groups: bool = False  # No knock-out match had been played yet.
    just_qualified: tuple[ClubRef, ...] = ()  # They go on from a group stage that ended in this round.
    bracket: Bracket | None = None
    third_place: tuple[ReportTable, ...] = ()
    outcome: Callout | None = None  # This names its winner, or those who have qualified.


def cups_after(league: League, now: RoundRef) -> list[CupState]:
    """The season's competitions in playing order. One without a draw is left out, unless amateurs can enter."""
    states = []
    for cup in season_brackets(league, now.season, now.number):
        if cup.is_drawn and cup.edition.drawn_in <= now.number:
            states.append(_state(cup, now))
        elif cup.edition.format.amateurs and cup.edition.first_round == now.number:
            states.append(CupState(cup.edition.key, cup.edition.name, state_text(cup)))
    return states


def _state(cup: CupBracket, now: RoundRef) -> CupState:
    to_come = [f for f in cup.fixtures if not f.result or f.round > now.number]
    # A stage is drawn once those before it are decided, so the earliest with a match to come is the last one drawn.
    reached = min((fixture.matchday for fixture in to_come), default=None)
    groups = [group for group in cup.groups if reached is None or group.stage <= reached]
    third = cup.third_place
    is_over = bool(cup.left) and all(fixture.third_place for fixture in to_come)
    return CupState(
        cup.edition.key,
        cup.edition.name,
        amateurs=(_amateurs_table(cup),) if cup.amateurs and cup.edition.drawn_in == now.number else (),
        groups=tuple(_group_table(group) for group in groups if group.stage == groups[-1].stage),
        in_groups=not any(not f.group and f.result and f.round <= now.number for f in cup.fixtures),
        just_qualified=_just_qualified(cup, now),
        bracket=_bracket(cup, now, reached),
        third_place=(
            (stage_table(BracketStage(_("Match for third place"), (_tie(third, now),))),)
            if third and reached in (None, third.fixtures[0].matchday)
            else ()
        ),
        outcome=_callout(cup) if is_over else None,
    )


def _just_qualified(cup: CupBracket, now: RoundRef) -> tuple[ClubRef, ...]:
    for stage in sorted({group.stage for group in cup.groups}, reverse=True):
        groups = [group for group in cup.groups if group.stage == stage]
        fixtures = [fixture for group in groups for fixture in group.fixtures]
        if all(f.result for f in fixtures) and max((f.round for f in fixtures), default=0) == now.number:
            return tuple(line.club for group in groups for line in group.lines if line.goes_on)
    return ()


def _callout(cup: CupBracket) -> Callout:
    name, clubs = cup.edition.format.name, ", ".join(club.name for club in cup.left)
    if not cup.winner:
        return Callout(_("Qualified · {competition}", competition=name), clubs)
    return Callout(_("Winners · {competition}", competition=name) if name else _("Cup winners"), clubs)


def _bracket(cup: CupBracket, now: RoundRef, reached: int | None) -> Bracket | None:
    """The knock-out stages whose draw had been made after this round, followed by the next one."""
    stages: list[BracketStage] = []
    for stage in cup.stages:
        # Byes are left out, because they would double the height of the first stage.
        as_drawn = sorted((tie for tie in stage.ties if tie.fixtures), key=lambda tie: tie.fixtures[0].id)
        ties = tuple(_tie(tie, now) for tie in as_drawn) if reached is None or stage.number <= reached else ()
        if ties or stages:
            note = _("cup|to be drawn") if stage.size > 1 else _("cup|still open")
            undrawn = (BracketTie("", "", note=note),) * stage.size
            stages.append(BracketStage(stage.name, ties or undrawn))
        if not ties:
            break
    return Bracket(tuple(stages)) if stages else None


def _group_table(group: GroupTable) -> ReportTable:
    columns = (
        ReportColumn(align="right", strong=True),
        ReportColumn(_("Club"), grow=True, strong=True),
        ReportColumn(_("table|P"), "right"),
        ReportColumn(_("table|Goals"), "center"),
        ReportColumn(_("table|Points"), "center", strong=True),
    )
    rows = []
    for line in group.lines:
        s = line.standing
        cells = (
            f"{s.rank}.",
            line.club.name,
            str(s.played),
            f"{s.goals_for}:{s.goals_against}",
            line.points_text,
        )
        rows.append(ReportRow(cells, "up" if line.goes_on and s.played else None))
    note = " · ".join(tiebreakers(line.standing for line in group.lines))
    return ReportTable(columns, tuple(rows), group.name, note)


def _amateurs_table(cup: CupBracket) -> ReportTable:
    """The row values are left out, because they are a manager's secret like any line-up."""
    columns = (
        ReportColumn(_("Club"), grow=True, strong=True),
        ReportColumn(_("Expected points"), "right"),
        ReportColumn(_("Sides in the cup"), "right"),
    )
    rows = (
        (
            club.name,
            _("by lot") if entry.points is None else local_digits(f"{entry.points:.2f}"),
            entry.sides or "–",
        )
        for club, entry in cup.amateurs
    )
    return table(columns, rows, _("The amateurs' qualifying round"))


def _two_legs(tie: TieView, played: list[FixtureView], now: RoundRef) -> BracketTie:
    """The score is the aggregate, and the note gives each leg as the first leg's home side saw it."""
    legs = [(f.result, f.home.id != tie.home.id) for f in played if f.result]
    goals = [(r.away_goals, r.home_goals) if turned else (r.home_goals, r.away_goals) for r, turned in legs]
    last = legs[-1][0]
    seen = replace(
        last,
        home_goals=goals[-1][0],
        away_goals=goals[-1][1],
        penalties=last.penalties and last.penalties[::-1],
    )
    note = f"{goals[0][0]}:{goals[0][1]}, {seen.text}" if len(legs) == 2 else _("first leg")
    home, away = (str(sum(side)) for side in zip(*goals, strict=True))
    return BracketTie(tie.home.name, tie.away.name if tie.away else "", home, away, _winner(tie, now), note)


def _tie(tie: TieView, now: RoundRef) -> BracketTie:
    home, away, played = tie.home.name, tie.away.name if tie.away else "", _played_so_far(tie, now)
    if not played or (result := played[-1].result) is None:
        return BracketTie(home, away)
    if played[0].leg:
        return _two_legs(tie, played, now)
    goals = (result.home_goals, result.away_goals)
    notes = [result.text.removeprefix(f"{goals[0]}:{goals[1]}").strip(", ")]
    if played[-1].home.id != tie.home.id:
        home, away = away, home
    if len(played) > 1:
        notes.insert(0, _("cup|replay"))
    elif not _winner(tie, now):
        notes.append(_("cup|to be replayed"))
    return BracketTie(
        home, away, str(goals[0]), str(goals[1]), _winner(tie, now), ", ".join(filter(None, notes))
    )


def _outcome(tie: TieView, articles: ClubArticles) -> str:
    winner = articles.name(tie.winner or tie.home)
    if tie.winner == tie.home:
        return _("plural name|{club} go up", club=winner) if winner.plural else _("{club} go up", club=winner)
    return _("plural name|{club} stay up", club=winner) if winner.plural else _("{club} stay up", club=winner)


def relegation_table(league: League, now: RoundRef, articles: ClubArticles) -> Iterator[ReportTable]:
    rows = []
    for tie in relegation_ties(league, now.season):
        if (played := _played_so_far(tie, now)) and tie.away:
            scores = (
                f"{f.result.home_goals}:{f.result.away_goals}"
                if f.home.id == tie.home.id
                else f"{f.result.away_goals}:{f.result.home_goals}"
                for f in played
                if f.result
            )
            outcome = _outcome(tie, articles) if _winner(tie, now) else ""
            rows.append((tie.home.name, tie.away.name, ", ".join(scores), outcome))
    if rows:
        columns = (
            ReportColumn(_("Challenger"), grow=True),
            ReportColumn(_("relegation|Defender"), grow=True),
            ReportColumn(_("Results")),
            ReportColumn(_("relegation|Outcome"), grow=True, strong=True),
        )
        yield table(columns, rows)
