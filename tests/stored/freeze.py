"""Writes down what today's program stores, and how it plays on, for every later version to be compared with.

Run `python -m tests.stored.freeze` after `scripts/freeze_format.py`. Files that exist are kept.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from model.store.schema import REVISIONS
from scripts.freeze_format import write_facts
from tests.stored.names import todays_names
from tests.stored.playing_on import play_on
from tests.stored.releases import FOLDER, open_released_league

if __name__ == "__main__":
    for name, facts_of in (("names", todays_names), ("played-on", play_on)):
        path = FOLDER / f"{name}-{REVISIONS[-1]}.json"
        if not path.exists():
            with TemporaryDirectory() as folder, open_released_league(Path(folder), REVISIONS[-1]) as league:
                write_facts(path, facts_of(league))
