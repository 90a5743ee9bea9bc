"""Collects the facts that the parser needs from the league file."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any

from sqlmodel import Session, select

from engine.match.lineup import home_allowance
from engine.match.setup import Lineup, MatchKind, Side
from engine.players import Player
from model.clubs.clubs import club_names, clubs
from model.clubs.squads import squads
from model.league.calendar import RoundRef, last_closed_round, require_open_round
from model.league.settings import current_rules, league_info
from model.market.lots import names_on_offer
from model.matches.lineups import last_lineup
from model.orders.kinds import ORDER_KINDS
from model.orders.parser.context import ClubFacts, ClubMatch, ParserContext
from model.orders.slots import slot_of, slot_order
from model.orders.store import stored_order
from model.store.raw_sql import fetch
from model.store.read_cache import once_per_read
from model.tables.inbox import Nickname

_ByRound = dict[int, tuple[ClubMatch, ...]]
_OF_THE_SEASON = "FROM fixture JOIN round ON round.id = fixture.round_id WHERE fixture.season_id = :season"


class _SquadOnFirstUse(Sequence[Player]):
    def __init__(self, every_squad: Callable[[], Mapping[int, Sequence[Player]]], club_id: int) -> None:
        self._every_squad, self._club_id = every_squad, club_id

    def __len__(self) -> int:
        return len(self._every_squad()[self._club_id])

    def __getitem__(self, place: Any) -> Any:
        return self._every_squad()[self._club_id][place]


class _MatchesOnFirstUse(Mapping[int, tuple[ClubMatch, ...]]):
    def __init__(self, every_match: Callable[[], Mapping[int, _ByRound]], club_id: int) -> None:
        self._every_match, self._club_id = every_match, club_id

    def __len__(self) -> int:
        return len(self._every_match()[self._club_id])

    def __iter__(self) -> Iterator[int]:
        return iter(self._every_match()[self._club_id])

    def __getitem__(self, number: int) -> tuple[ClubMatch, ...]:
        return self._every_match()[self._club_id][number]


@once_per_read
def parser_context(db: Session, now: RoundRef, likely_club_id: int | None = None) -> ParserContext:
    """With `likely_club_id`, the squads and matches of the other clubs are fetched only if the parser uses them.

    Such a context must not outlive the read.
    """
    players = squads(db, None if likely_club_id is None else [likely_club_id])
    matches = _club_matches(db, now.season_id, likely_club_id)
    every_squad, every_match = cache(lambda: squads(db)), cache(lambda: _club_matches(db, now.season_id))
    nicknames: dict[int, dict[str, int]] = defaultdict(dict)
    for club_id, typed, player_id in db.exec(select(Nickname.club_id, Nickname.typed, Nickname.player_id)):
        nicknames[club_id][typed] = player_id
    facts = tuple(
        ClubFacts(
            club.id,
            club.name,
            players[club.id] if likely_club_id in (None, club.id) else _SquadOnFirstUse(every_squad, club.id),
            matches[club.id]
            if likely_club_id in (None, club.id)
            else _MatchesOnFirstUse(every_match, club.id),
            club.manager.name,
            club.manager.mail_addresses,
            nicknames[club.id],
        )
        for club in clubs(db)
    )
    lots = names_on_offer(db)
    rules = current_rules(db)
    return ParserContext(
        now.number,
        facts,
        tuple(lots),
        rules.doping != "off",
        now.season,
        team_size=rules.team_size,
        conditions=rules.conditions,
        kinds_on=frozenset(kind for kind in ORDER_KINDS.values() if kind.is_on(rules)),
        lot_names=lots,
        league=league_info(db).name,
        slots=_season_slots(db, now.season_id),
        last_lineups=partial(_last_lineups, db),
    )


def _last_lineups(db: Session, club_id: int) -> Mapping[str, Lineup]:
    """What the club ordered for the last round, or else the line-up with which it last played."""
    before = last_closed_round(db)
    if before and (ordered := stored_order(db, before.id, club_id).lineups):
        return ordered
    played = last_lineup(db, club_id, require_open_round(db).id)
    return {"": played} if played else {}


def _season_slots(db: Session, season_id: int) -> dict[int, frozenset[str]]:
    sql = f"SELECT DISTINCT round.number, kind, matchday, competition {_OF_THE_SEASON}"
    found: defaultdict[int, frozenset[str]] = defaultdict(frozenset)
    for number, kind, matchday, competition in fetch(db, sql, season=season_id):
        found[number] |= {slot_of(MatchKind(kind), matchday, competition)}
    return dict(found)


def _club_matches(db: Session, season_id: int, club_id: int | None = None) -> defaultdict[int, _ByRound]:
    """The season's matches by club id, in playing order. With `club_id`, only that club's are complete."""
    rules, names = current_rules(db), club_names(db)
    sql = f"""SELECT round.number, kind, matchday, competition, neutral, home_id, away_id {_OF_THE_SEASON}
        AND (:club IS NULL OR :club IN (home_id, away_id)) ORDER BY fixture.id"""
    found: defaultdict[int, _ByRound] = defaultdict(dict)
    for number, kind, matchday, competition, neutral, home, away in fetch(
        db, sql, season=season_id, club=club_id
    ):
        slot = slot_of(MatchKind(kind), matchday, competition)
        points = home_allowance(MatchKind(kind), bool(neutral), Side.HOME, rules)
        for club, match in (
            (home, ClubMatch(slot, names[away], not neutral or points > 0, points)),
            (away, ClubMatch(slot, names[home], False)),
        ):
            own = (*found[club].get(number, ()), match)
            found[club][number] = tuple(sorted(own, key=lambda m: slot_order(m.slot))) if own[1:] else own
    return found
