"""Finds the names in a list of results that are probably another club's."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median

from model.names import fold
from model.spreadsheets.rows import ImportedRow

_MOST_CANDIDATES = 3


class MatchCounts:
    def __init__(self, results: Sequence[ImportedRow]) -> None:
        self.matches = Counter[str]()
        self._days: defaultdict[str, set[int]] = defaultdict(set)
        self._opponents: defaultdict[str, set[str]] = defaultdict(set)
        for entry in (entry for entry in results if entry["home"] and entry["away"] and entry["matchday"]):
            for club, other in ((entry["home"], entry["away"]), (entry["away"], entry["home"])):
                self.matches[club] += 1
                self._days[club].add(entry["matchday"])
                self._opponents[club].add(other)

    def usual(self, club: str) -> int:
        """How many matches its opponents have. Other divisions may be further on in the season."""
        return int(median(self.matches[other] for other in self._opponents[club]))

    def is_rare(self, club: str) -> bool:
        own, usual = self.matches[club], self.usual(club)
        return 4 <= usual <= 400 and (10 * own <= usual or (2 * own <= usual and bool(self.may_be(club))))

    def may_be(self, club: str) -> list[str]:
        """The clubs of its division that are free whenever it plays, the most similar name first."""
        from rapidfuzz import fuzz

        rivals = {rival for other in self._opponents[club] for rival in self._opponents[other]}
        free = sorted(rival for rival in rivals if self._days[rival].isdisjoint(self._days[club]))
        free.sort(key=lambda rival: -fuzz.token_set_ratio(fold(club), fold(rival)))
        return free[:_MOST_CANDIDATES]
