"""Files written by every release. They are never changed: the program must go on reading them."""

import gzip
import json

import pytest

from model.bkick.replay_format import VERSION
from model.rounds.check_file import check_league
from model.rounds.close import play_round
from model.store.league_file import League
from model.store.schema import REVISIONS
from reports.publish import write_report
from scripts.freeze_format import FOLDER, league_facts, replay_facts


def written_down(name):
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("revision", REVISIONS)
def test_a_league_of_every_format_opens_whole_and_plays_on(revision, tmp_path):
    path = tmp_path / "old.league"
    path.write_bytes(gzip.decompress((FOLDER / f"league-{revision}.league.gz").read_bytes()))
    with League.open(path) as league:
        found = league_facts(league)
        for part, then in written_down(f"league-{revision}").items():
            # Tables and settings may have been added since.
            assert (
                {key: found[part][key] for key in then} if isinstance(then, dict) else found[part]
            ) == then, part
        write_report(league, tmp_path / "report")
        play_round(league)
        assert check_league(league).faults == []


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_replay_of_every_format_opens_whole(version):
    assert replay_facts(FOLDER / f"replay-{version}.bkick") == written_down(f"replay-{version}")
