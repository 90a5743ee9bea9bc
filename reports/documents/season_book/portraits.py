"""A portrait of each club's season, from public facts alone."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from model.clubs.books import Account
from model.clubs.causes import Cause
from model.competitions.editions import LEAGUE_CUP
from model.competitions.fixtures import CUP_KINDS, FixtureView
from model.competitions.standings import DivisionTable, TableLine, TableZone
from model.ledger.text import amount_text
from model.names import fold
from model.report_data.deals import DoneDeal
from model.report_data.german_articles import ClubArticle, DeclinedName
from reports.document import Portrait
from reports.documents.round_report.divisions import decimal, signed
from reports.documents.round_report.facts import RoundFacts
from reports.documents.season_book.club_season import OwnResult, longest_run, own_results
from reports.stories.claim_values import PhraseValues
from reports.stories.phrasebook import Phrasebook
from resources.i18n import _

_NOTABLE_RUN, _NOTABLE_PLACES, _NOTABLE_POINTS = 5, 3, 1.5
_STEADY, _RESTLESS = 2, 5  # A club's best and worst place are at most, or at least, this far apart.
_FATES: dict[str, str] = {Cause.PROMOTED: "portrait_promoted", Cause.RELEGATED: "portrait_relegated"}


class _Remark(NamedTuple):
    """An occasion of the phrasebook, with its figures."""

    occasion: str
    number: int = 0
    places: tuple[int, int] | None = None  # These are `place` and `other_place`.
    points: str = ""


def portraits(
    facts: RoundFacts,
    division: DivisionTable,
    ranks: Mapping[int, Mapping[int, int]],
    played: Sequence[FixtureView],
    deals: Sequence[DoneDeal],
    book: Phrasebook,
) -> Iterator[Portrait]:
    """`ranks` has each club's rank by matchday."""
    for line in division.lines:
        if results := own_results(line.club.id, played):
            standing = _("Position {n} · {points} points", n=line.standing.rank, points=line.points_text)
            remarks = (
                *_titles(facts, division, line),
                *_course(line, [day[line.club.id] for day in ranks.values()]),
                *_strengths(division, line, results),
                *_luck(facts, division, line),
                *(
                    _Remark(_FATES[c.cause])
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
            subtitle = " · ".join(filter(None, (standing, line.manager)))
            yield Portrait(line.club.name, subtitle, _text(facts, line, remarks, book), lines)


def _text(facts: RoundFacts, line: TableLine, remarks: Sequence[_Remark], book: Phrasebook) -> str:
    text, word = "", book.grammar.ordinal_word
    name = facts.articles.name(line.club)
    managers_side = DeclinedName.of(
        book.grammar.managers_side.format(manager=line.manager), ClubArticle.FEMININE
    )
    for remark in remarks:
        place, other = remark.places or (line.standing.rank, line.standing.rank)
        values: PhraseValues = {
            "team": name,
            "opponent": "",
            "count": remark.number,
            "place": place,
            "place_word": word(place),
            "other_place": other,
            "other_place_word": word(other),
            "points": remark.points,
        }
        other_names = {"team": managers_side} if line.manager and name in text else {}
        text += f" {book.say(remark.occasion, values, other_names, after=text)}"
    return text.strip()


def _titles(facts: RoundFacts, division: DivisionTable, line: TableLine) -> Iterator[_Remark]:
    alone_on_top = [each for each in division.lines if each.standing.rank == 1] == [line]
    if alone_on_top and line.zone == TableZone.CHAMPION and facts.is_complete(division.id):
        yield _Remark("portrait_champions")
    if any(
        cup.key == LEAGUE_CUP and cup.outcome and cup.outcome.text == line.club.name for cup in facts.cups
    ):
        yield _Remark("portrait_cup")


def _course(line: TableLine, ranks: Sequence[int]) -> Iterator[_Remark]:
    """The first third of the matchdays says little, and is left out of the range."""
    now, halfway, settled = line.standing.rank, ranks[(len(ranks) - 1) // 2], ranks[len(ranks) // 3 :]
    best, worst = min(settled), max(settled)
    if (on_top := ranks.count(1)) > 1:
        yield _Remark("portrait_on_top", on_top)
    if abs(halfway - now) >= _NOTABLE_PLACES:
        yield _Remark("portrait_climb" if halfway > now else "portrait_slide", places=(now, halfway))
    elif worst - best >= _RESTLESS:
        yield _Remark("portrait_restless", places=(best, worst))
    elif 0 < worst - best <= _STEADY and len(ranks) > _NOTABLE_RUN:
        yield _Remark("portrait_steady", len(ranks) // 3 + 1, (best, worst))


def _strengths(division: DivisionTable, line: TableLine, results: Sequence[OwnResult]) -> Iterator[_Remark]:
    own, others = line.standing, [each.standing for each in division.lines if each is not line]
    if own.goals_for > 1 and all(own.goals_for > other.goals_for for other in others):
        yield _Remark("portrait_best_attack", own.goals_for)
    elif all(own.goals_for < other.goals_for for other in others):
        yield _Remark("portrait_worst_attack")
    if all(own.goals_against < other.goals_against for other in others):
        yield _Remark("portrait_best_defence")
    elif all(own.goals_against > other.goals_against for other in others):
        yield _Remark("portrait_worst_defence")
    wins, unbeaten, winless = (
        longest_run(results, holds)
        for holds in (lambda r: r.margin > 0, lambda r: r.margin >= 0, lambda r: r.margin <= 0)
    )
    if unbeaten == own.played >= _NOTABLE_RUN:
        yield _Remark("portrait_never_beaten", unbeaten)
    elif wins >= _NOTABLE_RUN - 1:
        yield _Remark("portrait_wins", wins)
    elif unbeaten >= max(_NOTABLE_RUN, winless):
        yield _Remark("portrait_unbeaten", unbeaten)
    elif winless >= _NOTABLE_RUN:
        yield _Remark("portrait_winless", winless)


def _luck(facts: RoundFacts, division: DivisionTable, line: TableLine) -> Iterator[_Remark]:
    table = facts.luck[division.id]
    luck = next(round(each.luck, 1) for each in table.lines if each.club.id == line.club.id)
    if abs(luck) >= _NOTABLE_POINTS:
        yield _Remark("portrait_lucky" if luck > 0 else "portrait_unlucky", points=decimal(abs(luck)))
    elif table.rated:
        yield _Remark("portrait_no_luck", points=signed(luck, 1))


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
