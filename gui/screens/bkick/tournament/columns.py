"""The columns of the tournament page's tables."""

from collections.abc import Callable

from engine.bkick.tournament import PairingResult, TeamTotals, TournamentMatch
from gui.screens.bkick.tournament.interval_painter import paint_interval
from gui.widgets.labels import Badge
from gui.widgets.table_model import Column
from gui.widgets.theme import Tone
from model.bkick import tournament_text as text
from model.bkick.tournament_folder import TournamentResults
from resources.i18n import _

# The cross table of a small tournament has names above its columns, and that of a larger one has ranks.
_MOST_NAMED_TEAMS, _LONGEST_HEADING = 6, 11


def _rank_and_name(results: TournamentResults) -> list[Column[TeamTotals]]:
    ranks = {totals.team: rank for rank, totals in enumerate(results.table, 1)}
    return [
        Column("#", lambda totals: ranks[totals.team]),
        Column(_("Team"), lambda totals: results.plan.teams[totals.team].name, stretch=True, bold=True),
    ]


def table_columns(results: TournamentResults) -> list[Column[TeamTotals]]:
    return [
        *_rank_and_name(results),
        Column(_("played|P"), lambda totals: totals.played),
        Column(_("won|W"), lambda totals: totals.won),
        Column(_("drawn|D"), lambda totals: totals.drawn),
        Column(_("lost|L"), lambda totals: totals.lost),
        Column(_("table|Goals"), lambda totals: totals.goal_difference, text=text.goals_text),
        Column(_("table|Points"), lambda totals: totals.points, bold=True),
    ]


def _tone(pairing: PairingResult | None) -> Tone:
    if pairing is None or not pairing.margin.is_clear:
        return "text"
    return "good" if pairing.margin.mean > 0 else "danger"


def cross_columns(results: TournamentResults) -> list[Column[TeamTotals]]:
    def against(rank: int, opponent: int) -> Column[TeamTotals]:
        name = results.plan.teams[opponent].name
        short = name if len(name) <= _LONGEST_HEADING else name[: _LONGEST_HEADING - 1] + "…"

        def shown(describe: Callable[[PairingResult], str]) -> Callable[[TeamTotals], str]:
            return lambda totals: describe(p) if (p := results.pairings.get((totals.team, opponent))) else ""

        return Column(
            short if len(results.table) <= _MOST_NAMED_TEAMS else str(rank),
            shown(lambda pairing: text.record_text(pairing.totals)),
            tip=shown(lambda p: f"{text.goals_text(p.totals)}, {text.verdict_text(results, p)}"),
            tone=lambda totals: _tone(results.pairings.get((totals.team, opponent))),
            align="centre",
            stretch=True,
            explanation=name,
        )

    return [
        *_rank_and_name(results),
        *(against(rank, totals.team) for rank, totals in enumerate(results.table, 1)),
    ]


def margin_columns(results: TournamentResults) -> list[Column[PairingResult]]:
    names = results.plan.names
    return [
        Column(_("Team"), lambda pairing: names[pairing.totals.team]),
        Column(_("Opponent"), lambda pairing: names[pairing.opponent]),
        Column(
            _("goals|Margin"),
            lambda pairing: pairing.margin.mean,
            text=lambda pairing: text.signed_goals(pairing.margin.mean),
            bold=True,
        ),
        Column(
            _("95 % range"),
            lambda pairing: text.interval_text(pairing.margin),
            drawing=paint_interval,
            align="centre",
            stretch=True,
        ),
        Column(
            _("Verdict"),
            lambda pairing: text.verdict_text(results, pairing),
            tone=lambda pairing: "good" if pairing.margin.is_clear else "muted",
        ),
    ]


def program_columns(results: TournamentResults) -> list[Column[TeamTotals]]:
    def milliseconds(title: str, value: Callable[[TeamTotals], float | None]) -> Column[TeamTotals]:
        return Column(title, value, text=lambda totals: text.milliseconds_text(value(totals)), align="right")

    return [
        _rank_and_name(results)[1],
        Column(
            _("Breaches"), lambda totals: totals.breaches, tone=lambda t: "warning" if t.breaches else None
        ),
        Column(
            _("Forfeits"), lambda totals: totals.failures, tone=lambda t: "danger" if t.failures else None
        ),
        milliseconds(_("Mean answer in ms"), lambda totals: text.mean_milliseconds(totals.thinking)),
        milliseconds(_("Slowest answer in ms"), lambda totals: text.longest_milliseconds(totals.thinking)),
    ]


def match_columns(results: TournamentResults) -> list[Column[TournamentMatch]]:
    names = results.plan.names

    def forfeit(match: TournamentMatch) -> list[Badge]:
        return [Badge("!", "danger", text.forfeit_text(results, match))] if match.forfeited else []

    return [
        Column(_("side|Home"), lambda match: names[match.scheduled.home], stretch=True),
        Column(_("side|Away"), lambda match: names[match.scheduled.away], stretch=True),
        Column(
            _("table|Goals"),
            text.score_text,
            badges=forfeit,
            tone=lambda match: "accent",
            align="left",
            bold=True,
        ),
    ]
