"""Measures how much the report's texts repeat themselves, and how long they take to write.

Run `python -m benchmarks.stories`. Two sentences share their wording if they have a run of three words in common,
leaving out names, numbers, articles and prepositions. Of an issue's sentences, at most 20% may share theirs with
another sentence of the issue, and at most 30% with the issue before. No headline may come twice in an issue.
"""

import re
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from sqlmodel import col, select

from model import tables as t
from model.league.settings import league_row
from model.sample.league import write_sample
from model.store.league_file import League
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.texts import report_texts

MOST_WITHIN, MOST_WITH_LAST = 0.2, 0.3
SEEDS = (1, 2, 3)
# These lists are kept apart from those of the stories, so that a gap in those cannot flatter the result.
LEFT_OUT = {
    "de": """der die das des dem den ein eine einer eines einem einen ab am an ans auf aufs aus außer bei beim bis dank
        durch für fürs gegen gegenüber hinter im in ins laut mit nach neben ohne per seit statt trotz über um unter
        unterm vom von vor wegen zu zugunsten zum zur zwischen eins zwei drei vier fünf sechs sieben acht neun zehn
        zwölf""",
    "en": """a an the about above across after against along among around at before behind below between beyond by
        despite down during for from in inside into of off on onto out over past since through to towards under
        until up upon via with within without one two three four five six seven eight nine ten eleven twelve""",
}

Runs = set[tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class IssueWording:
    sentences: list[Runs]
    headlines: list[str]
    seconds: float

    @property
    def shared_within(self) -> float:
        counts = Counter(run for runs in self.sentences for run in runs)
        return statistics.mean(any(counts[run] > 1 for run in runs) for runs in self.sentences)

    def shared_with(self, other: "IssueWording") -> float:
        known = set().union(*other.sentences)
        return statistics.mean(bool(runs & known) for runs in self.sentences)


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+", text)


def issues(league: League, language: str) -> Iterator[IssueWording]:
    """The wording of each closed round's report, in this language."""
    with league.step("Change settings") as db:
        league_row(db).language = language
        rounds = db.exec(select(t.Round.id).where(t.Round.closed).order_by(col(t.Round.id))).all()
        names = [
            n for table in (t.Club, t.Player, t.Manager, t.Division) for n in db.exec(select(table.name))
        ]
    name_words, left_out = (
        {word for name in names for word in words_of(name)},
        set(LEFT_OUT[language].split()),
    )

    def runs(sentence: str) -> Runs:
        words = [
            word.lower() for word in words_of(sentence) if word not in name_words and not word[0].isdigit()
        ]
        words = [word for word in words if word not in left_out]
        return set(zip(words, words[1:], words[2:], strict=False))

    for round_id in rounds:
        start = time.process_time()
        stories = [text.written for text in report_texts(RoundFacts(league, round_id)).values()]
        seconds = time.process_time() - start
        sentences = [runs(sentence.text) for story in stories for sentence in story.sentences]
        yield IssueWording(sentences, [story.headline for story in stories if story.headline], seconds)


def report(language: str, leagues: list[list[IssueWording]]) -> bool:
    every = [issue for league in leagues for issue in league]
    within = [issue.shared_within for issue in every]
    with_last = [issue.shared_with(last) for league in leagues for last, issue in pairwise(league)]
    twice = sum(len(issue.headlines) - len(set(issue.headlines)) for issue in every)
    print(
        f"{language}: {len(every)} issues of up to {max(len(issue.sentences) for issue in every)} sentences;"
        f" within an issue {statistics.mean(within):.1%} (worst {max(within):.1%});"
        f" with the issue before {statistics.mean(with_last):.1%} (worst {max(with_last):.1%});"
        f" {twice} repeated headlines; {statistics.median(issue.seconds for issue in every):.2f} s CPU an issue"
    )
    return max(within) <= MOST_WITHIN and max(with_last) <= MOST_WITH_LAST and not twice


def main() -> int:
    measured: dict[str, list[list[IssueWording]]] = {language: [] for language in LEFT_OUT}
    with tempfile.TemporaryDirectory() as folder:
        for seed in SEEDS:
            path = Path(folder, f"{seed}.league")
            write_sample(path, seasons=1, rounds=3, seed=seed, orders_in=False)
            with League.open(path) as league:
                for language, leagues in measured.items():
                    leagues.append(list(issues(league, language)))
    met = [report(language, leagues) for language, leagues in measured.items()]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
