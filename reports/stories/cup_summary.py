"""Sums up the cup matches of a round."""

from collections.abc import Iterator, Mapping, Sequence

from engine.match.setup import Side
from model.competitions.fixtures import CUP_KINDS, ClubRef, FixtureView
from model.report_data.club_articles import ClubArticles
from model.report_data.match_background import MatchStake, stake_of
from reports.stories.claim_values import PhraseValues
from reports.stories.claims import Story, StorySentence
from reports.stories.judgement import CLEAR_WIN
from reports.stories.phrasebook import Phrasebook

MOST_NAMED = 5
MOST_QUALIFIED = 8
MOST_WINNERS = 4


def write_cup_summaries(
    season_fixtures: Sequence[FixtureView],
    round_id: int,
    levels: Mapping[int, int],
    book: Phrasebook,
    articles: ClubArticles,
    qualified: Mapping[str, Sequence[ClubRef]],
) -> dict[str, Story]:
    """A summary by the key of each competition that played.

    `levels` has each club's division level by its id. `qualified` has, by the competition's key, the clubs that
    go on from a group stage that ended in this round.
    """
    so_far = [f for f in season_fixtures if f.kind in CUP_KINDS and f.result and f.round_id <= round_id]
    playing = dict.fromkeys(f.competition_key for f in so_far if f.round_id == round_id)
    summaries = {}
    for key in playing:
        own = [f for f in so_far if f.competition_key == key]
        summaries[key] = Story.of(_sentences(own, round_id, levels, book, articles, qualified.get(key, ())))
    return summaries


def _sentences(
    so_far: Sequence[FixtureView],
    round_id: int,
    levels: Mapping[int, int],
    book: Phrasebook,
    articles: ClubArticles,
    qualified: Sequence[ClubRef],
) -> list[StorySentence]:
    fixtures = [fixture for fixture in so_far if fixture.round_id == round_id]
    empty: PhraseValues = dict.fromkeys(("team", "opponent", "clubs", "result", "reverse"), "")
    empty["goals"] = book.grammar.number_word(_total_goals(fixtures))
    sentences = []
    occasions = list(_occasions(fixtures, so_far, levels))
    if 0 < len(qualified) <= MOST_QUALIFIED:
        occasions.append(("summary_groups", list(qualified), None))
    for key, clubs, fixture in occasions:
        values = empty | {"count": len(clubs) or len(fixtures)}
        if clubs:
            values["clubs"] = book.grammar.join_clubs([articles.name(club) for club in clubs])
        if fixture and (side := _winner(fixture) if key == "summary_biggest_win" else fixture.goes_through):
            own, other = _goals(fixture, side)
            values |= {"result": book.grammar.score(own, other), "reverse": book.grammar.score(other, own)}
            values |= {
                "team": articles.name(fixture.club(side)),
                "opponent": articles.name(fixture.club(side.other)),
            }
        sentences.append(StorySentence(book.say(key, values)))
    return sentences


def _winner(fixture: FixtureView) -> Side | None:
    return fixture.result.winner if fixture.result else None


def _goals(fixture: FixtureView, side: Side) -> tuple[int, int]:
    home, away = (fixture.result.home_goals, fixture.result.away_goals) if fixture.result else (0, 0)
    return (home, away) if side is Side.HOME else (away, home)


def _total_goals(fixtures: Sequence[FixtureView]) -> int:
    return sum(sum(_goals(fixture, Side.HOME)) for fixture in fixtures)


def _margin(fixture: FixtureView) -> int:
    home, away = _goals(fixture, Side.HOME)
    return abs(home - away)


def _occasions(
    fixtures: Sequence[FixtureView], so_far: Sequence[FixtureView], levels: Mapping[int, int]
) -> Iterator[tuple[str, list[ClubRef], FixtureView | None]]:
    def decided(among: Sequence[FixtureView]) -> list[tuple[FixtureView, ClubRef, ClubRef]]:
        ties = [f for f in among if stake_of(f).is_knockout]
        return [(f, f.club(side), f.club(side.other)) for f in ties if (side := f.goes_through)]

    won = decided(fixtures)
    for final, holder, _loser in won:
        if stake_of(final) is MatchStake.TROPHY:
            beaten = [loser for _fixture, winner, loser in decided(so_far) if winner.id == holder.id]
            yield "summary_title" if final.competition else "summary_road", beaten, final
            return
    if len(fixtures) > 1 and _total_goals(fixtures) > 1:
        yield "summary_goals", [], None
    mixed = [(levels[w.id] > levels[lost.id], lost) for _f, w, lost in won if _differ(levels, w, lost)]
    fallen = [loser for shock, loser in mixed if shock]
    if 0 < len(fallen) <= MOST_NAMED:
        yield "summary_shocks", fallen, None
    elif len(mixed) > 1 and not fallen:
        yield "summary_no_shock", [], None
    if len(fixtures) > 1:
        *_others, second, widest = sorted(fixtures, key=_margin)
        if _margin(widest) >= CLEAR_WIN and _margin(widest) > _margin(second):
            yield "summary_biggest_win", [], widest
    on_penalties = [winner for f, winner, _loser in won if f.result and f.result.penalties]
    if 0 < len(on_penalties) <= MOST_NAMED:
        yield "summary_shootouts", on_penalties, None
    settled = {fixture.tie_id for fixture, _winner_club, _loser in won}
    if waiting := [f for f in fixtures if stake_of(f).is_knockout and f.tie_id not in settled]:
        yield "summary_replays", [fixture.home for fixture in waiting], None
    finalists = [winner for f, winner, _loser in decided(so_far) if stake_of(f) is MatchStake.PLACE_IN_FINAL]
    if won and len(finalists) == 2:
        yield "summary_finalists", finalists, None
    elif 2 < len(won) <= MOST_WINNERS and not fallen and not on_penalties:
        yield "summary_through", [winner for _fixture, winner, _loser in won], None


def _differ(levels: Mapping[int, int], one: ClubRef, other: ClubRef) -> bool:
    return one.id in levels and other.id in levels and levels[one.id] != levels[other.id]
