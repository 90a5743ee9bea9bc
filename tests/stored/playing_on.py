"""Plays a release's league on through a season's end, and lists its results and books.

Orders are written and results are read in the stored format, so that renaming code does not affect the list.
"""

import json
import zlib

from model import tables as t
from model.competitions.fixtures import round_fixtures
from model.league.settings import current_rules, set_rules
from model.office.entry_grid import CellEntry, enter_cells
from model.rounds.close import play_round
from model.rounds.season_end import end_season
from tests.stored.releases import lines, rows

ROUNDS_OF_THE_NEXT_SEASON = 3
# In the league's file, the GM enters cards and money. After one round these rules take over, so that even a
# short season has doping tests, injuries, played-in talents and relegation ties.
LATER_RULES = {
    "cards": "automatic",
    "money": "automatic",
    "doping": "automatic",
    "injury_percent": 30,
    "talent_appearances": 2,
    "relegated_directly": 1,
    "relegation_ties": 1,
}
FACTS = {
    "rounds": "SELECT season_id, number, closing, closed FROM round ORDER BY id",
    "results": """SELECT round_id, kind, matchday, home_id, away_id, neutral, result, home_goals, away_goals,
        extra_time, home_penalties, away_penalties FROM fixture ORDER BY round_id, kind, matchday, home_id""",
    "divisions": "SELECT season_id, club_id, division_id, final_rank FROM entry ORDER BY 1, 2",
    "titles": "SELECT season, title, club_name FROM honour ORDER BY 1, 2, 3",
    "players": """SELECT name, club_id, status, rows, age, level, discipline, banned, injured, hoeness, trained,
        talent_matches, matches_v, matches_m, matches_s, origin FROM player ORDER BY id""",
    "bookings": """SELECT round_id, club_id, account, group_concat(entry, ', ') FROM
        (SELECT *, cause || ' ' || amount AS entry FROM booking ORDER BY entry) GROUP BY 1, 2, 3 ORDER BY 1, 2, 3""",
    "changes to players": """SELECT round_id, cause, field, count(*), sum(player_id), sum(after)
        FROM player_event WHERE field != '' GROUP BY 1, 2, 3 ORDER BY 1, 2, 3""",
    "lots": "SELECT round_id, number, player_id, state, buyer_id, price, by_lot FROM lot ORDER BY 1, 2",
    "entered cards": "SELECT player_id, red, minute FROM entered_card ORDER BY 1, 2, 3",
    "appearances": """SELECT season_id, player_id, count(*), sum(level), sum(goals), sum(yellow), sum(red)
        FROM appearance GROUP BY 1, 2 ORDER BY 1, 2""",
    "career totals": """SELECT scope, sum(matches), sum(goals) FROM career
        WHERE scope IN ('all', 'league', 'cup') GROUP BY 1 ORDER BY 1""",
    "season records": """SELECT feat, season_id, max(value) FROM season_best
        WHERE feat IN ('match-goals', 'season-goals', 'season-misses', 'season-cards') GROUP BY 1, 2""",
}


def open_round_id(league):
    return rows(league.path, "SELECT min(id) FROM round WHERE NOT closed")[0][0]


def order_sections(league, round_id, club_id):
    """An order with hardness, doping, training, a talent and transfers. All clubs bid the same amount."""
    squad = rows(
        league.path, f"SELECT id, rows FROM player WHERE club_id = {club_id} ORDER BY level DESC, id"
    )
    lineup = {
        "players": [[own_rows[0], player] for player, own_rows in squad[:11]],
        "hardness": {"V": 2 + club_id % 3, "M": 3},
        "home": {"S": 4},
        "doped": [squad[0][0]],
    }
    lots = rows(league.path, "SELECT number FROM lot WHERE state = 'open' ORDER BY number")
    return {fixture.slot: lineup for fixture in round_fixtures(league, round_id, club_id)} | {
        "train": [player for player, _rows in squad[3:6]],
        "talents": [{"row": "M", "name": f"Talent {round_id} {club_id}"}],
        "listed": [squad[-2][0]] if (round_id + club_id) % 4 == 1 else [],
        "sell": [squad[-1][0]] if len(squad) > 15 else [],
        "bids": [{"lot": number, "amount": 1400} for (number,) in lots],
    }


def play_with_orders(league):
    """Two clubs in three send orders, and the stand-in plays for the others."""
    round_id = open_round_id(league)
    orders = {
        club_id: order_sections(league, round_id, club_id)
        for (club_id,) in rows(league.path, "SELECT id FROM club ORDER BY id")
        if (club_id + round_id) % 3
    }
    with league.step("Edit league") as db:
        for club_id, sections in orders.items():
            for name, data in sections.items():
                db.add(
                    t.OrderSection(round_id=round_id, club_id=club_id, section=name, data=json.dumps(data))
                )
    play_round(league)


def play_on(league):
    [(club_id, player_id)] = rows(league.path, "SELECT club_id, max(id) FROM player WHERE club_id = 2")
    slot = round_fixtures(league, open_round_id(league), club_id)[0].slot
    enter_cells(league, [CellEntry(club_id, player_id, slot, "Y R")])  # The dice choose the minutes.
    play_round(league)

    set_rules(league, current_rules(league).model_validate(current_rules(league).model_dump() | LATER_RULES))
    with league.step("Edit league") as db:
        for club_id in (1, 3, 4, 6):
            db.get_one(t.Club, club_id).masseur = True
    while open_round_id(league):
        play_with_orders(league)
    end_season(league)
    for _round in range(ROUNDS_OF_THE_NEXT_SEASON):
        play_with_orders(league)

    facts = {name: lines(league.path, sql) for name, sql in FACTS.items()}
    records = """SELECT round_id, kind, matchday, home_id, rolls FROM match_record
        JOIN fixture ON fixture.id = fixture_id ORDER BY 1, 2, 3, 4"""
    facts["rolls"] = []
    for *match, packed in rows(league.path, records):
        columns = json.loads(zlib.decompress(packed))
        checksum = zlib.crc32(json.dumps([columns.get("key"), columns.get("value")]).encode())
        facts["rolls"].append(" ".join(map(str, (*match, checksum))))
    return facts
