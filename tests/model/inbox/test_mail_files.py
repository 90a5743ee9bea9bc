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
    "a mail with a byte order mark": b"\xef\xbb\xbf" + bytes(mail(cte="8bit")),
    "a line of the mailbox above the headers": b"From tom@example.org\n" + bytes(mail()),
    "no charset": bytes(mail(cte="8bit")).replace(b'; charset="utf-8"', b""),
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
def test_every_encoding_and_format_gives_the_same_order(tmp_path, kind):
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
    texts = [each.text.strip().splitlines() for each in unpack_files([tmp_path]).mails]
    assert texts == [["Press: Hello.", "From now on we win."], ["Train: Han"]]


@pytest.mark.parametrize(
    ("size", "start", "reason"),
    [
        (LARGEST_MAIL, b"x", "25 MB"),
        (200_000, b"x", "200 kB"),
        (9, b"\x89PNG", "neither text"),
        (0, b"", "no text"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_the_others_are_read(tmp_path, size, start, reason):
    (tmp_path / "bad.txt").write_bytes(start + b"x" * size)
    (tmp_path / "good.txt").write_bytes(GERMAN.encode())
    delivery = unpack_files([tmp_path])
    assert [each.text for each in delivery.mails] == [GERMAN]
    assert [reason in text and "bad.txt" in text for text in delivery.refused] == [True]


def raw_mail(headers, body=b"Train: Han"):
    return b"To: gm@example.org\nMIME-Version: 1.0\n" + headers + b"\n\n" + body + b"\n"


@pytest.mark.parametrize(
    ("declared", "encoding", "text"),
    [
        ("windows-1252", "cp1252", "V: Müller•Heim•Sturm"),
        ("windows-1252", "cp1252", "Bid: 3 £500"),
        ("ISO-8859-1", "cp1252", "Press: „Sieg“ – 5 €"),
        ("iso-8859-2", "iso-8859-2", "T: Wałęsa"),
    ],
)
def test_a_mail_is_read_in_the_charset_that_it_declares(tmp_path, declared, encoding, text):
    data = raw_mail(f"Content-Type: text/plain; charset={declared}".encode(), text.encode(encoding))
    assert unpack(tmp_path, data).mails[0].text == text + "\n"


@pytest.mark.parametrize(
    ("header", "address", "sender"),
    [
        ("Jörg Müller <jo@example.org>".encode(), "jo@example.org", "Jörg Müller"),
        ("Jörg Müller <jo@example.org>".encode("cp1252"), "jo@example.org", "Jörg Müller"),
        (b"=?utf-8?q?M=C3=BCller=2C_Jo?= <jo@example.org>", "jo@example.org", "Müller, Jo"),
        (b"Berg, Jo <jo@example.org>", "jo@example.org", "Berg, Jo"),
        (b"jo@", "jo@", ""),
        (b'"', '"', ""),
    ],
)
def test_an_unusual_sender_or_a_bad_date_does_not_lose_the_order(tmp_path, header, address, sender):
    (only,) = unpack(tmp_path, raw_mail(b"Date: yesterday\nFrom: " + header)).mails
    assert (only.text, only.address, only.sender, only.sent) == ("Train: Han\n", address, sender, None)


def test_an_endless_subject_is_cut_short(tmp_path):
    (only,) = unpack(tmp_path, raw_mail(b"Subject: " + b"a" * 100_000)).mails
    assert only.subject == "a" * 2000


def test_a_mail_with_too_many_parts_is_refused(tmp_path):
    parts = b"--b\nContent-Type: text/plain\n\nx\n" * 1001
    (reason,) = unpack(tmp_path, raw_mail(b'Content-Type: multipart/mixed; boundary="b"', parts)).refused
    assert "1,000 parts" in reason


@pytest.mark.parametrize(("start", "line_end"), [(b"", b"\n"), (b"\xef\xbb\xbf", b"\r\n")])
def test_only_a_separator_line_begins_a_new_mail_in_a_mailbox(tmp_path, start, line_end):
    one = b"From - Fri Dec  4 18:30:00 2026\n" + raw_mail(
        b"Subject: Hi", b"Press: Hello.\nFrom now on we win."
    )
    mails = unpack(tmp_path, start + (2 * (one + b"\n")).replace(b"\n", line_end), "Inbox").mails
    assert [each.text.splitlines() for each in mails] == 2 * [["Press: Hello.", "From now on we win."]]


def test_the_index_of_a_mailbox_from_apple_mail_is_no_order(tmp_path):
    (tmp_path / "mbox").write_bytes(b"From - Fri Dec  4 18:30:00 2026\n" + raw_mail(b"Subject: Hi"))
    (tmp_path / "table_of_contents").write_bytes(bytes(range(40)))
    delivery = unpack_files([tmp_path])
    assert ([each.text for each in delivery.mails], delivery.refused) == (["Train: Han\n"], ())


def test_tags_that_are_never_closed_are_read_as_text(tmp_path):
    (only,) = unpack(tmp_path, raw_mail(b"Content-Type: text/html", b"<p>Train: Han</p><a <a <a")).mails
    assert only.text == "Train: Han\n<a <a <a\n"
