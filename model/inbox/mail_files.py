"""Unpacks what the GM drops on the inbox: text files, mails, mailboxes and folders of them."""

import codecs
import email
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from email.errors import MessageError
from email.header import Header, decode_header
from email.message import Message
from email.utils import collapse_rfc2231_value, parseaddr, parsedate_to_datetime
from pathlib import Path

from model.errors import Refusal
from model.inbox.html_to_text import html_to_text, strikes_out
from model.names import tidy
from model.orders.keywords import keyword_at
from model.orders.parser.club_and_round import is_instruction, is_reply
from model.orders.parser.lines import ATTACHMENT, SUBJECT, UNREAD_ATTACHMENT, split_lines
from model.orders.parser.small_talk import is_request
from model.orders.sections import BUSINESS
from model.text_files import decode_text
from resources.i18n import _

LARGEST_MAIL = 25_000_000  # bytes
LARGEST_ORDER = 200_000  # bytes of text, as UTF-8

# Beyond these the text cannot be within its limit, so the slow parsing is spared. Attachments are wrapped
# at 60 columns or more, and UTF-32 has four bytes to a letter.
_MOST_LINES = LARGEST_MAIL // 60 + LARGEST_ORDER
_MOST_TEXT_BYTES = 4 * LARGEST_ORDER + 4
_LARGEST_LOGO = 30_000  # bytes as sent

_MBOX_SEPARATOR = re.compile(rb"From \S+ .*\d\d:\d\d")
_HEADER = re.compile(rb"(?im)^(from|to|date|subject|received|mime-version|content-type|message-id):")
_END_OF_HEADERS = re.compile(rb"\r?\n[ \t]*\r?\n")
_NOT_TEXT = (b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"SQLite f")
_DECORATIVE = re.compile(r".*(signature|vcard|pgp-keys)")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


@dataclass(frozen=True, slots=True)
class Mail:
    source: str  # where it came from, for messages
    text: str
    address: str = ""
    sender: str = ""
    subject: str = ""
    sent: datetime | None = None  # in UTC


@dataclass(frozen=True, slots=True)
class Delivery:
    mails: tuple[Mail, ...] = ()
    refused: tuple[str, ...] = ()  # a sentence for each file or mail that could not be read


def unpack_files(paths: Iterable[Path]) -> Delivery:
    """One bad file does not keep the others out."""
    found: list[Mail | str] = []
    for path in paths:
        try:
            files = _files_in(path) if path.is_dir() else [path]
        except OSError as error:
            found.append(f"{path}: {error.strerror}")
            continue
        if not files:
            found.append(f"{path}: " + _("This folder holds no orders."))
        for file in files:
            try:
                found += _unpack_file(file)
            except OSError as error:
                found.append(f"{file}: " + _("The file cannot be read: {reason}.", reason=error.strerror))
    mails = tuple(item for item in found if isinstance(item, Mail))
    return Delivery(mails, tuple(item for item in found if isinstance(item, str)))


def unpack_text(text: str, source: str) -> Delivery:
    """Pasted text, which may be the source of a mail."""
    found = _unpack(text.encode("utf-8", "replace"), source)
    return Delivery(
        tuple(m for m in found if isinstance(m, Mail)), tuple(m for m in found if isinstance(m, str))
    )


def _files_in(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file() and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def _unpack_file(path: Path) -> list[Mail | str]:
    with path.open("rb") as file:
        start = file.read(300).removeprefix(codecs.BOM_UTF8)
        if not _MBOX_SEPARATOR.match(start) and not (path.suffix == ".mbox" and start.startswith(b"From ")):
            return _unpack(start + file.read(LARGEST_MAIL), str(path))
        lines = iter(lambda: file.readline(1 << 20), b"")
        first = (start + next(lines, b"")).splitlines(keepends=True)
        mails = enumerate(_mailbox(line for part in (first, lines) for line in part), 1)
        return [found for number, data in mails for found in _unpack(data, f"{path}#{number}", is_mail=True)]


def _mailbox(lines: Iterable[bytes]) -> Iterator[bytes]:
    """One mail at a time, so a mailbox may be of any size. A mail over the limit is cut just beyond it."""
    mail: bytearray | None = None
    for line in lines:
        if mail is None or _MBOX_SEPARATOR.match(line):
            if mail:
                yield bytes(mail)
            mail = bytearray()
        elif len(mail) <= LARGEST_MAIL:
            mail += line[1:] if re.match(rb">+From ", line) else line
    if mail:
        yield bytes(mail)


def _unpack(data: bytes, source: str, is_mail: bool = False) -> list[Mail | str]:
    try:
        if len(data) > LARGEST_MAIL:
            raise Refusal(_("This is larger than 25 MB, the limit for a mail."))
        if data.startswith(_NOT_TEXT):
            raise Refusal(_("This is neither text nor a mail. Save the order as .txt or .eml."))
        if data.count(b"\n") > _MOST_LINES:
            raise Refusal(_too_long())
        if b"\0" in data[:200]:
            data = decode_text(data).encode("utf-8", "replace")
        if b"\n" not in data:
            data = data.replace(b"\r", b"\n")
        mails = _read_mail(data.lstrip(), source) if is_mail or _is_mail(data) else [_read_text(data, source)]
    except Refusal as refusal:
        return [f"{source}: {reason}" for reason in refusal.reasons]
    return [_checked(mail) for mail in mails]


def _too_long() -> str:
    return _("The text is longer than 200 kB, the limit for an order.")


def _checked(mail: Mail) -> Mail | str:
    text = mail.text.encode("utf-8", "replace")
    if len(text) > LARGEST_ORDER:
        return f"{mail.source}: {_too_long()}"
    if not mail.text.strip():
        return f"{mail.source}: " + _("There is no text in it.")
    return replace(mail, text=text.decode().replace("\0", ""))


def _is_mail(data: bytes) -> bool:
    """Headers, a blank line and a body. Headers typed right above an order leave it a plain text."""
    head = _END_OF_HEADERS.split(data[:100_000].lstrip(), maxsplit=1)[0]
    is_block = all(re.match(rb"[!-9;-~]+:|[ \t]", line) for line in head.splitlines())
    has_order = re.search(rb"(?im)^(club|verein|round|runde|[tavms]):", head)
    return is_block and not has_order and len({name.lower() for name in _HEADER.findall(head)}) >= 2


def _read_text(data: bytes, source: str) -> Mail:
    text = decode_text(data)
    is_html = re.match(r"\s*<(!doctype html|html|body|div|p)\b", text[:200], re.IGNORECASE)
    return Mail(source, html_to_text(text, LARGEST_ORDER) if is_html else text)


def _read_mail(data: bytes, source: str) -> list[Mail]:
    try:
        return list(_mails_in(email.message_from_bytes(_END_OF_HEADERS.sub(b"\n\n", data, count=1)), source))
    except (RecursionError, MessageError, ValueError, LookupError) as error:
        raise Refusal(_("This mail is damaged. Paste its text instead.")) from error


def _mails_in(message: Message, source: str) -> Iterator[Mail]:
    """The mail itself, and those that were forwarded as its attachments."""
    texts: list[str] = []
    forwarded: list[Message] = []
    for part in _leaves(message):
        name = tidy(_header_text(part.get_filename() or ""))
        kind = part.get_content_type()
        if kind == "message/rfc822":
            forwarded += [inner for inner in part.get_payload() if isinstance(inner, Message)]
        elif (
            kind in ("text/plain", "text/html") or name.lower().endswith((".txt", ".text")) or _is_text(part)
        ):
            texts += [ATTACHMENT.format(name=name)] if name and texts else []
            texts.append(_part_text(part).rstrip("\r\n"))
        elif not _is_decorative(part):
            texts.append(UNREAD_ATTACHMENT.format(name=name or kind))
    text = "\n".join(texts) + "\n"
    subject = tidy(_header_text(message.get("Subject", "")))
    if _gives_an_order(subject) and subject not in text:
        text = f"{SUBJECT.format(text=subject)}\n{text}"
    if text.strip() or not forwarded:
        sender, address = parseaddr(_raw_text(message.get("From", "")))
        yield Mail(source, text, tidy(address).lower(), tidy(_header_text(sender)), subject, _date(message))
    for number, inner in enumerate(forwarded, 1):
        yield from _mails_in(inner, f"{source}#{number}")


def _gives_an_order(subject: str) -> bool:
    """`Bid: 3 500` does, and `Training for round 3` does not."""
    keyword = keyword_at(subject)
    is_business = keyword is not None and keyword.key in BUSINESS.values()
    has_value = is_business and is_instruction(subject) and not re.search(r"(?i)\b(runde|round)\b", subject)
    return has_value or (is_request(subject) and not is_reply(subject))


def _is_text(part: Message) -> bool:
    """A file whose ending the sender's mail program did not know."""
    data = part.get_payload(decode=True) if part.get_content_type() == "application/octet-stream" else None
    if not isinstance(data, bytes) or len(data) > LARGEST_ORDER or data.startswith(_NOT_TEXT):
        return False
    text = decode_text(data)
    return not _CONTROL.search(text) and any(map(is_instruction, split_lines(text)))


def _is_decorative(part: Message) -> bool:
    """A logo is; a large picture that no text embeds may be a photo of the order."""
    if part.get_content_maintype() == "image":
        is_embedded = "Content-ID" in part and part.get_content_disposition() != "attachment"
        return is_embedded or len(str(part.get_payload())) <= _LARGEST_LOGO
    return bool(_DECORATIVE.match(part.get_content_type()))


def _leaves(part: Message) -> Iterator[Message]:
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
        return
    inner = [list(_leaves(child)) for child in part.get_payload() if isinstance(child, Message)]
    if part.get_content_subtype() == "alternative":
        # The plain text, unless it is only a stub that points to the HTML, or hides what is struck out there.
        struck = [leaves for leaves in inner if any(map(_strikes_out, leaves))]
        inner = (struck or [leaves for leaves in inner if any(map(_has_substance, leaves))] or inner)[:1]
    for leaves in inner:
        yield from leaves


def _strikes_out(part: Message) -> bool:
    return part.get_content_type() == "text/html" and strikes_out(_decoded_part(part))


def _has_substance(part: Message) -> bool:
    if part.get_content_maintype() != "text":
        return False
    text = _part_text(part).strip()
    return bool(text) and not (len(text) < 300 and "html" in text.lower())


def _decode(data: bytes, charset: str | None) -> str:
    """Mails that claim ASCII or Latin-1 are often something else, so those are found out from the bytes."""
    with suppress(LookupError, ValueError):
        if charset and codecs.lookup(charset).name not in ("ascii", "iso8859-1", "cp1252", "utf-16"):
            return data.decode(charset).removeprefix("\ufeff")
    return decode_text(data)


def _decoded_part(part: Message) -> str:
    # The library would not know an encoding with a space after it.
    if encoding := part.get("Content-Transfer-Encoding"):
        part.replace_header("Content-Transfer-Encoding", str(encoding).strip())
    data = part.get_payload(decode=True)
    if not isinstance(data, bytes):
        return ""
    if len(data) > _MOST_TEXT_BYTES and part.get_content_type() != "text/html":
        raise Refusal(_too_long())
    return _decode(data, part.get_content_charset())


def _part_text(part: Message) -> str:
    text = _decoded_part(part)
    if part.get_content_type() == "text/html":
        return html_to_text(text, LARGEST_ORDER)
    if collapse_rfc2231_value(part.get_param("format") or "").lower() == "flowed":
        return _unflow(text, collapse_rfc2231_value(part.get_param("delsp") or "").lower() == "yes")
    return text


def _unflow(text: str, delete_space: bool) -> str:
    """Join the lines that the mail program wrapped (RFC 3676)."""
    lines: list[list[str]] = []
    open_depth = None
    for line in split_lines(text):
        words = line.lstrip(">")
        depth = len(line) - len(words)
        words = words.removeprefix(" ")
        if depth != open_depth or words == "-- ":
            lines.append(["> " * depth])
        # A short line ends in a space by accident.
        flows = words.endswith(" ") and len(line) > 40
        lines[-1].append(words[:-1] if flows and delete_space else words)
        open_depth = depth if flows else None
    return "\n".join("".join(parts) for parts in lines)


def _raw_text(value: str | Header) -> str:
    """A header with raw 8-bit letters in it comes as an object."""
    return _header_text(value) if isinstance(value, Header) else value


def _header_text(value: str | Header) -> str:
    try:
        chunks = decode_header(value)
    except MessageError:
        return str(value)
    return "".join(text if isinstance(text, str) else _decode(text, charset) for text, charset in chunks)


def _date(message: Message) -> datetime | None:
    try:
        sent = parsedate_to_datetime(str(message.get("Date", "")))
        return (sent if sent.tzinfo else sent.replace(tzinfo=UTC)).astimezone(UTC)
    except (ValueError, OverflowError):
        return None
