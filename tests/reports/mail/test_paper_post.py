import pytest

from model.clubs.clubs import Contact, clubs, edit_club
from model.errors import Cancelled
from model.league.calendar import last_closed_round
from model.mail_log.archive import editions
from model.report_data.edited_texts import EDITORIAL, set_text
from reports.mail.dispatch import mark_delivered
from reports.mail.editions import correction, report_mailing
from reports.mail.letters import deliveries
from reports.mail.paper_post import print_for_post
from tests.reports.mail.smtp_server import pdf_text


def test_printing_for_the_post_archives_the_edition_unless_it_is_cancelled(make_league):
    def cancel(pdfs):
        raise Cancelled

    league, printed = make_league(4, rounds=1), []
    first, second, *_others = clubs(league)
    edit_club(league, first.id, manager=Contact("Paul Post", by_post=True))
    edit_club(league, second.id, manager=Contact("Berta Beides", "berta@example.org", by_post=True))
    round_id = last_closed_round(league).id
    with pytest.raises(Cancelled):
        print_for_post(league, round_id, cancel)
    assert editions(league) == []
    assert print_for_post(league, round_id, printed.append) == ""
    statuses = [each.status for each in deliveries(league, report_mailing(league, round_id))]
    assert (len(editions(league)), statuses) == (1, ["printed", "waiting", "waiting", "waiting"])

    set_text(league, round_id, EDITORIAL, "", "Second thoughts.")
    assert "differs from edition 1" in print_for_post(league, round_id, printed.append)
    mark_delivered(league, correction(league, round_id, "The editorial was missing."))
    assert print_for_post(league, round_id, printed.append) == ""
    assert "The editorial was missing." in pdf_text(printed[-1][0][0], 1)
