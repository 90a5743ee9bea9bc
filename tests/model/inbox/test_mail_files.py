import html
import mailbox
from datetime import UTC, datetime
from email.message import EmailMessage

import pytest

from model.inbox.mail_files import LARGEST_MAIL, unpack_files
from tests.model.orders.nordstern import CLEAN, GERMAN, printed, read

WESTERN = GERMAN.replace("ğ", "g").replace("ć", "c")


def mail(text=GERMAN, **content):
    message = EmailMessage()
    message["From"], message["Subject"] = "Tom Wéber <Tom@Example.org>", "Grüße"
    message["Date"] = "Fri, 04 Dec 2026 18:30:00 +0100"
    message.set_content(text, **content)
    return message


def attached(data, name, kind="application/octet-stream"):
    message = mail("Siehe Anhang.\n\nGruß Tom\n")
    message.add_attachment(data, *kind.split("/"), filename=name)
    return message


def alternative(plain):
    message = mail(plain)
    message.add_alternative(PARAGRAPHS, subtype="html")
    return message


PARAGRAPHS = "<style>p {}</style>" + "".join(f"<p>{html.escape(line)}</p>\n" for line in GERMAN.splitlines())
CELLS = "".join(
    f"<tr><td><p>{line.replace(': ', '</p></td> <td><p>')}</p></td></tr>" for line in GERMAN.splitlines()
)
FILES = {
    "utf-8 with a mark": GERMAN.encode("utf-8-sig"),
    "utf-16": GERMAN.encode("utf-16"),
    "utf-16 without a mark": GERMAN.encode("utf-16-le"),
    "windows-1252": WESTERN.replace("\n", "\r\n").encode("cp1252"),
    "quoted-printable": bytes(mail(WESTERN, charset="iso-8859-15", cte="quoted-printable")),
    "spaces after headers": bytes(mail(cte="quoted-printable")).replace(b"\n", b" \n"),
    "old Mac line ends": bytes(mail(cte="quoted-printable")).replace(b"\n", b"\r"),
    "base64": bytes(mail(cte="base64")),
    "a wrong charset": bytes(mail(cte="8bit")).replace(b'charset="utf-8"', b'charset="us-ascii"'),
    "an unknown charset": bytes(mail(cte="8bit")).replace(b'charset="utf-8"', b'charset="nonesuch"'),
    "html only": bytes(mail(PARAGRAPHS + "<![odd]><blockquote>T: Heim</blockquote>", subtype="html")),
    "an html table": bytes(mail(f"<table>{CELLS}</table>", subtype="html")),
    "text and html": bytes(alternative(GERMAN)),
    "a stub and html": bytes(alternative("Please view this mail as HTML.")),
    "attached": bytes(attached(GERMAN.encode("utf-16"), "Zug.TXT")),
    "flowed": bytes(
        mail(
            CLEAN.replace("Laak, Søren Kjær", "Laak, Søren Kjær \n"),
            params={"format": "flowed", "delsp": "yes"},
        )
    ),
}


def unpack(tmp_path, data, name="order.eml"):
    (tmp_path / name).write_bytes(data)
    return unpack_files([tmp_path / name])


@pytest.mark.parametrize("kind", FILES)
def test_every_packing_gives_the_same_order(tmp_path, kind):
    (only,) = unpack(tmp_path, FILES[kind]).mails
    reading = read(only.text)
    assert (reading.faults, printed(reading)) == ((), CLEAN)


def test_a_mail_says_who_sent_it_and_when(tmp_path):
    (only,) = unpack(tmp_path, bytes(mail())).mails
    assert (only.address, only.sender, only.subject) == ("tom@example.org", "Tom Wéber", "Grüße")
    assert only.sent == datetime(2026, 12, 4, 17, 30, tzinfo=UTC)


def test_an_attachment_that_is_no_text_is_a_fault(tmp_path):
    (only,) = unpack(tmp_path, bytes(attached(b"%PDF", "zug.pdf", "application/pdf"))).mails
    assert "zug.pdf" in read(only.text, address=only.address).faults[0].text


def test_a_mailbox_and_forwarded_mails_give_a_mail_each(tmp_path):
    wrapper = mail("")
    wrapper.add_attachment(mail("Train: Han\n"))
    box = mailbox.mbox(tmp_path / "all.mbox")
    box.add(mail("Press: Hello.\nFrom now on we win.\n"))
    box.add(wrapper)
    box.close()
    texts = [each.text.strip() for each in unpack_files([tmp_path]).mails]
    assert texts == ["Press: Hello.\nFrom now on we win.", "Train: Han"]


@pytest.mark.parametrize(
    ("size", "start", "reason"),
    [
        (LARGEST_MAIL, b"x", "25 MB"),
        (200_000, b"x", "200 kB"),
        (9, b"%PDF", "neither text"),
        (0, b"", "no text"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_keeps_no_other_out(tmp_path, size, start, reason):
    (tmp_path / "bad.txt").write_bytes(start + b"x" * size)
    (tmp_path / "good.txt").write_text(GERMAN, encoding="utf-8")
    delivery = unpack_files([tmp_path])
    assert [each.text for each in delivery.mails] == [GERMAN]
    assert [reason in text and "bad.txt" in text for text in delivery.refused] == [True]
