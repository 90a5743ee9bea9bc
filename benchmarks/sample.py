"""Plays the sample league for some seasons, and shows whether goals, prices, money and levels stay steady.

python -m benchmarks.sample [--seasons N] [--seed N] [--rules SET]

It exits with 1 unless each season has 3 to 4.5 goals a match, and at most 3% of its matches have ten or more.
"""

import argparse
import sys
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from engine.club.money import sale_value
from engine.rules import Rules
from model.clubs.books import Account, balances
from model.clubs.squads import squads
from model.competitions.fixtures import season_fixtures
from model.league.calendar import open_round
from model.league.rule_sets import DEFAULT_RULE_SET, load_rules
from model.market.lots import season_lots
from model.sample.league import play_sample_round, start_next_season, write_sample
from model.store.league_file import League
from model.tables.states import LotState


def show_season(league: League, season: int, rules: Rules) -> bool:
    results = [fixture.result for fixture in season_fixtures(league, season) if fixture.result]
    goals = [result.home_goals + result.away_goals for result in results]
    routs = 100 * mean(count >= 10 for count in goals)
    bought = [lot for lot in season_lots(league) if lot.state is LotState.BOUGHT]
    prices = [lot.price / (sale_value(lot.player, 0, rules) or 1) for lot in bought] or [0]
    teams = list(squads(league).values())
    keepers = [max((player.level for player in team if player.rows == "T"), default=0) for team in teams]
    elevens = [sum(sorted(player.level for player in team)[-rules.team_size :]) for team in teams]
    cash = balances(league, Account.CASH).values()
    print(
        f"{season:6}{mean(goals):7.2f}{routs:7.1f}%{max(goals):6}{len(bought):8}{median(prices):13.2f}"
        f"{median(cash):13.0f}{mean(keepers):8.1f}{mean(elevens):13.1f}{mean(map(len, teams)):7.1f}"
    )
    return 3 <= mean(goals) <= 4.5 and routs <= 3


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--seasons", type=int, default=5)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", default=DEFAULT_RULE_SET)
    args = parser.parse_args()
    rules, steady = load_rules(args.rules), []
    print("season  goals     10+  most  bought  price/value  median cash  keeper  best eleven  squad")
    with TemporaryDirectory() as folder:
        path = Path(folder) / "sample.league"
        write_sample(path, rounds=0, seed=args.seed, rules=rules, orders_in=False)
        with League.open(path) as league, league.rehearse() as db:
            for season in range(1, args.seasons + 1):
                while open_round(db):
                    play_sample_round(db)
                steady.append(show_season(league, season, rules))
                start_next_season(db)
    return not all(steady)


if __name__ == "__main__":
    sys.exit(main())
