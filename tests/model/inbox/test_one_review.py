"""Reviewing one order fetches other clubs' data only if it is needed, and gives the same as reviewing them all."""

from model.clubs.squads import squads
from model.inbox import parser_context
from model.inbox.actions import receive
from model.inbox.mail_message import Mail
from model.inbox.review import review, reviews
from model.market.lots import lots_on_offer, names_on_offer
from tests.model.inbox.posting import Manager


def test_one_review_is_the_same_as_its_part_of_all_reviews(league):
    tom, eva = Manager(league), Manager(league, 1)
    texts = [
        tom.form,
        tom.text(
            f"Deal: {eva.players[3].name} to {tom.club.name} for 300"
        ),  # Only her squad names the partner.
        "\n".join(line for line in eva.form.splitlines() if not line.strip().startswith(("Club:", "Code:"))),
        eva.text(f"Matchday 5\nT: {eva.players[0].name}"),
    ]
    ids = [arrival.message_id for arrival in receive(league, [Mail("test", text) for text in texts])]
    together = reviews(league, ids)
    assert together[1].reading.order.deals[0].club.id == eva.club.id
    assert [review(league, each) for each in ids] == together


def test_a_plain_order_is_reviewed_without_the_other_clubs_squads_and_matches(league, monkeypatch):
    tom, asked = Manager(league), []
    sent, club_matches = tom.send(tom.form), parser_context._club_matches
    monkeypatch.setattr(parser_context, "squads", lambda db, ids=None: asked.append(ids) or squads(db, ids))
    monkeypatch.setattr(
        parser_context,
        "_club_matches",
        lambda db, season, club=None: asked.append([club]) or club_matches(db, season, club),
    )
    assert review(league, sent.id) == sent
    assert asked == [[tom.club.id]] * 2


def test_the_parser_knows_the_lots_that_are_on_offer(sample):
    with sample.read() as db:
        offered = [(lot.number, lot.player.name) for lot in lots_on_offer(db)]
        assert list(names_on_offer(db).items()) == offered != []
