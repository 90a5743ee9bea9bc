"""Collects the facts that the parser needs from the league file."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial

from sqlalchemy import select as select_columns
from sqlmodel import Session, col, select

from engine.match.lineup import home_allowance
from engine.match.setup import Lineup, MatchKind, Side
from model import tables as t
from model.clubs.clubs import club_names, clubs
from model.clubs.squads import squads
from model.league.calendar import RoundRef, last_closed_round, require_open_round
from model.league.settings import current_rules
from model.market.lots import lots_on_offer
from model.matches.lineups import last_lineup
from model.orders.kinds import ORDER_KINDS
from model.orders.parser.context import ClubFacts, ClubMatch, ParserContext
from model.orders.slots import slot_of, slot_order
from model.orders.store import stored_order
from model.store.league_file import once_per_read
from model.tables.inbox import Nickname


@once_per_read
def parser_context(db: Session, now: RoundRef) -> ParserContext:
    players, matches = squads(db), _club_matches(db, now.season_id)
    nicknames: dict[int, dict[str, int]] = defaultdict(dict)
    for nickname in db.exec(select(Nickname)):
        nicknames[nickname.club_id][nickname.typed] = nickname.player_id
    facts = tuple(
        ClubFacts(
            club.id,
            club.name,
            players[club.id],
            {n: tuple(sorted(own, key=lambda m: slot_order(m.slot))) for n, own in matches[club.id].items()},
            club.manager.name,
            club.manager.mail_addresses,
            nicknames[club.id],
        )
        for club in clubs(db)
    )
    lots = {lot.number: lot.player.name for lot in lots_on_offer(db)}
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
        last_lineups=partial(_last_lineups, db),
    )


def _last_lineups(db: Session, club_id: int) -> Mapping[str, Lineup]:
    """What the club ordered for the last round, or else the line-up with which it last played."""
    before = last_closed_round(db)
    if before and (ordered := stored_order(db, before.id, club_id).lineups):
        return ordered
    played = last_lineup(db, club_id, require_open_round(db).id)
    return {"": played} if played else {}


def _club_matches(db: Session, season_id: int) -> dict[int, dict[int, list[ClubMatch]]]:
    """The season's matches by club id and round number."""
    rules, names = current_rules(db), club_names(db)
    rounds = dict(db.exec(select(t.Round.id, t.Round.number).where(t.Round.season_id == season_id)).all())
    found: dict[int, dict[int, list[ClubMatch]]] = defaultdict(lambda: defaultdict(list))
    columns = (t.Fixture.round_id, t.Fixture.kind, t.Fixture.matchday, t.Fixture.neutral)
    fixtures = select_columns(
        *map(col, (*columns, t.Fixture.competition, t.Fixture.home_id, t.Fixture.away_id))
    )
    for row in db.connection().execute(fixtures.where(col(t.Fixture.season_id) == season_id)):
        kind, number = MatchKind(row.kind), rounds[row.round_id]
        slot = slot_of(kind, row.matchday, row.competition)
        points = home_allowance(kind, row.neutral, Side.HOME, rules)
        at_home = not row.neutral or points > 0
        found[row.home_id][number].append(ClubMatch(slot, names[row.away_id], at_home, points))
        found[row.away_id][number].append(ClubMatch(slot, names[row.home_id], False))
    return found
