from dataclasses import replace

from engine.club.ageing import aged, level_after_appearances, retires
from engine.club.auction import stand_in_bid
from engine.club.money import sale_value
from engine.club.progress import qualified_rows
from engine.club.rolled_lots import rolled_lot
from engine.club.stand_in import stand_in_lineup
from engine.club.training import TrainingObstacle, train
from engine.dice import Dice
from engine.match.levels import effective_level
from engine.match.lineup import check_lineup
from engine.match.record import RepairCode
from engine.players import Player, Row
from engine.rules import Rules
from tests.engine.match.scripted import team

RULES = Rules()
ROWLESS = Player(1, "Free", "F", 0, 8)
FROZEN = Player(2, "Frost", "VMS", 0, 4, frozen=True)


def changed(side, ids, **facts):
    return replace(side, squad=tuple(replace(p, **facts) if p.id in ids else p for p in side.squad))


def faults(side, rules=RULES):
    return [(each.code, each.player) for each in check_lineup(side, 0, rules).repairs if not each.is_note]


def test_a_player_with_no_row_is_a_level_weaker_until_he_earns_one():
    assert [effective_level(ROWLESS, row, RULES) for row in Row] == [0, 2, 7, 7, 7]
    assert qualified_rows(ROWLESS, {Row.M: 5}, RULES) == "F"
    assert qualified_rows(ROWLESS, {Row.M: 6, Row.S: 2}, RULES) == "M"


def test_players_with_no_row_do_not_count_as_out_of_position():
    assert faults(changed(team(), range(3, 12), rows="F")) == []
    assert faults(changed(team(), range(3, 12), rows="F", age=0, level=0)) == []


def test_sale_values_of_special_players():
    assert sale_value(ROWLESS, 0, RULES) == 720
    assert sale_value(FROZEN, 0, RULES) == 576


def test_a_frozen_talent_neither_plays_nor_trains_and_thaws_at_the_seasons_end():
    assert faults(changed(team(), [9], age=0, frozen=True)) == [(RepairCode.FROZEN, 9)]
    assert train([FROZEN], [2], 4, {}, RULES).refused == ((2, TrainingObstacle.FROZEN),)
    assert aged(FROZEN, RULES).data == "VMS nT 4"
    assert not retires(replace(FROZEN, level=0), RULES)


def test_a_level_costs_his_own_price_and_double_at_the_back():
    squad = [
        Player(1, "", "S", 2, 10, training_cost=1, ceiling=11),
        Player(2, "", "T", 1, 5, training_cost=16),
    ]
    assert [each.half_wp for each in train(squad, [1, 2], 33, {}, RULES).sessions] == [1, 32]
    assert train([replace(squad[0], level=11)], [1], 4, {}, RULES).refused == ((1, TrainingObstacle.CEILING),)


def test_the_wp_that_a_negative_cost_pays_can_be_spent_in_the_same_round():
    squad = [Player(1, "", "S", 1, 5), Player(2, "", "M", 3, 5, training_cost=-2)]
    for ordered in ([1, 2], []):
        training = train(squad, ordered, 0, {}, RULES)
        assert [(each.player, each.half_wp) for each in training.sessions] == [(2, -2), (1, 2)]


def test_his_own_loss_applies_once_more_when_traits_end_at_ageing():
    veteran = Player(1, "", "S", 3, 9, ageing_loss=1, ceiling=12, trait="Shy")
    assert aged(veteran, RULES) == replace(veteran, age=4, level=8)
    assert aged(veteran, Rules(traits_end_at_ageing=True)) == Player(1, "", "S", 4, 8)


def test_appearances_never_make_a_talent_new_again():
    worn = Player(1, "", "S", 1, 3, appearance_loss=2)
    assert [level_after_appearances(replace(worn, age=age), 2) for age in (1, 0)] == [0, 1]


def test_talents_beyond_the_limit_are_struck_out_and_not_filled_in():
    side, rules = changed(team(), [3, 6, 9], age=0), Rules(talents_fielded=2)
    assert faults(side, rules) == [(RepairCode.TOO_MANY_TALENTS, 9)]
    assert faults(replace(side, lineup=stand_in_lineup(side.squad, 0, rules, Dice(""))), rules) == []


def test_the_stand_in_bids_for_a_stronger_field_player_within_the_clubs_cash():
    lots = {
        1: (Player(0, "", "T", 1, 9), 0),
        2: (Player(0, "", "S", 1, 6), 0),
        3: (Player(0, "", "S", 1, 8), 300),
    }
    bids = [stand_in_bid(team().squad, cash, lots, RULES, Dice("")) for cash in (2000, 400, 299, -1)]
    assert bids == [(3, 768), (3, 400), None, None]


def test_rolled_lots_are_special_only_where_the_rules_have_special_players():
    def special(rules):
        return sum(rolled_lot("", rules, Dice(str(seed)))[0].is_special for seed in range(200))

    assert special(RULES) == 0
    assert 50 < special(Rules(special_players=True)) < 100
