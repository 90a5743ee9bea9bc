"""A league of any release plays on to exactly the results and books that this release gives.

A failure means that a new rule is not switched off in old leagues, or that a seed word or dice key changed.
"""

import pytest

from model.store.schema import REVISIONS
from tests.stored.playing_on import play_on
from tests.stored.releases import open_released_league, released


@pytest.mark.parametrize("revision", REVISIONS)
def test_a_league_plays_through_a_seasons_end_as_its_release_plays_it(revision, tmp_path):
    with open_released_league(tmp_path, revision) as league:
        now = play_on(league)
    for part, then in released("played-on", revision).items():
        assert now[part] == then, part
