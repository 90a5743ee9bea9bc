import pytest

from model.inbox import actions as inbox
from model.inbox.messages import Decision, MessageState
from model.inbox.review import review
from model.orders.order import Order
from model.rounds.close import play_round
from model.rounds.season_end import end_season
from tests.model.closing.steps import play_out
from tests.model.inbox.posting import Manager
from tests.model.orders.nordstern import GERMAN, read


@pytest.mark.parametrize(
    "head",
    [
        "Runde: 1\nSaison: 4",
        "Runde 1, Saison 4",
        "Runde 1 (Saison 4)",
        "Saison 4, Runde 1",
        "Season 4 / Round 1",
        "4. Saison, 1. Runde",
        "Hier mein Zug für Runde 1 der 4. Saison.",
        "Mein Zug für Saison 4, Runde 1.",
    ],
)
def test_another_season_is_seen_however_it_is_named(head):
    other, same = (read(GERMAN.replace("Runde: 1", head.replace("4", n))) for n in "41")
    assert (other.other_season, other.round, other.faults) == (4, 1, ())
    assert (same.other_season, same.round, same.faults) == (None, 1, ())


@pytest.mark.parametrize(
    "more", ["Saison 2026", "Saison: 25/26", "Presse: Das war\nSaison 4", "Gruß Tom\nMeister der Saison 4"]
)
def test_years_press_and_signatures_name_no_season(more):
    assert read(GERMAN + more).other_season is None


def test_the_subject_names_a_season_unless_it_is_a_reply():
    assert read(GERMAN, subject="Zug Saison 4 Runde 1").other_season == 4
    assert read(GERMAN, subject="Re: Zug Saison 4 Runde 1").other_season is None


def test_an_order_for_a_past_season_waits_for_the_gm(make_league):
    tom = Manager(make_league(4, seasons=1))
    message = tom.send(f"Season: 1\nRound: 1\nTrain: {tom.players[0].name}")
    assert (message.state, message.can_be_kept, tom.order) == (MessageState.HELD, False, Order())
    assert [(q.line, q.text) for q in message.questions] == [
        (2, "This order is for season 1, but this is season 2.")
    ]
    inbox.decide(tom.league, message.id, Decision.USE_NOW)
    assert tom.order.train == (tom.players[0].id,)


def test_an_order_for_the_next_season_is_kept_until_then(league):
    tom = Manager(league)
    message = tom.send("Season 2, Round 2\nTalent: M Ole Frisch")
    assert message.can_be_kept
    inbox.decide(league, message.id, Decision.KEEP)
    play_round(league)
    assert review(league, message.id).state == MessageState.KEPT
    play_out(league)
    end_season(league)
    play_round(league)
    assert tom.order.talents[0].name == "Ole Frisch"
