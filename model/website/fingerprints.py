"""Digests of what each round's pages are made from. They tell which pages are out of date without writing them.

They are kept in the website's folder, so they leave out all that is secret, unless the league is open.
"""

from collections import defaultdict
from dataclasses import dataclass
from hashlib import blake2b

from sqlmodel import Session

from model.clubs.causes import Cause
from model.ledger.changes import STAFF_CHANGES
from model.report_data.options import report_options
from model.store.league_file import query
from model.store.raw_sql import stream

_PLAYER_NEWS = (
    Cause.BAN, Cause.DOPING, Cause.INJURY, Cause.DISCOVERED, Cause.AUCTION, Cause.BLOCKED, Cause.UNSOLD,
    Cause.RETIRED,
)  # fmt: skip
_CLUB_NEWS = (
    Cause.NMR, Cause.PROMOTED, Cause.RELEGATED, Cause.JOINED, Cause.LEFT, Cause.CROWD, Cause.TROUBLE,
    Cause.MARKET_VALUE, *STAFF_CHANGES,
)  # fmt: skip


def _sql_list(causes: tuple[Cause, ...]) -> str:
    return str(tuple(map(str, causes)))


# This condition finds the rows of player_event that the public hears of.
PUBLIC_EVENT = f"(field IN ('club_id', 'status', 'hoeness') OR cause IN {_sql_list(_PLAYER_NEWS)})"
_OF_SEASON = (
    "JOIN round r ON r.season_id = s.id AND r.id = (SELECT min(id) FROM round WHERE season_id = s.id)"
)


@dataclass(frozen=True, slots=True)
class RoundFingerprint:
    history: str  # This covers the results, moves and names of this round and of all rounds before it.
    report: str  # This adds what only this round's report shows.
    season: str  # This adds what is known only once the season has ended.


def digest(*values: object) -> str:
    return blake2b(repr(values).encode(errors="backslashreplace"), digest_size=8).hexdigest()


def _history_sql(open_league: bool) -> tuple[str, ...]:
    """Each query gives rows that begin with the id of the first round on whose pages they have an effect."""
    price = (
        "amount"
        if open_league
        else f"iif(cause IN ('{Cause.AUCTION}', '{Cause.BLOCKED}', '{Cause.INJURY}'), amount, 0)"
    )
    before, after = (
        name if open_league else f"iif(field = 'level', 0, {name})" for name in ('"before"', '"after"')
    )
    return (
        f"""SELECT r.id, s.number, x.settings FROM season s {_OF_SEASON}
            JOIN rule_set x ON x.id = coalesce(s.rule_set_id, (SELECT rule_set_id FROM league))""",
        f"""SELECT r.id, e.club_id, e.name, e.manager, e.deducted, e.settled, c.key, c.name, d.name, d.level,
            d.position FROM season s {_OF_SEASON} JOIN entry e ON e.season_id = s.id
            JOIN club c ON c.id = e.club_id JOIN division d ON d.id = e.division_id ORDER BY e.id""",
        """SELECT r.id, e.key, e.format, e.club_ids, e.first_round, e.drawn_in FROM season s
            JOIN cup_edition e ON e.season_id = s.id JOIN round r ON r.season_id = s.id
            AND r.number = max(1, min(e.drawn_in, e.first_round)) ORDER BY e.id""",
        f"""SELECT r.id, x.competition, x.home_id, x.away_id FROM season s {_OF_SEASON}
            JOIN tie x ON x.season_id = s.id AND x.stage = 1 AND x.competition = 'cup' ORDER BY x.id""",
        f"""SELECT r.id, g.player_id, g.club_id, g.goals FROM season s {_OF_SEASON}
            JOIN earlier_goals g ON g.season_id = s.id ORDER BY g.id""",
        # The last four bytes of a record are zlib's checksum of it.
        """SELECT round_id, f.id, kind, matchday, competition, leg, home_id, away_id, home_name, away_name, result,
            home_goals, away_goals, extra_time, home_penalties, away_penalties, shootout_winner, hand_rolled,
            home_source, away_source, substr(record, -4)
            FROM fixture f LEFT JOIN match_record m ON m.fixture_id = f.id WHERE result != '' ORDER BY f.id""",
        f"""SELECT round_id, group_concat(json_array(player_id, club_id, cause, field, {before}, {after},
            after_text, {price})) FROM player_event
            WHERE {"cause != 'note'" if open_league else f"{PUBLIC_EVENT} OR field IN ('banned', 'injured')"}
            GROUP BY round_id""",
        """SELECT coalesce((SELECT round_id FROM player_event WHERE player_id = p.id ORDER BY id LIMIT 1), 0),
            id, name, earlier_goals FROM player p WHERE status != 'unborn' ORDER BY id""",
        f"""SELECT round_id, cause, c.name, iif(cause = '{Cause.NMR}', '', detail) FROM club_event e
            JOIN club c ON c.id = club_id WHERE cause IN {_sql_list(_CLUB_NEWS)} ORDER BY e.id""",
        "SELECT settled_round_id, number, player_id, state, buyer_id, price, by_lot, second_bid FROM lot ORDER BY id",
    )


def _report_sql(open_league: bool) -> tuple[str, ...]:
    """Each query gives rows that begin with the id of the only round whose report shows them."""
    then = ", ".join(
        f"""coalesce((SELECT coalesce(before_text, "before") FROM player_event WHERE player_id = p.id
        AND round_id > l.round_id AND field = '{field}' ORDER BY id LIMIT 1), p.{field})"""
        for field in ("rows", "age", "level")
    )
    cash = "SELECT round_id, club_id, sum(amount) FROM booking WHERE account = 'cash' GROUP BY 1, 2"
    return (
        "SELECT id, number, closed_on FROM round",
        """SELECT (SELECT max(id) FROM round WHERE id < r.id), r.number, r.deadline, (SELECT group_concat(
            json_array(kind, matchday, competition, home_id, away_id, home_name, away_name))
            FROM fixture WHERE round_id = r.id) FROM round r""",
        "SELECT round_id, key, headline, text FROM round_text ORDER BY round_id, key",
        """SELECT p.round_id, p.headline, p.text, c.name, m.name, o.data FROM press_decision p
            JOIN club c ON c.id = p.club_id LEFT JOIN manager m ON m.id = c.manager_id
            JOIN order_section o ON o.round_id = p.round_id AND o.club_id = p.club_id AND o.section = 'press'
            WHERE approved ORDER BY p.id""",
        """SELECT r.id, j.at, j.phrase FROM journal j JOIN season s ON s.number = j.season
            JOIN round r ON r.season_id = s.id AND r.number = j.round ORDER BY j.id""",
        f"""SELECT l.round_id, l.number, p.id, l.state, l.seller_id, l.minimum, {then} FROM lot l
            JOIN player p ON p.id = l.player_id WHERE l.state != 'open' ORDER BY l.id""",
        *([cash] if open_league else ()),
    )


_SEASON_SQL = (
    "SELECT r.id, e.final_rank FROM round r JOIN entry e ON e.season_id = r.season_id WHERE r.id IN "
    "(SELECT max(id) FROM round GROUP BY season_id) ORDER BY e.id",
    "SELECT r.id, h.title, h.division, h.club_id, h.club_name FROM honour h JOIN season s ON s.number = h.season "
    "JOIN round r ON r.id = (SELECT max(id) FROM round WHERE season_id = s.id) ORDER BY h.id",
)


def _by_round(db: Session, queries: tuple[str, ...]) -> defaultdict[int, list[object]]:
    rows: defaultdict[int, list[object]] = defaultdict(list)
    for sql in queries:
        for row in stream(db, sql):
            rows[row[0]].append(row)
    return rows


@query
def round_fingerprints(db: Session) -> dict[int, RoundFingerprint]:
    """Return the fingerprints of the closed rounds, by round id."""
    open_league = report_options(db).open_league
    history, report = _by_round(db, _history_sql(open_league)), _by_round(db, _report_sql(open_league))
    season = _by_round(db, _SEASON_SQL)
    phrases = list(stream(db, "SELECT language, key, phrases FROM phrase_override ORDER BY 1, 2"))
    so_far, found = digest(history[0]), {}
    for (round_id,) in list(stream(db, "SELECT id FROM round WHERE closed ORDER BY id")):
        so_far = digest(so_far, history[round_id])
        own = digest(so_far, report[round_id], phrases)
        found[round_id] = RoundFingerprint(so_far, own, digest(own, season[round_id]))
    return found
