import bz2
import zlib
from base64 import urlsafe_b64decode
from email import message_from_bytes, policy

import pytest

from model.clubs.crests import club_crests
from model.inbox.actions import receive
from model.inbox.mail_message import Mail
from model.inbox.review import review
from model.league.calendar import last_closed_round
from model.mail_log.archive import edition_content
from model.mail_log.log import clubs_by_key
from model.report_data.options import ReportOptions, set_report_options
from reports.mail.dispatch import write_drafts
from reports.mail.editions import report_mailing
from reports.order_page.page import club_page, pages_data

WEBSITE = "https://www.the-league-of-the-north-sea-coast.example.org/all-about-the-league/"


@pytest.mark.parametrize("website", ["", WEBSITE])
def test_the_mail_has_the_page_and_its_link_but_the_archive_only_the_data(make_league, tmp_path, website):
    league = make_league(4, rounds=1)
    set_report_options(league, ReportOptions(web_address=website))
    key, club = next((key, club) for key, club in clubs_by_key(league).items() if club.manager.email)
    mailing, data = report_mailing(league, last_closed_round(league).id), pages_data(league)[club.id]
    write_drafts(league, mailing, tmp_path, [key])
    (draft,) = tmp_path.rglob("*.eml")
    mail = message_from_bytes(draft.read_bytes(), policy=policy.default)
    (page,) = (part for part in mail.iter_attachments() if part.get_filename().endswith(".html"))
    assert page.get_payload(decode=True) == club_page(data, club_crests(league)[club.id])

    text = mail.get_body(("plain",)).get_content()
    links = [line.partition("#") for line in text.splitlines() if line.startswith("http")]
    opened = [
        (address, zlib.decompress(urlsafe_b64decode(f"{packed}==")).decode())
        for address, _mark, packed in links
    ]
    assert opened == [(f"{website}order.html", data)] * bool(website)
    archived = bz2.decompress(edition_content(league, 1, 1, 1)).decode()
    assert ("<script" in archived, "order.html#" in archived) == (False, False)

    quoted = "".join(f"> {line}\n" for line in text.splitlines())
    (arrival,) = receive(league, [Mail("test", quoted, club.manager.email)])
    assert [remark for remark in review(league, arrival.message_id).reading.remarks if remark.is_fault] == []
