"""Plays the sample league as `demo` does, and shows whether goals, prices, money and levels stay steady.

python -m benchmarks.sample [--seasons N] [--seed N] [--rules SET] [--file FILE]

It exits with 1 if a season misses one of the limits below, `check` finds a fault, a name occurs twice, or three
seasons have left a rule unused. With --file it keeps the league, or measures the one that is there already.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from textwrap import fill

from sqlmodel import Session, col, func, select

from benchmarks.sample_rules import rules_used
from engine.club.money import sale_value
from engine.players import Row
from model import tables as t
from model.clubs.books import Account
from model.clubs.invented_names import surname_start
from model.clubs.squads import squads
from model.competitions.fixtures import season_fixtures
from model.league.calendar import season_row
from model.league.rule_sets import DEFAULT_RULE_SET, load_rules
from model.league.settings import current_rules
from model.market.lots import lots_where
from model.rounds.check_file import check_league
from model.sample.league import write_sample
from model.sample.trial_season import TRIAL_SEASON
from model.store.league_file import League
from model.tables.office import Lot
from model.tables.states import LotState

GOALS = (3, 4.5)
MOST_ROUTS_PERCENT = 3
PRICES = (1, 1.5)
LEVEL_SWING = 0.1  # A season's levels may differ from the mean of all seasons by this share,
CASH_SWING = 350  # and its median cash by so many kKj, which is about a third of a season's income.


@dataclass(frozen=True)
class SeasonFigures:
    goals: float
    routs: float  # This is the percentage of matches with ten goals or more.
    most_goals: int
    lots: int
    bought: int
    price: float  # This is the median price of a lot against the player's sale value.
    cash: float
    keeper: float  # These are the mean levels that were fielded.
    sweeper: float
    team: float


def season_figures(db: Session, number: int) -> SeasonFigures:
    season, rules, a, b = season_row(db, number).id, current_rules(db), t.Appearance, t.Booking
    results = [fixture.result for fixture in season_fixtures(db, number) if fixture.result]
    goals = [result.home_goals + result.away_goals for result in results]
    rounds = db.exec(select(t.Round.id).where(t.Round.season_id == season)).all()
    lots = lots_where(db, col(Lot.settled_round_id).in_(rounds))
    bought = [lot for lot in lots if lot.state is LotState.BOUGHT]
    booked = (col(b.account) == Account.CASH, func.coalesce(b.round_id, 0) <= max(rounds))
    fielded = db.exec(select(a.fixture_id, a.club_id, a.row, a.level).where(a.season_id == season)).all()
    teams, levels = len({(fixture, club) for fixture, club, _row, _level in fielded}), Counter[str]()
    for _fixture, _club, row, level in fielded:
        levels[row] += level
    return SeasonFigures(
        goals=mean(goals),
        routs=100 * mean(count >= 10 for count in goals),
        most_goals=max(goals),
        lots=len(lots),
        bought=len(bought),
        price=median([lot.price / (sale_value(lot.player, 0, rules) or 1) for lot in bought] or [0]),
        cash=median(db.exec(select(func.sum(b.amount)).where(*booked).group_by(col(b.club_id)))),
        keeper=levels[Row.T] / teams,
        sweeper=levels[Row.A] / teams,
        team=levels.total() / teams,
    )


def missed_limits(seasons: Sequence[SeasonFigures]) -> Iterator[str]:
    for number, each in enumerate(seasons, 1):
        kept = {
            "goals": GOALS[0] <= each.goals <= GOALS[1],
            "routs": each.routs <= MOST_ROUTS_PERCENT,
            "prices": PRICES[0] <= each.price <= PRICES[1],
            "cash": abs(each.cash - mean(other.cash for other in seasons)) <= CASH_SWING,
        }
        for level in ("keeper", "sweeper", "team"):
            usual = mean(getattr(other, level) for other in seasons)
            kept[level] = abs(getattr(each, level) - usual) <= LEVEL_SWING * usual
        yield from (f"Season {number} misses the limit for: {name}" for name in kept if not kept[name])


def repeated_names(db: Session) -> Iterator[str]:
    for name, count in Counter(db.exec(select(t.Player.name))).items():
        if count > 1:
            yield f"{count} players are called {name}."
    for squad in squads(db).values():
        for start, count in Counter(surname_start(player.name) for player in squad).items():
            if count > 1:
                yield f'{count} surnames in one squad begin with "{start}".'


def show(league: League) -> list[str]:
    """Print the figures, and return what is wrong."""
    with league.read() as db:
        seasons = [season_figures(db, number) for number in range(1, season_row(db).number)]
        faults = [*missed_limits(seasons), *repeated_names(db)]
        used = rules_used(db) if len(seasons) >= TRIAL_SEASON else {}
    print("season  goals     10+  most  lots  bought  price/value  median cash  keeper  sweeper   team")
    for number, each in enumerate(seasons, 1):
        print(
            f"{number:6}{each.goals:7.2f}{each.routs:7.1f}%{each.most_goals:6}{each.lots:6}{each.bought:8}"
            f"{each.price:13.2f}{each.cash:13.0f}{each.keeper:8.1f}{each.sweeper:9.1f}{each.team:7.1f}"
        )
    for rule, count in used.items():
        if count is not None:
            print(f"{rule:40}{count:6}")
    if left_out := [rule for rule, count in used.items() if count is None]:
        print(fill(f"Not in these rules: {', '.join(left_out)}.", 110))
    faults += [f"Not used: {rule}" for rule, count in used.items() if count == 0]
    return faults + [str(fault) for fault in check_league(league).faults]


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--seasons", type=int, default=5)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", default=DEFAULT_RULE_SET)
    parser.add_argument("--file", type=Path)
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        path = args.file or Path(folder) / "sample.league"
        if not path.exists():
            write_sample(path, seasons=args.seasons, rounds=0, seed=args.seed, rules=load_rules(args.rules))
        with League.open(path, read_only=True) as league:
            faults = show(league)
    print("\n".join(faults) or "All limits are kept, and the file passes the check.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
