import pytest

from engine.match.record import KickOutcome
from model.clubs.squads import squad
from model.errors import Refusal
from model.league.journal import journal
from model.matches.kick_editing import correct_kick
from model.matches.records import played_match
from model.rounds.check_file import check_league
from tests.model.desk.matches import cup_replay, throw_to_the_end, visitors_miss


@pytest.fixture
def played(league):
    replay = cup_replay(league)
    throw_to_the_end(league, replay, ["shots", "shootout"], visitors_miss)
    return played_match(league, replay.id)


def test_another_taker_takes_over_the_kick_with_its_hoeness_flag(league, played):
    before, fixture = played.match.shootout, played.fixture
    place = max(n for n, kick in enumerate(before.kicks) if kick.player == before.hoeness.player)
    other = before.takers[before.hoeness.side][-1]
    correct_kick(league, fixture.id, place, other, KickOutcome.SAVED, "misread")
    after = played_match(league, fixture.id)
    kick = after.match.shootout.kicks[place]
    assert (kick.player, kick.outcome, after.edited, after.fixture) == (
        other,
        KickOutcome.SAVED,
        True,
        fixture,
    )
    assert [player.id for player in squad(league, fixture.away.id) if player.hoeness] == [other]
    assert any("corrected the shootout" in entry.text for entry in journal(league))
    assert not check_league(league).faults

    with pytest.raises(Refusal, match="score stays"):
        correct_kick(league, fixture.id, place, other, KickOutcome.GOAL, "misread")
    with pytest.raises(Refusal, match="not among the takers"):
        correct_kick(league, fixture.id, place, before.takers[before.winner][0], KickOutcome.WIDE, "misread")
    league.undo()
    assert played_match(league, fixture.id) == played
