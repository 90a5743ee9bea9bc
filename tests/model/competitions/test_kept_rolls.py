from engine.match.setup import MatchKind
from model.competitions.fixtures import round_fixtures, season_fixtures
from model.desk.actions import enter_roll
from model.desk.queries import open_desk
from model.league.calendar import open_round
from model.matches.awards import award_result, withdraw_award
from model.rounds.close import close_round, play_round, reopen_round
from tests.model.desk.matches import cup_replay, first_fixture


def enter_three_rolls(league, fixture):
    for _roll in range(3):
        enter_roll(league, fixture.id, 2)
    return desk_state(league, fixture)


def desk_state(league, fixture):
    desk = open_desk(league, fixture.id)
    return desk.fixture.on_desk, desk.position.step, desk.position.hand


def test_a_replay_that_is_drawn_again_has_its_hand_rolls_and_its_place(league):
    before = enter_three_rolls(league, cup_replay(league))
    for _time in range(2):
        reopen_round(league)
        assert MatchKind.CUP_REPLAY not in [each.kind for each in season_fixtures(league)]
        close_round(league)
        assert desk_state(league, first_fixture(league, MatchKind.CUP_REPLAY)) == before
    assert len(before[2]) == 3


def test_the_dice_of_a_final_belong_to_its_pairing(make_league):
    league = make_league(4, cup_replay=False)
    semi = first_fixture(league, MatchKind.CUP)
    play_round(league)
    while MatchKind.CUP not in [each.kind for each in round_fixtures(league, open_round(league).id)]:
        play_round(league)
    final = first_fixture(league, MatchKind.CUP)
    before = enter_three_rolls(league, final)
    home_won = semi.home.id in (final.home.id, final.away.id)
    award_result(league, semi.id, int(not home_won), int(home_won), "a protest")
    assert desk_state(league, first_fixture(league, MatchKind.CUP)) == (False, 0, {})
    withdraw_award(league, semi.id, "dismissed")
    assert desk_state(league, first_fixture(league, MatchKind.CUP)) == before
