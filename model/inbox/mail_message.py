"""Reads one mail: its sender, subject and date, and the text of its body and attachments."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from email.errors import MessageError
from email.utils import parsedate_to_datetime
from itertools import pairwise

from model.errors import Refusal
from model.inbox.charsets import decode_declared
from model.inbox.documents.open import is_document, read_document
from model.inbox.documents.values import LARGEST_LOGO, DocumentText, UnreadableDocument, too_costly
from model.inbox.html_to_text import html_to_text, strikes_out
from model.inbox.mail_parts import LONGEST_HEADER, MailLimits, MailPart, with_letters
from model.inbox.senders import address_and_name
from model.names import tidy
from model.orders.keywords import keyword_at
from model.orders.parser.club_and_round import is_instruction, is_reply
from model.orders.parser.lines import ATTACHMENT, SUBJECT, UNREAD_ATTACHMENT, split_lines
from model.orders.parser.signals import limits_an_order
from model.orders.parser.small_talk import is_request
from model.orders.sections import KEY_OF_SECTION
from model.spreadsheets.cells import XLS_SIGNATURE
from resources.i18n import _

LARGEST_ORDER = 200_000  # bytes of text, as UTF-8
MOST_LINES = 8000
# The first bytes of PDF, ZIP, old Office, RTF, PNG, JPEG and SQLite files.
BINARY_SIGNATURES = (
    b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"SQLite f",
)  # fmt: skip

_MOST_TEXT_BYTES = 4 * LARGEST_ORDER + 4  # UTF-32 needs four bytes for a letter
_MOST_DOCUMENTS = 5  # in one mail, with the mails that it forwards

_HEADER = re.compile(rb"(?im)^(from|to|date|subject|received|mime-version|content-type|message-id):")
_END_OF_HEADERS = re.compile(rb"\r?\n[ \t]*\r?\n")
_DECORATIVE_TYPE = re.compile(r".*(signature|vcard|pgp-keys)")
_GLUED_KEYWORD = re.compile(r"(?:[TAVMS]|Club|Verein|Train|Training|Sell|Verkauf|Bid|Gebot|Presse?):")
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


def is_outlook_message(data: bytes) -> bool:
    return data.startswith(XLS_SIGNATURE) and "__properties_version1.0".encode("utf-16-le") in data


def is_our_page(data: bytes) -> bool:
    """Every HTML report, sheet and club page of this program begins with this policy."""
    return b"""<meta http-equiv="Content-Security-Policy" content="default-src 'none';""" in data[:1000]


def document_lines(document: DocumentText, name: str) -> list[str]:
    lines = [document.text.rstrip("\n")] if document.text else []
    return [*lines, _unread(name, document.unread)] if document.unread else lines


def _unread(name: str, why: object = "") -> str:
    return UNREAD_ATTACHMENT.format(name=f"{name} ({why})" if why else name)


def read_mail(data: bytes, source: str, limits: MailLimits) -> list[Mail]:
    """Returns the mail itself, and the mails that were forwarded as its attachments."""
    # The empty line after the headers may have gained spaces when the mail was copied.
    data = _END_OF_HEADERS.sub(b"\n\n", data.lstrip(), count=1)
    try:
        return list(_mails_in(limits.parse(data), source))
    except (RecursionError, MessageError, ValueError, LookupError) as error:
        raise Refusal(_("This mail is damaged. Paste its text instead.")) from error


def _mails_in(message: MailPart, source: str) -> Iterator[Mail]:
    texts: list[str] = []
    logos: list[str] = []
    forwarded: list[MailPart] = []
    for part in _content_parts(message):
        name = tidy(part.get_filename() or "")
        shown, data = name or part.get_content_type(), _payload(part)
        if part.get_content_type() == "message/rfc822":
            forwarded.append(part.get_content())
        elif name and is_our_page(data):
            continue
        elif is_outlook_message(data) or (name.lower().endswith(".eml") and looks_like_mail(data)):
            forwarded.append(_attached_mail(data, part.limits))
        elif is_document(data):
            texts += _attached_document(data, shown, part.limits)
        elif _is_text(part, name) and (data or not name):
            texts += [ATTACHMENT.format(name=name)] if name and texts else []
            texts.append(_plain_text(part).rstrip("\r\n"))
        elif part.get_content_maintype() == "image" and len(data) <= LARGEST_LOGO:
            logos.append(_unread(shown))
        elif not _DECORATIVE_TYPE.match(part.get_content_type()):
            texts.append(_unread(shown))
    if logos and not any(is_instruction(line) for text in texts for line in split_lines(text)):
        texts += logos  # Where no order is typed, even a small picture may be the order.
    text = "\n".join(texts) + "\n"
    subject = tidy(message.get("Subject", ""))
    if _gives_an_order(subject) and subject not in text:
        text = f"{SUBJECT.format(text=subject)}\n{text}"
    if text.strip() or not forwarded:
        senders = (value for name, value in message.raw_items() if name.lower() == "from")
        address, sender = address_and_name(with_letters(", ".join(senders)[:LONGEST_HEADER]))
        yield Mail(source, text, address, sender, subject, _sent_at(message))
    for number, inner in enumerate(forwarded, 1):
        yield from _mails_in(inner, f"{source}#{number}")


def _payload(part: MailPart) -> bytes:
    data = part.get_payload(decode=True)
    return data if isinstance(data, bytes) else b""


def _attached_mail(data: bytes, limits: MailLimits) -> MailPart:
    if is_outlook_message(data):
        from model.inbox.outlook_message import as_ordinary_mail

        data = as_ordinary_mail(data, limits)
    limits.count("parts")
    return limits.parse(data)


def _attached_document(data: bytes, name: str, limits: MailLimits) -> list[str]:
    limits.documents += 1
    if limits.documents > _MOST_DOCUMENTS:
        return [_unread(name, _("too many documents in one mail: the limit is 5"))]
    try:
        document = read_document(data, LARGEST_ORDER, limits.document_time)
    except UnreadableDocument as why:
        return [_unread(name, why)]
    # A document may take half of what an order may have, so that the mail itself is still read.
    if len(document.text.encode("utf-8", "replace")) > LARGEST_ORDER // 2:
        return [_unread(name, too_costly(_("100 kB of text")))]
    if document.text.count("\n") > MOST_LINES // 2:
        return [_unread(name, too_costly(_("4,000 lines")))]
    heading = [ATTACHMENT.format(name=name)] if document.text else []
    return heading + document_lines(document, name)


def _sent_at(message: MailPart) -> datetime | None:
    try:
        sent = parsedate_to_datetime(message.get("Date", ""))
        return sent.replace(tzinfo=sent.tzinfo or UTC).astimezone(UTC)
    except (OverflowError, ValueError, IndexError):
        return None


def _gives_an_order(subject: str) -> bool:
    """Tells a subject such as `Bid: 3 500` or `Only a draft` from a mere title such as `Training for round 3`."""
    keyword = keyword_at(subject)
    is_business = keyword is not None and keyword.key in KEY_OF_SECTION.values()
    has_value = is_business and is_instruction(subject) and not re.search(r"(?i)\b(runde|round)\b", subject)
    return has_value or ((is_request(subject) or limits_an_order(subject)) and not is_reply(subject))


def _is_text(part: MailPart, file_name: str) -> bool:
    content_type = part.get_content_type()
    if content_type in ("text/plain", "text/html") or file_name.lower().endswith((".txt", ".text")):
        return True
    # A mail program gives this type to a file whose ending it does not know.
    data = part.get_content() if content_type == "application/octet-stream" else None
    if not isinstance(data, bytes) or len(data) > LARGEST_ORDER or data.startswith(BINARY_SIGNATURES):
        return False
    text = _decoded(part)
    return not _CONTROL_CHARACTER.search(text) and any(map(is_instruction, split_lines(text)))


def _content_parts(part: MailPart) -> Iterator[MailPart]:
    """Yields the texts and attachments. Of alternative versions of a text, only one is taken."""
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
        return
    children = [list(_content_parts(child)) for child in part.iter_parts() if isinstance(child, MailPart)]
    if part.get_content_subtype() == "alternative":
        # The plain text comes first and is preferred. The HTML is taken if it shows more of the order,
        # or if the plain text only tells the reader to view the HTML.
        plain = [part for parts in children[:1] for part in parts if part.get_content_type() == "text/plain"]
        richer = [parts for parts in children if any(_shows_more(part, plain) for part in parts)]
        with_text = next((parts for parts in children if any(map(_has_own_text, parts))), None)
        children = richer[:1] or ([with_text] if with_text else children[:1])
    for parts in children:
        yield from parts


def _shows_more(part: MailPart, plain_parts: list[MailPart]) -> bool:
    """Whether this is HTML with a strike-out, a table or line breaks that the plain text has lost."""
    if part.get_content_type() != "text/html":
        return False
    if strikes_out(_decoded(part)):
        return True
    plain = "\n".join(map(_plain_text, plain_parts))
    plain_lines = [line for line in split_lines(plain) if line.strip()]
    if len(plain_lines) > 5 and not (_GLUED_KEYWORD.search(plain) or any(map(keyword_at, plain_lines))):
        return False  # Reading the HTML of every newsletter would be slow.
    lines = [line for line in split_lines(_plain_text(part))[:500] if _squeezed(line)]
    if any(keyword_at(line.partition("\t")[0].rstrip(":") + ":") for line in lines if "\t" in line):
        return True
    joined = "\n".join(map(_squeezed, plain_lines))
    return any(above[-20:] + below[:20] in joined for above, below in pairwise(map(_squeezed, lines)))


def _squeezed(line: str) -> str:
    return "".join(line.lstrip("> ").split())


def _has_own_text(part: MailPart) -> bool:
    if part.get_content_maintype() != "text":
        return False
    text = _plain_text(part).strip()
    return bool(text) and not (len(text) < 300 and "html" in text.lower())


def _decoded(part: MailPart) -> str:
    if part.decoded is None:
        part.limits.count("texts")
        text = decode_declared(_payload(part), part.get_content_charset(""))
        part.decoded = part.limits.counted_html(text) if part.get_content_type() == "text/html" else text
    return part.decoded


def _plain_text(part: MailPart) -> str:
    if part.plain_text is None:
        is_html = part.get_content_type() == "text/html"
        part.plain_text = html_to_text(_decoded(part), LARGEST_ORDER) if is_html else _typed_text(part)
    return part.plain_text


def _typed_text(part: MailPart) -> str:
    if len(_payload(part)) > _MOST_TEXT_BYTES:
        raise order_too_long()
    text = _decoded(part)
    if str(part.get_param("format", "")).lower() == "flowed":
        return _unflow(text, str(part.get_param("delsp", "")).lower() == "yes")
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
