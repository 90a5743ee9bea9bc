from collections import Counter
from itertools import pairwise

import pytest

from engine.match.record import Outcome
from model.clubs.clubs import edit_club
from model.clubs.squads import add_player, edit_player, note_player, remove_player, squad
from model.errors import Refusal
from model.history.lists import Ranking, player_totals
from model.history.player import MatchFigures, player_history, total
from model.history.player_events import EventSubject, remove_note
from model.market.actions import transfer_player
from model.matches.records import played_matches
from model.rounds.close import play_round


def test_every_history_agrees_with_the_match_records(third_season, fetch_rows):
    played = played_matches(
        third_season, [row.id for row in fetch_rows(third_season, "SELECT id FROM fixture")]
    )
    events = Counter((event.player, event.outcome) for each in played for event in each.match.events)
    fielded = Counter(
        f.player for each in played for f in (*each.match.home.players, *each.match.away.players)
    )
    for player, status in fetch_rows(third_season, "SELECT id, status FROM player"):
        history = player_history(third_season, player)
        counts = [events[player, outcome] for outcome in (Outcome.GOAL, Outcome.MISSED, Outcome.YELLOW)]
        red = events[player, Outcome.RED] + events[player, Outcome.SECOND_YELLOW]
        assert history.career == MatchFigures(fielded[player], *counts, red)
        assert total([line.figures for line in history.seasons]) == history.career
        assert history.levels[-1].level == history.player.level
        assert all(a.time <= b.time for a, b in pairwise(history.levels))
        assert all(b.age == a.age + 1 for a, b in pairwise(history.seasons) if a.clubs)
        assert status != "active" or history.seasons[-1].season == 3


def test_a_transfer_or_a_new_name_never_rewrites_old_matches(make_league):
    league = make_league(4, seasons=1, rounds=1)
    veteran = next(p for p in player_totals(league, Ranking.MATCHES) if p.status == "active")
    before = player_history(league, veteran.id)
    buyer = veteran.club_id % 4 + 1
    edit_club(league, veteran.club_id, name="Neuer Name")
    transfer_player(league, veteran.id, buyer, 0, "agreed by phone")
    edit_player(league, veteran.id, {"name": "Anders Genannt"})
    after = player_history(league, veteran.id)
    assert after.matches == before.matches
    assert after.seasons[0] == before.seasons[0]
    assert after.events[: len(before.events)][0] == before.events[0]
    assert [club.id for club in after.seasons[-1].clubs] == [veteran.club_id, buyer]
    moved, renamed = after.events[-2:]
    assert (moved.subject, moved.note) == (EventSubject.TRANSFER, "agreed by phone")
    assert renamed.text == f"Name: {veteran.name} → Anders Genannt"


def test_a_ban_and_an_injury_are_linked_to_their_match(make_league, fetch_rows):
    league = make_league(4, seasons=1, injury_free_hardness=0, injury_percent=50)
    for cause, subject in (("ban", EventSubject.BAN), ("injury", EventSubject.INJURY)):
        player, fixture = fetch_rows(
            league, f"SELECT player_id, fixture_id FROM player_event WHERE cause = '{cause}'"
        )[0]
        history = player_history(league, player)
        linked = [
            h.fixture.id for h in history.events if h.subject == subject and h.fixture and not h.routine
        ]
        assert fixture in linked
        assert fixture in [line.fixture.id for line in history.matches]


def test_a_season_line_shows_the_level_before_ageing_and_the_chart_the_drop(third_season, fetch_rows):
    sql = "SELECT player_id, before, after FROM player_event WHERE cause = 'ageing' AND field = 'level' AND after > 0"
    player, before, after = fetch_rows(third_season, sql)[0]
    history = player_history(third_season, player)
    assert (history.seasons[0].last_level, history.seasons[1].first_level) == (before, after)
    assert [point.level for point in history.levels if point.time == 2.0][-1] == after


def test_the_gms_own_changes_are_listed_in_order_with_his_notes(league):
    play_round(league)
    player = squad(league, 1)[5]
    edit_player(league, player.id, {"hoeness": True}, "missed in 1976")
    note_player(league, player.id, "asks for a raise")
    edit_player(league, player.id, {"level": player.level + 1}, "typo")
    remove_player(league, player.id, "emigrated")
    listed = [(h.subject, h.text, h.note, h.public) for h in player_history(league, player.id).events[-4:]]
    assert listed == [
        (EventSubject.HOENESS, "The GM set the flag", "missed in 1976", True),
        (EventSubject.NOTE, "", "asks for a raise", False),
        (EventSubject.CORRECTION, f"Level: {player.level} → {player.level + 1}", "typo", False),
        (EventSubject.CAREER, "Removed from the squad by the GM", "emigrated", True),
    ]


def test_only_a_note_can_be_removed(league):
    note_player(league, 1, "wrong man")
    joined, note = player_history(league, 1).events
    remove_note(league, note.id)
    with pytest.raises(Refusal, match="Only a note"):
        remove_note(league, joined.id)
    assert player_history(league, 1).events == (joined,)


def test_an_imported_career_counts_in_his_totals(league):
    edit_player(league, 1, {"earlier_matches": 80, "earlier_goals": 31})
    assert player_history(league, 1).career == MatchFigures(80, 31)
    assert [(line.id, line.goals) for line in player_totals(league, Ranking.GOALS)] == [(1, 31)]
    assert player_totals(league, Ranking.GOALS, 1) == []


def test_a_player_who_was_erased_has_no_history(league):
    player = add_player(league, 1, "Irr Tum", "S", 1, 3)
    remove_player(league, player)
    with pytest.raises(Refusal, match="Irr Tum is not in the league"):
        player_history(league, player)
