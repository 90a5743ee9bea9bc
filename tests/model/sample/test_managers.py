from dataclasses import replace
from statistics import mean

import pytest

from engine.dice import Dice
from engine.match.lineup import check_lineup
from engine.match.play import play_match
from engine.match.record import Outcome
from engine.match.setup import MatchKind, MatchSetup, Side, Team
from engine.players import Player
from model.clubs.invented_names import NameInventor
from model.league.rule_sets import load_rules
from model.market.lots import LotView
from model.sample.club_business import club_business
from model.sample.lineups import SampleSide, match_lineups, possible_teams
from model.sample.situation import ManagerSituation
from model.sample.styles import STYLES
from model.tables.states import LotState

RULES = load_rules("hyper-united")
FIELD = tuple(zip("VVVMMMSSSS", (8, 6, 4, 9, 6, 5, 8, 7, 5, 3), strict=True))


def squad(back, first_id=1):
    players = (("T", back), ("A", back), *FIELD)
    return tuple(
        Player(id_, f"No {id_}", row, 1, level) for id_, (row, level) in enumerate(players, first_id)
    )


@pytest.mark.parametrize("rule_set", ["hyper-united", "oberfoul"])
@pytest.mark.parametrize("back", [(4, 4), (8, 8), (3, 8)])
def test_line_ups_are_legal_and_give_lively_matches_whatever_the_keepers(rule_set, back):
    rules, goals = load_rules(rule_set), []
    squads = {Side.HOME: squad(back[0]), Side.AWAY: squad(back[1], 101)}
    teams = {side: possible_teams(own, rules) for side, own in squads.items()}
    for number in range(30):
        dice = Dice(str(number))
        sides = {
            side: SampleSide(teams[side], dice.pick(side, STYLES), 6 * (side is Side.HOME)) for side in Side
        }
        lineups = match_lineups(sides, False, rules, dice)
        named = {side: Team(side, squads[side], lineups[side]) for side in Side}
        assert not any(check_lineup(named[side], sides[side].allowance, rules).repairs for side in Side)
        match, _rolls = play_match(MatchSetup(MatchKind.LEAGUE, *named.values()), rules, dice)
        goals.append(sum(event.outcome == Outcome.GOAL for event in match.events))
    assert 2.7 <= mean(goals) <= 4.8


def order(players, cash, *offered, known=(), auctions_left=6):
    lots = [
        LotView(n, n, player, None, "", 100, LotState.OPEN, None, "", 0, False)
        for n, player in enumerate(offered, 1)
    ]
    situation = ManagerSituation(
        1, True, STYLES[0], players, (), cash, 4, {}, 4, lots, 6, auctions_left, RULES
    )
    return club_business(situation, NameInventor(RULES, "en"), set(known), Dice("order"))


FORWARD, YOUNG_KEEPER = Player(50, "Tom Reed", "S", 1, 8), Player(51, "Ian Marsh", "T", 0, 5)
WITH_OLD_KEEPER = (replace(squad(7)[0], age=3), *squad(7)[1:])


def test_a_manager_buys_a_keeper_only_in_the_season_before_he_needs_one():
    assert [bid.lot for bid in order(squad(7), 1500, FORWARD, YOUNG_KEEPER).bids] == [1]
    assert [bid.lot for bid in order(WITH_OLD_KEEPER, 1500, FORWARD, YOUNG_KEEPER).bids] == [2]


def test_a_manager_saves_for_a_successor_and_borrows_only_when_time_runs_out():
    assert order(squad(7), 800, FORWARD).bids
    assert not order(WITH_OLD_KEEPER, 800, FORWARD).bids
    assert not order(WITH_OLD_KEEPER, 500, YOUNG_KEEPER).bids
    assert order(WITH_OLD_KEEPER, 500, YOUNG_KEEPER, auctions_left=1).bids[0].amount > 500


def test_a_rich_manager_bids_more_but_still_by_the_players_worth():
    poor, rich = (order(squad(7), cash, FORWARD).bids[0].amount for cash in (900, 3000))
    assert 640 <= poor < rich <= 640 * 1.7


def test_a_talent_gets_no_name_that_the_league_has():
    names = {talent.name for talent in order(squad(7), 0).talents}
    assert names.isdisjoint(talent.name for talent in order(squad(7), 0, known=names).talents)
