from datetime import datetime, timedelta

import pytest

from model.inbox.actions import set_deadline
from model.league.rhythm import deadline_is_near, proposed_deadline
from model.rounds.close import play_round


def local(text):
    return datetime.fromisoformat(text).astimezone()


@pytest.mark.parametrize(
    ("deadlines", "now", "proposal"),
    [
        ([], "2026-03-04 10:00", "2026-03-11 23:59:59"),
        (["2026-03-06 20:00"], "2026-03-07 10:00", "2026-03-13 20:00"),
        (["2026-03-06 20:00", "2026-03-20 20:00"], "2026-03-22 10:00", "2026-04-03 20:00"),
        (["2026-03-06 20:00", "2026-03-20 20:00"], "2026-04-01 10:00", "2026-04-10 20:00"),
        (
            ["2026-01-02 20:00", "2026-01-16 20:00", "2026-03-06 20:00"],
            "2026-03-07 10:00",
            "2026-03-20 20:00",
        ),
    ],
)
def test_the_next_deadline_keeps_weekday_time_and_gap_and_leaves_enough_time(
    make_league, deadlines, now, proposal
):
    league = make_league(6, cup=False)
    for deadline in deadlines:
        set_deadline(league, local(deadline))
        play_round(league)
    assert proposed_deadline(league, local(now)) == local(proposal)


def test_a_deadline_is_near_from_two_days_before():
    deadline = local("2026-03-06 20:00")
    near = [
        deadline_is_near(deadline.isoformat(), deadline - timedelta(hours=hours)) for hours in (49, 47, -1)
    ]
    assert (near, deadline_is_near(None, deadline)) == ([False, True, True], False)
