from dataclasses import replace

import pytest
from sqlmodel import select

from engine.competitions.format import CompetitionFormat, CountsFor, Entrants, StageFormat, StageKind
from engine.match.setup import FirstLeg, Lineup, MatchKind, Side
from model import tables as t
from model.clubs.causes import Cause
from model.clubs.clubs import amateur_parents, clubs
from model.competitions.bracket import cup_bracket
from model.competitions.definitions import (
    cup_can_follow_rules,
    defined_competitions,
    redraw_cup,
    remove_competition,
    save_competition,
)
from model.competitions.fixtures import fixture_view, season_fixtures
from model.competitions.standings import league_tables
from model.competitions.templates import super_cup
from model.errors import Refusal
from model.history.honours import roll_of_honour
from model.inbox.actions import receive
from model.inbox.forms import order_form
from model.inbox.mail_message import Mail
from model.league.calendar import open_round
from model.league.settings import current_rules, set_rules
from model.matches.awards import award_result
from model.matches.evaluate import prepare_match
from model.matches.lineups import set_lineup
from model.matches.records import played_match
from model.matches.round_facts import ClubResults
from model.orders.condition_reading import ClauseContext, ConditionFault, read_condition
from model.orders.condition_text import condition_text
from model.orders.name_matching import SquadNames
from model.orders.order import Order
from model.orders.parser.context import ClubMatch
from model.orders.store import store_order, stored_order
from model.rounds.close import play_round, reopen_round
from model.rounds.season_end import end_season
from reports.document import Section
from reports.documents.club_sheet import club_sheet
from reports.documents.round_report.report import round_report
from reports.order_page.page import pages_data
from tests.model.competitions.test_knockouts import award_round, lower_id_wins, unplayed
from tests.model.founding.tables import SQUADS, found

SHIELD = CompetitionFormat(
    "Shield", Entrants(clubs=(1, 2)), final=StageFormat(StageKind.TWO_LEGS), away_goals=True
)


def test_away_goals_decide_two_level_legs_and_the_match_knows_the_first_leg(league):
    key = save_competition(league, SHIELD)
    first, second = cup_bracket(league, None, key).fixtures
    assert (first.round, second.round, second.home, first.slot) == (1, 2, first.away, "cup:Shield")
    award_round(league, lambda fixture: (2, 1))
    assert prepare_match(league, second.id).setup.first_leg == FirstLeg(1, 2, away_goals=True)
    with pytest.raises(Refusal, match="level on aggregate"):
        award_result(league, second.id, 2, 1, "fog")
    award_result(league, second.id, 1, 0, "fog")
    assert (cup_bracket(league, None, key).winner, fixture_view(league, second.id).aggregate) == (
        second.home,
        (2, 2),
    )


def test_a_super_cup_brings_last_seasons_winners_together_and_has_its_roll_of_honour(league):
    key = save_competition(league, super_cup())
    for season in (1, 2):
        assert cup_bracket(league, None, key).is_drawn == (season == 2)
        while open_round(league):
            award_round(league, lower_id_wins)
        end_season(league)
    (final,) = cup_bracket(league, 2, key).fixtures
    assert ({final.home.id, final.away.id}, final.neutral) == ({1, 2}, True)  # Club 1 won the double.
    save_competition(league, replace(super_cup(), name="Shield"), key)
    assert [(line.season, line.club_id, line.text) for line in roll_of_honour(league, key)] == [
        (2, 1, "Winner, Super Cup")
    ]


@pytest.mark.parametrize("counts", [True, False])
def test_a_win_brings_wp_only_if_the_competition_counts_for_them(make_league, counts):
    league = make_league(4, cup=False, training="automatic")
    save_competition(league, replace(SHIELD, counts=CountsFor(wp=counts)))
    award_round(
        league, lambda fixture: (0, 0) if fixture.kind == MatchKind.LEAGUE else lower_id_wins(fixture)
    )
    with league.read() as db:
        earned = {
            b.club_id: b.amount for b in db.exec(select(t.Booking).where(t.Booking.cause == Cause.RESULTS))
        }
    assert earned[1] - earned[2] == counts * current_rules(league).half_wp_per_win


def test_an_award_in_a_group_puts_the_new_runner_up_into_the_drawn_final(make_league):
    league = make_league(4, cup=False, matchdays_per_round=1)
    groups = CompetitionFormat("Masters", Entrants(clubs=(1, 2, 3)), (StageFormat(StageKind.GROUPS),))
    key = save_competition(league, groups)
    for _matchday in range(3):
        award_round(league, lower_id_wins)
    decisive = next(f for f in cup_bracket(league, None, key).fixtures if {f.home.id, f.away.id} == {2, 3})
    award_result(league, decisive.id, *reversed(lower_id_wins(decisive)), "a protest")
    (final,) = cup_bracket(league, None, key).ties
    assert {final.home.id, final.away.id} == {1, 3}


def test_an_order_names_the_competition_and_renaming_it_keeps_the_line_up(league):
    key, club = save_competition(league, SHIELD), next(each for each in clubs(league) if each.id == 1)
    fixture = cup_bracket(league, None, key).fixtures[0]
    squad = prepare_match(league, fixture.id).setup.team(fixture.side_of(club.id))
    names = {player.id: player.name for player in squad.squad}
    rows = "\n".join(f"{row}: " + ", ".join(names[n] for n in squad.lineup.in_row(row)) for row in "TAVMS")
    receive(league, [Mail("pasted", f"Club: {club.name}\nShield\n{rows}")])
    assert list(stored_order(league, 1, club.id).lineups) == ["cup:Shield"]
    save_competition(league, replace(SHIELD, name="Trophy"), key)
    assert list(stored_order(league, 1, club.id).lineups) == ["cup:Trophy"]


def test_a_begun_competition_is_played_to_its_end_as_it_was_drawn(league):
    key = save_competition(league, SHIELD)
    award_round(league, lower_id_wins)
    before = cup_bracket(league, None, key)
    save_competition(league, replace(SHIELD, entrants=Entrants(everyone=True)), key)
    remove_competition(league, key)
    assert (cup_bracket(league, None, key), defined_competitions(league)) == (before, {})
    assert "Shield" in [block.title for block in round_report(league, 1).blocks if isinstance(block, Section)]


def test_removing_or_undoing_a_competition_that_has_not_begun_leaves_no_match(league):
    before = season_fixtures(league)
    remove_competition(league, save_competition(league, SHIELD))
    assert season_fixtures(league) == before
    league.undo()
    assert len(season_fixtures(league)) == len(before) + 2
    league.undo()
    assert season_fixtures(league) == before


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"name": "shield"}, "already a competition"),
        *(
            ({"name": name}, "another line")
            for name in ("Pokal", "Spieltag der Herzen", "Training", "A: B", "1")
        ),
        ({"entrants": Entrants()}, "who enters"),
        ({"entrants": Entrants(qualifier="cup 9")}, "no longer exists"),
        ({"stages": (StageFormat(round=5), StageFormat(round=3))}, "later round"),
        ({"places": 0}, "from 1 to 64"),
    ],
)
def test_a_faulty_competition_is_refused_with_the_reason(league, change, reason):
    save_competition(league, SHIELD)
    with pytest.raises(Refusal, match=reason):
        save_competition(league, replace(SHIELD, **{"name": "Trophy"} | change))


def test_changed_rules_reach_the_cup_only_when_it_is_drawn_again(league):
    set_rules(league, current_rules(league).model_copy(update={"cup_legs": 2}))
    assert (cup_can_follow_rules(league), len(cup_bracket(league).fixtures)) == (True, 2)
    redraw_cup(league)
    assert (cup_can_follow_rules(league), len(cup_bracket(league).fixtures)) == (False, 4)


def order_amateurs(league, club_id, values):
    with league.step("Change order") as db:
        store_order(db, open_round(db).id, club_id, Order(amateurs=values))


def test_the_best_amateurs_fill_the_cup_but_are_no_clubs_of_the_league(make_league):
    league = make_league(6, cup_amateurs=True, cup_neutral=True, money="automatic", training="automatic")
    entries = {1: (1, 1, 5, 5, 5), 2: (7, 8, 15, 15, 15), 3: (9, 9, 20, 20, 20), 4: (5, 5, 15, 20, 20)}
    for club_id, values in entries.items():
        order_amateurs(league, club_id, values)
    assert not cup_bracket(league).is_drawn
    award_round(league, lower_id_wins)
    parents = amateur_parents(league)
    assert sorted(parents.values()) == [
        2,
        4,
    ]  # The side of club 3 costs too much, and that of club 1 is weak.
    reopen_round(league)
    assert not cup_bracket(league).amateurs
    award_round(league, lower_id_wins)

    side_id = next(side for side, club in parents.items() if club == 2)
    fixture = next(f for f in unplayed(league, MatchKind.CUP) if side_id in (f.home.id, f.away.id))
    with pytest.raises(Refusal, match="has no line-up"):
        set_lineup(league, fixture.id, side_id, Lineup())
    order_amateurs(league, 2, (10, 0, 15, 15, 25))
    play_round(league)
    team = played_match(league, fixture.id).match.team(fixture.side_of(side_id))
    assert (tuple(team.steps[0].values.values()), fixture.neutral) == ((10, 0, 15, 15, 25), True)
    assert 2 not in [fixture.club(side).id for side in Side]
    assert len(clubs(league, include_former=True)) == len(league_tables(league)[0].lines) == 6
    with league.read() as db:
        for table in (t.Booking, t.ClubEvent, t.Appearance, t.Player):
            assert parents.keys().isdisjoint(db.exec(select(table.club_id)))
        refused = select(t.ClubEvent.club_id).where(t.ClubEvent.cause == Cause.REFUSED)
        assert db.exec(refused).all() == [3]


@pytest.mark.parametrize(
    ("clause", "printed", "holds"),
    [
        ("if Gold-Shield won", "if Gold Shield won", True),
        ("falls wir im Goldshield weiterkommen", "if in Gold Shield", False),
        ("if we are knocked out of the Gold Shield", "unless in Gold Shield", True),
    ],
)
def test_a_condition_tells_the_second_leg_from_the_tie(league, clause, printed, holds):
    key = save_competition(league, replace(SHIELD, name="Gold Shield"))
    second = cup_bracket(league, None, key).fixtures[1]
    award_round(league, lambda fixture: (3, 0))
    award_result(league, second.id, 1, 0, "fog")
    context = ClauseContext(SquadNames([]), [ClubMatch(second.slot, "Elm", True)])
    condition = read_condition(clause, context)
    assert (condition_text(condition, {}), read_condition(printed, context)) == (printed, condition)
    with league.step("Award result") as db:
        assert condition.holds(ClubResults(db, second.round_id, second.home.id).is_true) == holds
    with pytest.raises(ConditionFault, match="which competition"):
        read_condition("falls wir ausscheiden", context)


def test_the_sheet_the_form_and_the_page_say_what_a_second_leg_starts_from(league):
    second = cup_bracket(league, None, save_competition(league, SHIELD)).fixtures[1]
    award_round(league, lambda fixture: (3, 1))
    told = "Shield, Final, second leg (first leg 1:3)"
    assert told in pages_data(league)[second.home.id]
    assert f"# {told}" in order_form(league, second.home.id)
    award_result(league, second.id, 1, 0, "fog")
    assert told in str(club_sheet(league, second.away.id, second.round_id - 1))


def test_an_earlier_title_joins_the_roll_of_honour_however_its_name_is_spaced(tmp_path):
    with found(tmp_path, SQUADS, "Saison;Meister;Supercup\n1;Aue;Elm") as league:
        assert [line.club for line in roll_of_honour(league, save_competition(league, super_cup()))] == [
            "Elm"
        ]
