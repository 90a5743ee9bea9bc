import bz2
from dataclasses import replace

import pytest

from model.clubs.clubs import clubs, edit_club
from model.competitions.fixtures import round_fixtures
from model.errors import Refusal
from model.inbox.actions import receive
from model.inbox.forms import order_form
from model.inbox.mail_message import Mail
from model.league.calendar import last_closed_round, open_round
from model.ledger.accounts import book
from model.mail_log.archive import editions
from model.matches.awards import award_result
from model.rounds.close import close_round, reopen_round
from reports import document as d
from reports.files import render
from reports.mail.archive_format import pack, unpack
from reports.mail.dispatch import mark_delivered, send
from reports.mail.editions import archived_mailing, changes_since, correction, report_mailing
from reports.mail.letters import Letter, logged_deliveries
from tests.reports.mail.smtp_server import PASSWORD, pdf_text


@pytest.fixture
def played(make_league):
    league = make_league(4, rounds=1)
    return league, last_closed_round(league).id


def test_an_open_round_has_no_report_to_send(league):
    with pytest.raises(Refusal, match="still open"):
        report_mailing(league, open_round(league).id)


def test_the_archive_shows_what_was_sent_whatever_happens_later(played, smtp_server):
    league, round_id = played
    send(league, report_mailing(league, round_id), smtp_server.settings, PASSWORD)
    club = clubs(league)[0]
    edit_club(league, club.id, name="AAA Neu", manager=replace(club.manager, email="new@example.org"))
    reopen_round(league, "A mistake")
    kept = logged_deliveries(league, archived_mailing(league, editions(league)[0]))
    for envelope, mail in zip(kept, smtp_server.mails, strict=True):
        assert [render(each) for each in envelope.letter.documents] == list(mail.pdfs.values())
        assert (envelope.letter.body, [envelope.manager.email]) == (mail.body, mail.recipients)


def test_a_correction_is_a_numbered_edition_that_says_so(played, smtp_server):
    league, round_id = played
    first = report_mailing(league, round_id)
    mark_delivered(league, first)
    reopen_round(league, "A mistake")
    fixture = round_fixtures(league, round_id)[0]
    award_result(league, fixture.id, 17, 0, "An ineligible player")
    close_round(league)
    assert report_mailing(league, round_id) == first
    assert changes_since(league, round_id, first)[0]

    second = correction(league, round_id, "A <banned> player took part.")
    assert send(league, second, smtp_server.settings, PASSWORD).sent == 4
    mail = smtp_server.mails[0]
    assert "Correction, edition 2" in mail.message["Subject"]
    assert all(name.startswith("Edition 2") for name in mail.pdfs)
    for text in (mail.body, *(pdf_text(each, pages=1) for each in mail.pdfs.values())):
        assert "edition 2" in text
        assert "A <banned> player took part." in text
    assert f"{fixture.pairing}: 17:0" in " ".join(mail.body.split())
    assert [archived_mailing(league, line) for line in editions(league)] == [second, first]
    assert changes_since(league, round_id, second) == (False, [])


def test_a_booking_makes_one_sheet_out_of_date_but_a_new_order_makes_none(played):
    league, round_id = played
    sent, club = report_mailing(league, round_id), clubs(league)[2]
    receive(
        league, [Mail("a", order_form(league, club.id).replace("Press:", "Press: Hi"), club.manager.email)]
    )
    assert changes_since(league, round_id, sent) == (False, [])
    book(league, club.id, "cash", 50, "A prize")
    assert changes_since(league, round_id, sent)[1] == [club.name]


def test_a_correction_needs_an_earlier_edition_and_a_note(played):
    league, round_id = played
    with pytest.raises(Refusal, match="nothing to correct"):
        correction(league, round_id, "Why")
    mark_delivered(league, report_mailing(league, round_id))
    with pytest.raises(Refusal, match="Tell the managers"):
        correction(league, round_id, " ")


def test_one_edition_never_goes_out_in_two_wordings(played, smtp_server):
    league, round_id = played
    stale = report_mailing(league, round_id)
    book(league, clubs(league)[0].id, "cash", 50, "A prize")
    mark_delivered(league, report_mailing(league, round_id), [stale.letters[0].club_key])
    with pytest.raises(Refusal, match="another text"):
        send(league, stale, smtp_server.settings, PASSWORD)
    assert smtp_server.mails == []


@pytest.mark.parametrize(("audience", "club"), [(d.Audience.GM, ""), (d.Audience.MANAGER, "SV Süd")])
def test_a_letter_refuses_a_document_that_is_for_somebody_else(audience, club):
    with pytest.raises(Refusal, match="not meant for FC Nord"):
        Letter("n", "FC Nord", "", "", "1", (d.Document("", "", "", audience, (), recipient=club),))


def test_editions_that_are_in_archives_today_stay_readable():
    """If this fails, a stored tag or a field of reports.document was changed. Change it back."""
    stored = """{"letters":[{"":"Letter","club_key":"n","club":"N","subject":"s","body":"b","version":"1",
    "documents":[0],"basis":["x"]}],"documents":[{"":"Document","title":"t","kicker":"k","issue":"i",
    "audience":"manager","language":"de","paper":"Letter","recipient":"N","club_id":1,"name":"n","blocks":[
    {"":"Section","title":"s"},{"":"Heading","title":"h","bookmark":true},{"":"Prose","text":"p","style":"note"},
    {"":"Notice","label":"l","text":"t"},{"":"Facts","lines":[["a","b"]]},{"":"Verbatim","text":"v"},
    {"":"Columns","blocks":[{"":"Article","headline":"h","text":"t","byline":"b"},{"":"Contents","title":"c"}]},
    {"":"Table","title":"t","note":"n","columns":[{"":"Column","title":"c","align":"right","grow":true,
    "strong":true}],"lines":[{"":"Line","cells":[{"":"Form","results":[1],"letters":"WDL"}],"zone":"up",
    "strong":true}]},{"":"MatchReport","home":"h","away":"a","score":"1:0","score_note":"n","lines":[["a","b"]],
    "headline":"h","story":"s"},{"":"PlacesChart","title":"t","matchdays":[1],"clubs":[["c",[1]]]},
    {"":"Bracket","stages":[{"":"Stage","name":"f","ties":[{"":"Tie","home":"h","away":"a","home_score":"1",
    "away_score":"0","winner":"h","note":"n"}]}]}]}]}"""
    letters = unpack(bz2.compress(stored.encode()))
    assert letters[0].documents[0].audience is d.Audience.MANAGER
    assert letters[0].documents[0].blocks[4] == d.Facts((("a", "b"),))
    assert unpack(pack(letters)) == letters


@pytest.mark.parametrize(
    "content", [b"", b"junk", bz2.compress(b"[]"), bz2.compress(b'{"documents":[{"":"StrEnum"}]}')]
)
def test_a_damaged_edition_is_refused(content):
    with pytest.raises(Refusal, match="damaged"):
        unpack(content)
