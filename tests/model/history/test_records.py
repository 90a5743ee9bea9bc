from collections import Counter
from itertools import groupby

from model.competitions.fixtures import season_fixtures
from model.competitions.standings import league_tables
from model.history.records import RECORDS, record_entries
from model.matches.awards import award_result


def results(league, club=None):
    return [f for season in (1, 2, 3) for f in season_fixtures(league, season, club) if f.result]


def test_a_new_league_has_no_records(league):
    assert all(record_entries(league, key) == [] for key in RECORDS)


def test_the_highest_win_is_one_that_was_played(third_season):
    margin = max(abs(f.result.home_goals - f.result.away_goals) for f in results(third_season))
    last = [f for f in results(third_season) if f.kind == "league"][-1]
    award_result(third_season, last.id, 40, 0, "never happened")
    best = record_entries(third_season, "win")[0]
    assert best.value <= margin
    third_season.undo()
    assert (record_entries(third_season, "win")[0].value, best.rank) == (margin, 1)


def test_runs_go_on_across_seasons_and_count_league_matches_only(third_season):
    runs = []
    for club in (1, 2, 3, 4):
        own = [f for f in results(third_season, club) if f.kind == "league"]
        for unbeaten, group in groupby(own, lambda f, club=club: f.result.winner != f.side_of(club).other):
            run = list(group)
            if unbeaten and len(run) > 1:
                runs.append((len(run), club, run[0].id, run[-1].id, run[-1] == own[-1]))
    marks = record_entries(third_season, "unbeaten")
    assert sorted((m.value, m.club.id, m.since.id, m.fixture.id, m.running) for m in marks) == sorted(runs)
    assert marks[0].value == max(runs)[0]


def test_a_running_season_sets_no_record_for_its_defence(third_season):
    conceded = [
        line.standing.goals_against for n in (1, 2) for line in league_tables(third_season, n)[0].lines
    ]
    assert [mark.value for mark in record_entries(third_season, "defence")] == sorted(conceded)


def test_players_records_come_from_ended_seasons_and_the_running_one(third_season, fetch_rows):
    rows = fetch_rows(
        third_season, "SELECT a.*, kind FROM appearance a JOIN fixture f ON f.id = fixture_id WHERE goals"
    )
    marks = record_entries(third_season, "match-goals")
    assert [m.value for m in marks] == sorted((a.goals for a in rows), reverse=True)[:25]
    assert {(m.player[0], m.fixture.id, m.value) for m in marks} <= {
        (a.player_id, a.fixture_id, a.goals) for a in rows
    }
    seasons = Counter()
    for a in rows:
        seasons[a.player_id, a.season_id] += a.goals if a.kind == "league" else 0
    marks = record_entries(third_season, "season-goals")
    assert all(seasons[m.player[0], m.season] == m.value for m in marks)
    assert marks[0].value == max(seasons.values())
