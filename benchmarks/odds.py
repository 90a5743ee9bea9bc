"""Measures the speed of the exact odds on random line-ups, and their agreement with played matches.

python -m benchmarks.odds                CPU time a match; the exit code is 1 if a target is missed
python -m benchmarks.odds --agreement N  plays N matches of one pairing of each case
"""

import os
import random
import statistics
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.match.setup import MatchKind, Side
from engine.odds.pairing import Pairing, TeamSheet
from engine.players import FIELD_ROWS, Row
from engine.rules import Rules

MATCHES = 300
REPEATS = 5  # The CPU clock is too coarse to time a single call.


class Case(NamedTuple):
    title: str
    target_ms: int
    kind: MatchKind
    hardness: int
    at_risk: Sequence[Row] = ()  # Each of these rows gets at least one point of hardness.
    back_factors: bool = False


CASES = (
    Case("league, no hardness", 2, MatchKind.LEAGUE, 0),
    Case("cup, no hardness", 2, MatchKind.CUP, 0),
    Case("league, hardness 4 a side", 10, MatchKind.LEAGUE, 4),
    Case("cup, hardness 4 a side", 10, MatchKind.CUP, 4),
    Case("league, hardness 10, every row at risk", 50, MatchKind.LEAGUE, 10, tuple(Row)),
    Case("cup, the same, factors on T and A too", 50, MatchKind.CUP, 10, tuple(Row), back_factors=True),
)


def random_sheet(case: Case, generator: random.Random) -> TeamSheet:
    rows = Counter([*FIELD_ROWS, *FIELD_ROWS, *generator.choices(FIELD_ROWS, k=3), Row.T, Row.A])
    lowest = {row: 10 if case.at_risk and row not in FIELD_ROWS else 4 for row in Row}
    levels = {
        row: tuple(generator.randint(lowest[row], 10) for _player in range(n)) for row, n in rows.items()
    }
    hardness = [*case.at_risk, *generator.choices(list(Row), k=case.hardness - len(case.at_risk))]
    return TeamSheet(levels, Counter(hardness))


def milliseconds(case: Case) -> list[float]:
    from engine.odds.exact import from_lineups

    generator, rules, times = random.Random(1), Rules(cup_factor_at_back=case.back_factors), []
    for _match in range(MATCHES + 1):
        home, away = (random_sheet(case, generator).record(side, rules) for side in Side)
        start = time.process_time()
        odds = [from_lineups(home, away, case.kind, rules).odds for _repeat in range(REPEATS)]
        times.append((time.process_time() - start) * 1000 / len(odds))
    return times[1:]  # The first match is left out, because it also fills the tables for these rules.


def agreement(matches: int) -> None:
    from engine.odds.exact import from_pairing
    from engine.odds.simulation import simulate

    print(f"{'home win':42}{'exact':>8}{'played':>8}{'standard errors':>17}")
    generator = random.Random(1)
    for case in CASES:
        rules = Rules(cup_factor_at_back=case.back_factors)
        pairing = Pairing(case.kind, random_sheet(case, generator), random_sheet(case, generator))
        exact = from_pairing(pairing, rules).odds.home_win
        played = simulate(pairing.setup(), rules, matches, case.title).after_90.home_win
        error = (exact * (1 - exact) / matches) ** 0.5 or 1
        print(f"{case.title:42}{exact:8.4f}{played:8.4f}{(played - exact) / error:17.1f}")


def main() -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--agreement", metavar="N", type=int)
    if matches := parser.parse_args().agreement:
        agreement(matches)
        return 0
    print(f"{'CPU ms a match':42}{'median':>8}{'slowest':>9}{'target':>8}")
    missed = False
    for case in CASES:
        times = milliseconds(case)
        missed |= statistics.median(times) > case.target_ms
        print(f"{case.title:42}{statistics.median(times):8.2f}{max(times):9.2f}{case.target_ms:8}")
    return missed


if __name__ == "__main__":
    sys.exit(main())
