from engine.match.setup import Side
from model.clubs.clubs import Contact, edit_club
from model.clubs.squads import edit_player
from model.competitions.fixtures import round_fixtures
from model.competitions.standings import league_tables
from model.history.club import Balance, chronicle, club_seasons
from model.history.head_to_head import head_to_head, meetings, past_lineup
from model.matches.awards import award_result, deduct_points


def test_each_season_stands_as_in_its_table_under_the_names_of_the_time(third_season):
    old = club_seasons(third_season, 1)[-1]
    edit_club(third_season, 1, name="Neuer Name", manager=Contact("Neue Chefin"))
    seasons = club_seasons(third_season, 1)
    assert [line.season for line in seasons] == [3, 2, 1]
    assert (seasons[0].name, seasons[0].manager, seasons[-1]) == ("Neuer Name", "Neue Chefin", old)
    for line in seasons:
        s = next(
            each.standing for each in league_tables(third_season, line.season)[0].lines if each.club.id == 1
        )
        assert (line.rank, *line.balance) == (s.rank, s.won, s.drawn, s.lost, s.goals_for, s.goals_against)


def test_the_chronicle_describes_what_the_gm_did(league):
    name = club_seasons(league, 1)[0].name
    edit_club(league, 1, name="Neuer Name")
    deduct_points(league, 1, 2, "late again")
    assert [(line.text, line.note) for line in chronicle(league, 1)] == [
        ("The season's points deduction was set to 2", "late again"),
        (f"Renamed from {name} to Neuer Name", ""),
    ]


def test_head_to_head_is_the_same_from_both_sides_and_sums_up_the_meetings(third_season):
    ours, theirs = ({line.id: line.balance for line in head_to_head(third_season, club)} for club in (1, 2))
    won, drawn, lost, scored, conceded = ours[2]
    assert theirs[1] == Balance(lost, drawn, won, conceded, scored)
    met = meetings(third_season, 1, 2)
    assert [m.opponent.id for m in met] == [2] * ours[2].matches
    assert scored == sum(getattr(m.fixture.result, f"{m.side}_goals") for m in met)
    assert met[0].fixture.round_id > met[-1].fixture.round_id


def test_a_past_lineup_keeps_its_names_and_agrees_with_the_summary(third_season):
    meeting = meetings(third_season, 1, 2)[-1]
    before = past_lineup(third_season, meeting.id, meeting.side)
    edit_player(third_season, 1, {"name": "Anders Genannt"})
    assert past_lineup(third_season, meeting.id, meeting.side) == before
    assert {r.row: sum(level for _name, level in r.players) for r in before if r.players} == meeting.levels
    assert sum(meeting.players.values()) == 11


def test_an_awarded_result_counts_but_has_no_lineup(league):
    fixture = round_fixtures(league, 1)[0]
    award_result(league, fixture.id, 2, 0, "did not turn up")
    (meeting,) = meetings(league, fixture.home.id)
    assert (meeting.players, past_lineup(league, fixture.id, Side.HOME)) == ({}, [])
    assert head_to_head(league, fixture.home.id)[0].balance == Balance(1, 0, 0, 2, 0)
