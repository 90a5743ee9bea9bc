"""Counts how often a league used each rule of club life, of the Oberfoul family and of the competitions."""

from collections import Counter

from sqlalchemy import text
from sqlmodel import Session, select

from engine.amateurs import is_amateur_player
from engine.club.staff import StaffRole
from engine.match.record import Outcome, Play
from engine.match.setup import Side
from engine.players import NO_ROW, NO_TRAITS
from model import tables as t
from model.clubs.causes import Cause
from model.league.settings import current_rules
from model.matches.records import played_matches

_BANS_BY_YELLOWS = """player_event AS ban JOIN player_event AS card USING (player_id, fixture_id)
    WHERE ban.cause = 'ban' AND card.cause = 'yellow'"""
_NO_MANAGER = """IN (SELECT club.id FROM club LEFT JOIN manager ON manager.id = manager_id
    WHERE coalesce(manager.name, '') = '')"""
_CAME_WITH_APPEARANCES = """player WHERE id IN (SELECT player_id FROM appearance)
    AND matches_v + matches_m + matches_s > (SELECT total("after" - "before") FROM player_event
        WHERE player_id = player.id AND field LIKE 'matches__')"""


def rules_used(db: Session) -> dict[str, int | None]:
    """Return the number of uses by rule, or None for a rule that the league's settings leave out."""
    rules, seen = current_rules(db), _seen_in_matches(db)

    def count(rows: str) -> int:
        return int(db.connection().execute(text(f"SELECT count(*) FROM {rows}")).scalar_one())

    def booked(cause: Cause, also: str = "1") -> int:
        return count(f"booking WHERE cause = '{cause}' AND {also}")

    def club_events(cause: Cause, also: str = "1") -> int:
        return count(f"club_event WHERE cause = '{cause}' AND {also}")

    def player_events(cause: Cause, also: str = "1") -> int:
        return count(f"player_event WHERE cause = '{cause}' AND {also}")

    def ordered(section: str) -> int:
        return count(f"order_section WHERE section = '{section}'")

    def bought(also: str) -> int:
        lots = "lot JOIN round ON round.id = settled_round_id JOIN player ON player.id = player_id"
        return count(f"{lots} WHERE state = 'bought' AND {also}")

    def played(also: str) -> int:
        return count(f"fixture LEFT JOIN tie ON tie.id = tie_id WHERE home_goals IS NOT NULL AND {also}")

    crowds, special, last = rules.spectators != "0", rules.special_players, rules.last_trading_round
    donated = "json_extract(detail, '$.donated') > 0"
    uses: dict[str, tuple[object, int]] = {
        "H1 spectators": (crowds, club_events(Cause.CROWD)),
        "H2 gate money": (crowds, booked(Cause.GATE)),
        "H2 charity takings": (crowds, club_events(Cause.CROWD, donated)),
        "H3 popularity won": (rules.popularity_per_win, booked(Cause.ACCLAIM)),
        "H3 popularity lost": (rules.popularity_per_red, booked(Cause.DISREPUTE)),
        "H4 motivation": (rules.motivation_per_season, club_events(Cause.MOTIVATION)),
        "H5 police": (rules.crowd_trouble_percent, booked(Cause.POLICE)),
        "H5 crowd trouble": (rules.crowd_trouble_percent, club_events(Cause.TROUBLE)),
        **{
            f"H6 {role} hired": (rules.staff_orders, club_events(Cause.HIRED, f"detail LIKE '%{role}%'"))
            for role in StaffRole
        },
        **{f"H6 {role} paid": (rules.staff_orders, booked(Cause(f"{role}-wage"))) for role in StaffRole},
        "H6 staff dismissed": (rules.staff_orders, club_events(Cause.DISMISSED)),
        "H7 direct corners": (rules.corner_percent, seen["direct corner"]),
        "O1 own training cost": (special, seen["training_cost"]),
        "O1 own ceiling": (special, seen["ceiling"]),
        "O1 own loss at ageing": (special, seen["ageing_loss"]),
        "O1 loss for each appearance": (special, player_events(Cause.WORN)),
        "O1 trait as text": (special, seen["trait"]),
        "O1 no row (F)": (special, seen[NO_ROW]),
        "O1 came with appearances (4*M)": (special, count(_CAME_WITH_APPEARANCES)),
        "O1 frozen talent (tT)": (special, player_events(Cause.AGEING, "field = 'frozen'")),
        "O1 traits ended at ageing": (
            special,
            player_events(Cause.TALLY, "field IN ('training_cost', 'ceiling')"),
        ),
        "O2 cards from the matrix": (rules.cards_from_matrix, seen["card from the matrix"]),
        "O2 counted yellows": (rules.cards_from_matrix, player_events(Cause.YELLOW)),
        "O2 ban by counted yellows": (rules.cards_from_matrix, count(_BANS_BY_YELLOWS)),
        "O3 amateurs entered": (rules.cup_amateurs, ordered("amateurs")),
        "O3 qualifying round": (rules.cup_amateurs, count("cup_edition WHERE amateurs != '[]'")),
        "O3 matches of amateurs": (rules.cup_amateurs, seen["amateurs"]),
        "O4 win premium": (rules.win_premium != "0", booked(Cause.WIN_PREMIUM)),
        "O4 draw premium": (rules.draw_premium != "0", booked(Cause.DRAW_PREMIUM)),
        "O4 wealth tax": (rules.wealth_tax != "0", booked(Cause.TAX)),
        "O4 bought in the last trading round": (last, bought(f"round.number = {last}")),
        "O4 half a basic WP": (rules.basic_half_wp, booked(Cause.BASIC_WP, "amount % 2")),
        "O4 squad at the limit of talents": (rules.talents_owned, seen["talents owned"]),
        "O4 line-up at the limit of talents": (rules.talents_fielded, seen["talents fielded"]),
        "O5 sale before the matches": (rules.sale_times, ordered("sell_early")),
        "O5 sale after the auction": (rules.sale_times, ordered("sell_late")),
        "O5 blocking bid": (rules.blocking_bids, player_events(Cause.BLOCKED)),
        "O5 second bid published": (rules.publish_second_bid, bought("second_bid")),
        "O5 market values": (rules.market_value != "0", club_events(Cause.MARKET_VALUE)),
        "O6 bids of the stand-in": (
            rules.stand_in_bids,
            bought(f"buyer_id {_NO_MANAGER}") + club_events(Cause.OUTBID, f"club_id {_NO_MANAGER}"),
        ),
        "rolled lots adjusted": (True, player_events(Cause.TALLY, "field = 'rows'")),
        "N1 private deals": (rules.private_deals, player_events(Cause.TRANSFER)),
        "N1 veto": (rules.private_deals, club_events(Cause.VETO)),
        "N2 charity matches ordered": (rules.charity_orders, played("requested")),
        "N3 WP saved": (rules.saved_wp_limit, ordered("save_wp")),
        "N3 lowest price": (rules.lowest_prices, count("lot WHERE reserve")),
        "K1 two legs": (True, played("leg = 2")),
        "K1 groups": (True, played("group_number")),
        "K2 competitions beside the cup": (True, count("(SELECT DISTINCT key FROM cup_edition)") - 1),
        # With replays, a season may have no shootout.
        "K shootout kick corrected": (not rules.cup_replay, count("match_record WHERE edited")),
        "E5 stand-in": (True, club_events(Cause.NMR)),
    }
    return {rule: times if is_on or times else None for rule, (is_on, times) in uses.items()}


def _seen_in_matches(db: Session) -> Counter[str]:
    seen = Counter[str]()
    for played in played_matches(db, db.exec(select(t.Fixture.id))):
        rules = played.rules
        for event in played.match.events:
            seen["direct corner"] += event.outcome == Outcome.GOAL and event.taker == event.player
            seen["card from the matrix"] += event.play == Play.CARD and rules.cards_from_matrix
        for team in map(played.setup.team, Side):
            named = {player for _row, player in team.lineup.players}
            fielded = [player for player in team.squad if player.id in named]
            seen["amateurs"] += any(map(is_amateur_player, named))
            seen["talents owned"] += 0 < rules.talents_owned == sum(not p.age for p in team.squad)
            seen["talents fielded"] += 0 < rules.talents_fielded == sum(not p.age for p in fielded)
            seen[NO_ROW] += sum(player.rows == NO_ROW for player in fielded)
            seen.update(
                trait for p in fielded for trait, usual in NO_TRAITS.items() if getattr(p, trait) != usual
            )
    return seen
