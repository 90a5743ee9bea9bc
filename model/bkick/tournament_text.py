"""A tournament's results in words, as the window, the report and the CSV file show them."""

from engine.bkick.confidence import MeanMargin
from engine.bkick.parameters import Parameters
from engine.bkick.tournament import PairingResult, TeamTotals, ThinkingTime, TournamentMatch
from engine.bkick.values import FailureCause
from model.bkick.tournament_folder import TournamentResults
from model.spreadsheets.write import Sheet
from resources.i18n import N_, _, local_digits, plural

CSV_HEADER = ("rank", "team", "played", "won", "drawn", "lost", "goals_for", "goals_against", "points")

TABLE_NOTE = N_(
    "A win gives 3 points and a draw 1. A program that fails loses the match 0:3, or by the score at that "
    "moment if that is worse. If both fail, both lose and no goals count."
)
CROSS_TABLE_NOTE = N_(
    "Each cell shows how often the team of its row won, drew and lost against that of its column."
)
MARGIN_NOTE = N_(
    "The margin is the first team's mean lead in goals per match. Its range is the 95 % confidence interval "
    "(Student's t). If the range includes 0, the margin may be luck; more matches narrow it."
)
_FAILURES: dict[str, str] = {
    FailureCause.CRASHED: N_("{team} crashed in step {step}"),
    FailureCause.TIMED_OUT: N_("{team} did not answer in step {step}"),
    FailureCause.NONSENSE: N_("{team} gave an unreadable answer in step {step}"),
}


def table_sheet(results: TournamentResults) -> Sheet:
    """The table with the headings that the `bkick-tournament` command promises, in every language."""
    names = results.plan.names
    rows = [
        (rank, names[t.team], t.played, t.won, t.drawn, t.lost, t.goals_for, t.goals_against, t.points)
        for rank, t in enumerate(results.table, 1)
    ]
    return Sheet(_("Table"), CSV_HEADER, rows)


def matches_sheet(results: TournamentResults) -> Sheet:
    names = results.plan.names
    rows: list[tuple[str | int, ...]] = [
        (
            *(names[team] for team in match.scheduled.teams),
            *match.score,
            forfeit_text(results, match),
            results.replay_path(match).name,
        )
        for match in results.played
    ]
    return Sheet(_("Matches"), ("home", "away", "home_goals", "away_goals", "forfeit", "replay"), rows)


def summary_text(results: TournamentResults) -> str:
    plan = results.plan
    changed = [f"{name}={value:g}" for name, value in plan.parameters if value != getattr(Parameters(), name)]
    parts = (
        _("{n} teams", n=len(plan.teams)),
        plural("{n} match a pairing", "{n} matches a pairing", plan.matches),
        _("seed {seed}", seed=plan.seed),
    )
    return ", ".join((*parts, *changed))


def unfinished_text(results: TournamentResults) -> str:
    if results.is_complete:
        return ""
    return _(
        "The tournament is not finished. Matches played: {done} of {total}.",
        done=len(results.played),
        total=results.plan.total_matches,
    )


def record_text(totals: TeamTotals) -> str:
    # A spreadsheet would take 3-1-2 with plain hyphens for a date.
    return f"{totals.won}–{totals.drawn}–{totals.lost}"


def goals_text(totals: TeamTotals) -> str:
    return f"{totals.goals_for}:{totals.goals_against}"


def signed_goals(value: float) -> str:
    digits = f"{abs(value):.2f}"
    return ("" if not float(digits) else "+" if value > 0 else "−") + local_digits(digits)


def interval_text(margin: MeanMargin) -> str:
    return " … ".join(map(signed_goals, margin.interval)) if margin.interval else "–"


def verdict_text(results: TournamentResults, pairing: PairingResult) -> str:
    if pairing.margin.interval is None:
        verdict = _("too few matches")
    elif pairing.margin.is_clear:
        better = pairing.totals.team if pairing.margin.mean > 0 else pairing.opponent
        verdict = _("{team} is better", team=results.plan.teams[better].name)
    else:
        verdict = _("may be luck")
    if not pairing.forfeits:
        return verdict
    return plural("{verdict} ({n} forfeit)", "{verdict} ({n} forfeits)", pairing.forfeits, verdict=verdict)


def mean_milliseconds(thinking: ThinkingTime) -> float | None:
    return 1000 * thinking.total / thinking.answers if thinking.answers else None


def longest_milliseconds(thinking: ThinkingTime) -> float | None:
    return 1000 * thinking.longest if thinking.answers else None


def milliseconds_text(milliseconds: float | None) -> str:
    return "–" if milliseconds is None else local_digits(f"{milliseconds:.2f}")


def score_text(match: TournamentMatch) -> str:
    return "{}:{}".format(*match.score)


def forfeit_text(results: TournamentResults, match: TournamentMatch) -> str:
    """Why a match was forfeited. It is empty for a match that was played to the end."""
    reasons = []
    for team, side in zip(match.scheduled.teams, match.sides, strict=True):
        if side.failed:
            phrase = _FAILURES.get(side.cause, _FAILURES[FailureCause.CRASHED])
            reason = _(phrase, team=results.plan.teams[team].name, step=side.failed_at)
            reasons.append(f"{reason} ({side.detail})" if side.detail else reason)
    return "; ".join(reasons)


def failure_lines(results: TournamentResults) -> list[str]:
    """A sentence for each team whose program has failed, with the first such match."""
    lines = []
    for totals in results.table:
        if totals.failures:
            first = next(
                match
                for match in results.played
                for team, side in zip(match.scheduled.teams, match.sides, strict=True)
                if team == totals.team and side.failed
            )
            lines.append(
                plural(
                    "{team} forfeited {n} match. In {replay}, {reason}.",
                    "{team} forfeited {n} matches. In {replay}, {reason}.",
                    totals.failures,
                    team=results.plan.teams[totals.team].name,
                    replay=results.replay_path(first).name,
                    reason=forfeit_text(results, first),
                )
            )
    return lines
