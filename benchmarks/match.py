"""Measures the speed of the match engine and of the dice desk on the sample league.

python -m benchmarks.match

Times are CPU time, so that a busy machine does not count. The exit code is 1 if a target is missed.
"""

import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.timing import milliseconds
from engine.dice import Dice
from engine.match.play import play_match
from model.competitions.fixtures import round_fixtures
from model.desk.actions import move_on_desk
from model.desk.position import DeskMove
from model.desk.queries import open_desk
from model.league.calendar import require_open_round
from model.matches.evaluate import prepare_match
from model.matches.log_text import dice_log
from model.sample.league import write_sample
from model.store.league_file import League

SEEDS = 25
DESK_ROLLS = 30
MATCH_MS, DESK_MS = 2, 100


def roll_at_desk(league: League, fixture_id: int) -> None:
    move_on_desk(league, fixture_id, DeskMove.ROLL)
    position = open_desk(league, fixture_id).position
    dice_log(position.setup, position.now.rolls)


def main() -> int:
    with TemporaryDirectory() as folder:
        path = Path(folder, "sample.league")
        write_sample(path, rounds=2, seed=1)
        with League.open(path) as league:
            with league.read() as db:
                matches = [
                    prepare_match(db, each.id) for each in round_fixtures(db, require_open_round(db).id)
                ]
            desk = [
                milliseconds(partial(roll_at_desk, league, matches[0].fixture.id)) for _n in range(DESK_ROLLS)
            ]
    plays = [
        partial(play_match, each.setup, each.rules, Dice(f"{each.key}/{n}"))
        for each in matches
        for n in range(SEEDS)
    ]
    played = median(map(milliseconds, plays))
    print(f"A match, median of {len(plays)}: {played:.2f} ms (at most {MATCH_MS})")
    print(f"Rolls in a match, median: {median(len(play()[1]) for play in plays):.0f}")
    print(f"A roll at the desk, stored and worded, median: {median(desk):.0f} ms (at most {DESK_MS})")
    return int(played > MATCH_MS or median(desk) > DESK_MS)


if __name__ == "__main__":
    sys.exit(main())
