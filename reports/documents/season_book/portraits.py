"""A portrait of each club's season, from public facts alone."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from model.clubs.books import Account
from model.clubs.causes import Cause
from model.competitions.fixtures import CUP_KINDS, FixtureView
from model.competitions.standings import DivisionTable, TableLine
from model.ledger.text import amount_text
from model.names import fold
from model.report_data.deals import DoneDeal
from reports.document import Portrait
from reports.documents.round_report.divisions import decimal, signed
from reports.documents.round_report.facts import RoundFacts
from reports.documents.season_book.club_season import OwnResult, longest_run, own_results
from resources.i18n import N_, _, plural

_NOTABLE_RUN, _NOTABLE_PLACES, _NOTABLE_POINTS = 5, 3, 1.5
_FATES: dict[str, str] = {
    Cause.PROMOTED: N_("The season ended with promotion."),
    Cause.RELEGATED: N_("The season ended with relegation."),
}


def portraits(
    facts: RoundFacts,
    division: DivisionTable,
    ranks: Mapping[int, Mapping[int, int]],
    played: Sequence[FixtureView],
    deals: Sequence[DoneDeal],
) -> Iterator[Portrait]:
    """`ranks` has each club's rank by matchday."""
    for line in division.lines:
        if results := own_results(line.club.id, played):
            standing = _("Position {n} · {points} points", n=line.standing.rank, points=line.points_text)
            course = [day[line.club.id] for day in ranks.values()]
            sentences = (
                *_course(line, course),
                *_strengths(division, line, results),
                *_luck(facts, division, line),
                *(
                    _(_FATES[c.cause])
                    for c in facts.changes
                    if c.club_id == line.club.id and c.cause in _FATES
                ),
            )
            lines = (
                *_results(results),
                *_scorers(facts, line),
                *_cups(facts, line, played),
                *_signing(line, deals),
            )
            yield Portrait(
                line.club.name, " · ".join(filter(None, (standing, line.manager))), " ".join(sentences), lines
            )


def _course(line: TableLine, ranks: Sequence[int]) -> Iterator[str]:
    """The first third of the matchdays says little, and is left out of the range."""
    now, halfway, settled = line.standing.rank, ranks[(len(ranks) - 1) // 2], ranks[len(ranks) // 3 :]
    if on_top := ranks.count(1):
        yield plural(
            "The team spent one matchday at the top.",
            "The team spent {n} matchdays at the top.",
            on_top,
        )
    if halfway - now >= _NOTABLE_PLACES:
        yield _(
            "From place {before} at the halfway mark it was a climb to place {now}.", before=halfway, now=now
        )
    elif now - halfway >= _NOTABLE_PLACES:
        yield _(
            "Place {before} at the halfway mark was followed by a slide to place {now}.",
            before=halfway,
            now=now,
        )
    elif min(settled) < max(settled):
        yield _(
            "From matchday {day} on, the club moved between places {best} and {worst}.",
            day=len(ranks) // 3 + 1,
            best=min(settled),
            worst=max(settled),
        )


def _strengths(division: DivisionTable, line: TableLine, results: Sequence[OwnResult]) -> Iterator[str]:
    own, others = line.standing, [each.standing for each in division.lines if each is not line]
    if all(own.goals_for > other.goals_for for other in others):
        yield _("Nobody in the division matched its {n} goals.", n=own.goals_for)
    elif all(own.goals_for < other.goals_for for other in others):
        yield _("No attack in the division scored so seldom.")
    if all(own.goals_against < other.goals_against for other in others):
        yield _("No defence was as tight.")
    elif all(own.goals_against > other.goals_against for other in others):
        yield _("No defence let in as many goals.")
    wins, unbeaten, winless = (
        longest_run(results, holds)
        for holds in (lambda r: r.margin > 0, lambda r: r.margin >= 0, lambda r: r.margin <= 0)
    )
    if wins >= _NOTABLE_RUN - 1:
        yield _("The best spell brought {n} wins in a row.", n=wins)
    elif unbeaten >= max(_NOTABLE_RUN, winless):
        yield _("At one stage the side went {n} matches unbeaten.", n=unbeaten)
    elif winless >= _NOTABLE_RUN:
        yield _("The longest wait for a win lasted {n} matches.", n=winless)


def _luck(facts: RoundFacts, division: DivisionTable, line: TableLine) -> Iterator[str]:
    table = facts.luck[division.id]
    luck = next(round(each.luck, 1) for each in table.lines if each.club.id == line.club.id)
    if luck >= _NOTABLE_POINTS:
        yield _("The dice helped, with {points} points more than the odds promised.", points=decimal(luck))
    elif luck <= -_NOTABLE_POINTS:
        yield _("The dice cost {points} points.", points=decimal(-luck))
    elif table.rated:
        yield _("Luck played little part ({points} points).", points=signed(luck, 1))


def _results(results: Sequence[OwnResult]) -> Iterator[tuple[str, str]]:
    for label, at_home in ((_("portrait|At home"), True), (_("portrait|Away"), False)):
        margins = [each.margin for each in results if each.at_home == at_home]
        won, lost = sum(margin > 0 for margin in margins), sum(margin < 0 for margin in margins)
        yield (
            label,
            _("{won} won, {drawn} drawn, {lost} lost", won=won, drawn=len(margins) - won - lost, lost=lost),
        )
    for label, sign in ((_("Biggest win"), 1), (_("Heaviest defeat"), -1)):
        if some := [each for each in results if sign * each.margin > 0 and not each.awarded]:
            most = max(some, key=lambda each: (abs(each.margin), each.scored))
            yield label, f"{most.scored}:{most.conceded} ({most.opponent})"


def _scorers(facts: RoundFacts, line: TableLine) -> Iterator[tuple[str, str]]:
    goals: Counter[tuple[str, int]] = Counter()
    for tally in facts.tallies:
        if tally.club_id == line.club.id and tally.division_id:
            goals[tally.player, tally.player_id] += tally.goals
    if best := sorted(+goals, key=lambda player: (-goals[player], fold(player[0])))[:2]:
        yield _("Top scorers"), ", ".join(f"{player[0]} {goals[player]}" for player in best)


def _cups(facts: RoundFacts, line: TableLine, played: Sequence[FixtureView]) -> Iterator[tuple[str, str]]:
    last = {
        f.competition_key: f for f in played if f.kind in CUP_KINDS and line.club.id in (f.home.id, f.away.id)
    }
    for cup in facts.cups:
        if fixture := last.get(cup.key):
            won = cup.outcome and cup.outcome.text == line.club.name
            opponent = fixture.club(fixture.side_of(line.club.id).other)
            yield cup.name, _("portrait|Winners") if won else f"{fixture.stage} ({opponent.name})"


def _signing(line: TableLine, deals: Sequence[DoneDeal]) -> Iterator[tuple[str, str]]:
    if bought := [deal for deal in deals if deal.buyer == line.club.id]:
        deal = max(bought, key=lambda each: each.price)
        yield _("Top signing"), f"{deal.player} ({deal.data}), {amount_text(Account.CASH, deal.price)}"
