"""Draws a stage of a cup competition, and adds its ties and fixtures (S4, K1)."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import count

from sqlmodel import Session, col, select

from engine.competitions.cup import dealt_into_groups, kept_apart, next_stage_round, pairings, seeded_pairings
from engine.competitions.fixtures import home_and_away
from engine.competitions.format import Grounds, StageKind
from engine.match.setup import Ending, MatchKind
from model import tables as t
from model.clubs.clubs import amateur_parents, club_keys
from model.competitions.progress import EditionProgress, StageOutcome, groups_of
from model.competitions.ties import add_tie_fixture, last_league_round, round_to_play
from model.league.settings import current_rules

Pair = tuple[int, int | None]
_ENDINGS = {StageKind.REPLAY: Ending.REPLAY, StageKind.SHOOTOUT: Ending.SHOOTOUT}


def ending_of(kind: StageKind, leg: int = 0) -> Ending:
    if kind.has_groups or leg == 1:
        return Ending.DRAW
    return Ending.SHOOTOUT if leg else _ENDINGS.get(kind, Ending.USUAL)


def draw_first_stage(run: EditionProgress, club_ids: Sequence[int], earliest: int) -> None:
    drawn = run.dice("cup draw", 1).shuffled("hat", club_ids, club_keys(run.db).__getitem__)
    wanted = min(run.format.stage(1, len(drawn)).round, last_league_round(run.db, run.season) + 1)
    _draw(run, 1, drawn, max(earliest, wanted), [])


def draw_next_stage(run: EditionProgress, before: list[t.Tie], outcome: StageOutcome) -> None:
    # The draw shuffles the numbers of the ties and not the clubs, so that a corrected winner gets the same place.
    number, clubs = before[0].stage + 1, outcome.survivors
    drawn = [clubs[lot] for lot in run.dice("cup draw", number).shuffled("hat", range(len(clubs)))]
    wanted = run.format.stage(number, len(clubs)).round
    gap = wanted - outcome.first_round if wanted else run.format.gap or current_rules(run.db).cup_stage_gap
    last = last_league_round(run.db, run.season)
    round_number = next_stage_round(outcome.first_round, outcome.last_round, last, gap)
    groups = outcome.ranked if groups_of(before) else []
    _draw(run, number, drawn, round_number, groups)
    losers = [club for ranked in outcome.ranked for club in ranked[outcome.going_on :][:1]]
    if run.format.third_place and run.format.is_final(len(clubs)) and len(losers) == 2:
        tie = add_tie(run, number, 1, (losers[0], losers[1]), third_place=True)
        round_id = round_to_play(run.db, run.season, round_number).id
        add_match(run, tie, round_id, final=True, ending=Ending.SHOOTOUT)


def _draw(
    run: EditionProgress, number: int, drawn: list[int], earliest: int, groups: list[list[int]]
) -> None:
    """`groups` holds the final tables of the stage before, if that was played in groups."""
    format_, stage = run.format, run.format.stage(number, len(drawn))
    labels = _labels(run, groups)
    places = {club: place for table in groups for place, club in enumerate(table)}
    rank = (places or _ranks(run.db, run.season, drawn)) if format_.seeded else None
    first = round_to_play(run.db, run.season, earliest).number
    if stage.kind.has_groups:
        dealt = dealt_into_groups(drawn, stage.groups, labels.__getitem__, rank)
        _add_groups(run, number, dealt, first, twice=stage.kind == StageKind.GROUPS_TWICE)
    else:
        pairs = seeded_pairings(drawn, rank, format_.places) if rank else pairings(drawn, format_.places)
        add_knock_out(run, number, kept_apart(pairs, labels.__getitem__), first, stage.kind)


def _labels(run: EditionProgress, groups: list[list[int]]) -> defaultdict[int, set[Hashable]]:
    """Return labels by club id. The draw keeps clubs apart that share one."""
    labels: defaultdict[int, set[Hashable]] = defaultdict(set)
    for number, table in enumerate(groups if run.format.groups_apart else ()):
        for club in table:
            labels[club].add(("group", number))
    if run.format.divisions_apart:
        entries = select(t.Entry.club_id, t.Division.position).join(t.Division)
        for club, division in run.db.exec(entries.where(t.Entry.season_id == run.season.id)):
            labels[club].add(("division", division))
    for side, club in amateur_parents(run.db).items() if run.format.amateurs else ():
        labels[side].add(("manager", club))
        labels[club].add(("manager", club))
    return labels


def _ranks(db: Session, season: t.Season, clubs: Sequence[int]) -> dict[int, int]:
    """Rank clubs for seeding by their division's level, and then by last season's level and place."""
    entries = select(t.Season.number, t.Entry.club_id, t.Division.level, t.Entry.final_rank).select_from(
        t.Entry
    )
    entries = entries.join(t.Division).join(t.Season, col(t.Season.id) == t.Entry.season_id)
    recent = db.exec(entries.where(col(t.Season.number).in_((season.number, season.number - 1))))
    known, last = {(number, club): (level, rank or 0) for number, club, level, rank in recent}, (999, 0)
    merit = {
        club: (known.get((season.number, club), last)[0], known.get((season.number - 1, club), last))
        for club in clubs
    }
    ordered = sorted(merit.values())
    return {club: ordered.index(own) for club, own in merit.items()}


def add_tie(
    run: EditionProgress, number: int, position: int, pair: Pair, *, group: int = 0, third_place: bool = False
) -> t.Tie:
    tie = t.Tie(
        season_id=run.season.id,
        competition=run.edition.key,
        stage=number,
        position=position,
        home_id=pair[0],
        away_id=pair[1],
        group_number=group,
        third_place=third_place,
    )
    run.db.add(tie)
    run.db.flush()
    return tie


def add_match(
    run: EditionProgress, tie: t.Tie, round_id: int, *, ending: Ending, final: bool = False, leg: int = 0
) -> t.Fixture:
    grounds = run.format.grounds
    return add_tie_fixture(
        run.db,
        tie,
        round_id,
        MatchKind.CUP,
        tie.stage,
        swapped=leg == 2 and not tie.group_number,
        neutral=grounds == Grounds.NEUTRAL or (final and grounds == Grounds.NEUTRAL_FINAL),
        competition=run.format.name,
        leg=leg,
        ending=ending,
    )


def add_knock_out(
    run: EditionProgress,
    number: int,
    pairs: Sequence[Pair],
    first_round: int,
    kind: StageKind = StageKind.ONE_MATCH,
) -> list[t.Fixture]:
    """Add a knock-out stage and return its fixtures. A pair without a second club is a bye."""
    ties = [add_tie(run, number, position, pair) for position, pair in enumerate(pairs)]
    played, first = [tie for tie in ties if tie.away_id], round_to_play(run.db, run.season, first_round)
    if kind != StageKind.TWO_LEGS:
        final, ending = run.format.is_final(2 * len(ties)), ending_of(kind)
        return [add_match(run, tie, first.id, final=final, ending=ending) for tie in played]
    second = round_to_play(run.db, run.season, first.number + 1)
    return [
        add_match(run, tie, round_.id, leg=leg, ending=ending_of(kind, leg))
        for leg, round_ in ((1, first), (2, second))
        for tie in played
    ]


def _add_groups(
    run: EditionProgress, number: int, groups: list[list[int]], first_round: int, *, twice: bool
) -> None:
    """Add a tie for each match of the groups. A group plays one matchday in each round."""
    positions = count()
    for group, clubs in enumerate(groups, 1):
        days = home_and_away(clubs)
        for day, pairs in enumerate(days if twice else days[: len(days) // 2], 1):
            round_id = round_to_play(run.db, run.season, first_round + day - 1).id
            for pair in pairs:
                tie = add_tie(run, number, next(positions), pair, group=group)
                add_match(run, tie, round_id, leg=day, ending=Ending.DRAW)
