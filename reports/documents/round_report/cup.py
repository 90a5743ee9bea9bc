"""The cup and the relegation ties as they stood after a round."""

from collections.abc import Iterator

from model.competitions.bracket import TieView, cup_bracket
from model.competitions.fixtures import FixtureView
from model.competitions.relegation import relegation_ties
from model.league.calendar import RoundRef
from model.report_data.club_articles import ClubArticles
from model.store.league_file import League
from reports.document import Bracket, BracketStage, BracketTie, ReportColumn, ReportTable, table
from resources.i18n import _


def _played_so_far(tie: TieView, now: RoundRef) -> list[FixtureView]:
    return [fixture for fixture in tie.fixtures if fixture.result and fixture.round <= now.number]


def _winner(tie: TieView, now: RoundRef) -> str:
    return tie.winner.name if tie.winner and len(_played_so_far(tie, now)) == len(tie.fixtures) else ""


def bracket_after(league: League, now: RoundRef) -> Bracket | None:
    """The cup stages whose draw had been made after this round, followed by the next stage."""
    stages, drawn = [], True
    for stage in cup_bracket(league, now.season).stages:
        # Byes are left out, because they would double the height of the first stage.
        as_drawn = sorted((tie for tie in stage.ties if tie.fixtures), key=lambda tie: tie.fixtures[0].id)
        ties = tuple(_tie(tie, now) for tie in as_drawn) if drawn else ()
        stages.append(
            BracketStage(stage.name, ties or (BracketTie("", "", note=_("cup|to be drawn")),) * stage.size)
        )
        if not ties:
            break
        drawn = all(tie.winner for tie in ties)
    return Bracket(tuple(stages)) if stages else None


def _tie(tie: TieView, now: RoundRef) -> BracketTie:
    home, away, played = tie.home.name, tie.away.name if tie.away else "", _played_so_far(tie, now)
    if not played or (result := played[-1].result) is None:
        return BracketTie(home, away)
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


def cup_winner(bracket: Bracket | None) -> str:
    return bracket.stages[-1].ties[0].winner if bracket else ""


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
