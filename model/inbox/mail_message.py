"""Reads one mail: its sender, subject and date, and the text of its body and attachments."""

import email
import email.policy
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from email.errors import MessageError
from email.message import EmailMessage
from functools import lru_cache
from typing import Any

from model.errors import Refusal
from model.files import decode_text
from model.inbox.html_to_text import html_to_text, strikes_out
from model.names import tidy
from model.orders.keywords import keyword_at
from model.orders.parser.club_and_round import is_instruction, is_reply
from model.orders.parser.lines import ATTACHMENT, SUBJECT, UNREAD_ATTACHMENT, split_lines
from model.orders.parser.small_talk import is_request
from model.orders.sections import KEY_OF_SECTION
from resources.i18n import _

LARGEST_ORDER = 200_000  # bytes of text, as UTF-8
# The first bytes of PDF, ZIP, old Office, RTF, PNG, JPEG and SQLite files.
BINARY_SIGNATURES = (
    b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"SQLite f",
)  # fmt: skip

_MOST_PARTS = 1000
_LONGEST_HEADER = 2000  # characters
_MOST_TEXT_BYTES = 4 * LARGEST_ORDER + 4  # UTF-32 needs four bytes for a letter
_LARGEST_LOGO = 30_000  # bytes as sent

_HEADER = re.compile(rb"(?im)^(from|to|date|subject|received|mime-version|content-type|message-id):")
_END_OF_HEADERS = re.compile(rb"\r?\n[ \t]*\r?\n")
_PART_HEADER = re.compile(rb"(?i)\ncontent-type:")
_DECORATIVE_TYPE = re.compile(r".*(signature|vcard|pgp-keys)")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")


@dataclass(frozen=True, slots=True)
class Mail:
    source: str  # names the file or mailbox in messages to the GM
    text: str
    address: str = ""
    sender: str = ""
    subject: str = ""
    sent: datetime | None = None  # in UTC


def order_too_long() -> Refusal:
    return Refusal(_("The text is longer than 200 kB, the limit for an order."))


def looks_like_mail(data: bytes) -> bool:
    """A mail begins with a block of headers. Headers typed directly above an order do not make one."""
    head = _END_OF_HEADERS.split(data[:100_000].lstrip(), maxsplit=1)[0]
    only_headers = all(re.match(rb"[!-9;-~]+:|[ \t]|From \S+@", line) for line in head.splitlines())
    has_order = re.search(rb"(?im)^(club|verein|round|runde|[tavms]):", head)
    return only_headers and not has_order and len({name.lower() for name in _HEADER.findall(head)}) >= 2


def read_mail(data: bytes, source: str) -> list[Mail]:
    """Returns the mail itself, and the mails that were forwarded as its attachments."""
    if len(_PART_HEADER.findall(data)) > _MOST_PARTS:
        raise Refusal(_("This mail has more than 1,000 parts, which is the limit for a mail."))
    # The empty line after the headers may have gained spaces when the mail was copied.
    data = _END_OF_HEADERS.sub(b"\n\n", data.lstrip(), count=1)
    try:
        return list(_mails_in(email.message_from_bytes(data, policy=_POLICY), source))
    except (RecursionError, MessageError, ValueError, LookupError) as error:
        raise Refusal(_("This mail is damaged. Paste its text instead.")) from error


def _shortened_header(name: str, value: str) -> Any:
    """Cuts a header short, because the library's parser takes quadratic time."""
    return _parsed_header(name, value[:_LONGEST_HEADER].strip())


@lru_cache(maxsize=64)  # The library parses a header anew whenever it is looked up.
def _parsed_header(name: str, value: str) -> Any:
    if not value.isascii():  # Letters that were sent as raw bytes have no declared charset.
        value = decode_text(value.encode("utf-8", "surrogateescape"))
    try:
        return email.policy.default.header_factory(name, value)
    except Exception:  # The parser raises errors of many kinds on malformed headers, such as `From: a@`.
        return value


_POLICY = email.policy.default.clone(header_factory=_shortened_header)


def _mails_in(message: EmailMessage, source: str) -> Iterator[Mail]:
    texts: list[str] = []
    forwarded: list[EmailMessage] = []
    for part in _content_parts(message):
        name = tidy(part.get_filename() or "")
        if part.get_content_type() == "message/rfc822":
            forwarded.append(part.get_content())
        elif _is_text(part, name):
            texts += [ATTACHMENT.format(name=name)] if name and texts else []
            texts.append(_plain_text(part).rstrip("\r\n"))
        elif not _is_decorative(part):
            texts.append(UNREAD_ATTACHMENT.format(name=name or part.get_content_type()))
    text = "\n".join(texts) + "\n"
    subject = tidy(message.get("Subject", ""))
    if _gives_an_order(subject) and subject not in text:
        text = f"{SUBJECT.format(text=subject)}\n{text}"
    if text.strip() or not forwarded:
        address, sender = _address_and_name(message)
        yield Mail(source, text, address.lower(), sender, subject, _sent_at(message))
    for number, inner in enumerate(forwarded, 1):
        yield from _mails_in(inner, f"{source}#{number}")


def _address_and_name(message: EmailMessage) -> tuple[str, str]:
    for sender in getattr(message["From"], "addresses", ()):
        if sender.domain:
            return tidy(sender.addr_spec), tidy(sender.display_name)
    return "", ""


def _sent_at(message: EmailMessage) -> datetime | None:
    sent: datetime | None = getattr(message["Date"], "datetime", None)
    try:
        return sent and sent.replace(tzinfo=sent.tzinfo or UTC).astimezone(UTC)
    except OverflowError:
        return None


def _gives_an_order(subject: str) -> bool:
    """Tells a subject such as `Bid: 3 500` from a mere title such as `Training for round 3`."""
    keyword = keyword_at(subject)
    is_business = keyword is not None and keyword.key in KEY_OF_SECTION.values()
    has_value = is_business and is_instruction(subject) and not re.search(r"(?i)\b(runde|round)\b", subject)
    return has_value or (is_request(subject) and not is_reply(subject))


def _is_text(part: EmailMessage, file_name: str) -> bool:
    content_type = part.get_content_type()
    if content_type in ("text/plain", "text/html") or file_name.lower().endswith((".txt", ".text")):
        return True
    # A mail program gives this type to a file whose ending it does not know.
    data = part.get_content() if content_type == "application/octet-stream" else None
    if not isinstance(data, bytes) or len(data) > LARGEST_ORDER or data.startswith(BINARY_SIGNATURES):
        return False
    text = decode_text(data)
    return not _CONTROL_CHARACTER.search(text) and any(map(is_instruction, split_lines(text)))


def _is_decorative(part: EmailMessage) -> bool:
    """Logos and signatures are ignored. A large attached picture is not: it may be a photo of the order."""
    if part.get_content_maintype() == "image":
        is_embedded = "Content-ID" in part and not part.is_attachment()
        return is_embedded or len(str(part.get_payload())) <= _LARGEST_LOGO
    return bool(_DECORATIVE_TYPE.match(part.get_content_type()))


def _content_parts(part: EmailMessage) -> Iterator[EmailMessage]:
    """Yields the texts and attachments. Of alternative versions of a text, only one is taken."""
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
        return
    children = [list(_content_parts(child)) for child in part.iter_parts() if isinstance(child, EmailMessage)]
    if part.get_content_subtype() == "alternative":
        # The plain text comes first and is preferred. The HTML is taken if it strikes something out,
        # or if the plain text only tells the reader to view the HTML.
        struck_out = [parts for parts in children if any(map(_strikes_out, parts))]
        with_text = struck_out or [parts for parts in children if any(map(_has_own_text, parts))]
        children = (with_text or children)[:1]
    for parts in children:
        yield from parts


def _strikes_out(part: EmailMessage) -> bool:
    return part.get_content_type() == "text/html" and strikes_out(_decoded(part))


def _has_own_text(part: EmailMessage) -> bool:
    if part.get_content_maintype() != "text":
        return False
    text = _plain_text(part).strip()
    return bool(text) and not (len(text) < 300 and "html" in text.lower())


def _decoded(part: EmailMessage) -> str:
    """Decodes a part by its declared charset. A part without a usable one is read like a text file."""
    data = part.get_payload(decode=True)
    if not isinstance(data, bytes):
        return ""
    if len(data) > _MOST_TEXT_BYTES and part.get_content_type() != "text/html":
        raise order_too_long()
    charset = part.get_content_charset("")
    try:
        # Mail programs declare ISO-8859-1 for its superset Windows-1252, which adds dashes and quotes.
        return data.decode("cp1252" if charset == "iso-8859-1" else charset).removeprefix("\ufeff")
    except (LookupError, ValueError):
        return decode_text(data)


def _plain_text(part: EmailMessage) -> str:
    text = _decoded(part)
    if part.get_content_type() == "text/html":
        return html_to_text(text, LARGEST_ORDER)
    parameters = getattr(part["Content-Type"], "params", {})
    if parameters.get("format", "").lower() == "flowed":
        return _unflow(text, parameters.get("delsp", "").lower() == "yes")
    return text


def _unflow(text: str, delete_space: bool) -> str:
    """Joins the lines that the mail program wrapped (RFC 3676)."""
    lines: list[list[str]] = []
    open_depth = None
    for line in split_lines(text):
        words = line.lstrip(">")
        depth = len(line) - len(words)
        words = words.removeprefix(" ")
        if depth != open_depth or words == "-- ":
            lines.append(["> " * depth])
        # A short line was not wrapped, so a space at its end is an accident.
        continues = words.endswith(" ") and len(line) > 40
        lines[-1].append(words[:-1] if continues and delete_space else words)
        open_depth = depth if continues else None
    return "\n".join("".join(parts) for parts in lines)
