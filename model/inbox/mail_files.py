"""Unpacks what the GM drops on the inbox: text files, documents, mails, mailboxes and folders of them."""

import codecs
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from model.errors import Refusal
from model.files import decode_text, reason_of
from model.inbox.charsets import decode_declared, ungarble
from model.inbox.documents.open import is_document, read_document
from model.inbox.documents.values import UnreadableDocument
from model.inbox.html_to_text import html_to_text
from model.inbox.mail_message import (
    BINARY_SIGNATURES,
    LARGEST_ORDER,
    MOST_LINES,
    document_lines,
    is_our_page,
    is_outlook_message,
    looks_like_mail,
    order_too_long,
    read_mail,
)
from model.inbox.mail_message import Mail as Mail
from model.inbox.mail_parts import MailLimits
from model.inbox.mailboxes import is_deleted, is_index, is_mailbox, mail_in_emlx, mails_in_mailbox
from model.orders.parser.lines import split_lines
from resources.i18n import _

LARGEST_MAIL = 25_000_000  # bytes


@dataclass(frozen=True, slots=True)
class UnpackedMails:
    mails: tuple[Mail, ...] = ()
    refused: tuple[str, ...] = ()  # a sentence for each file or mail that could not be read


def unpack_files(paths: Iterable[Path]) -> UnpackedMails:
    """A file that cannot be read is reported, and the other files are still read."""
    found: list[Mail | str] = []
    for path in paths:
        try:
            files = _files_in(path) if path.is_dir() else [path]
        except OSError as error:
            found.append(f"{path}: {reason_of(error)}")
            continue
        if not files:
            found.append(f"{path}: " + _("This folder holds no orders."))
        for file in files:
            try:
                found += _unpack_file(file)
            except OSError as error:
                found.append(f"{file}: " + _("The file cannot be read: {reason}.", reason=reason_of(error)))
    return _as_unpacked(found)


def unpack_text(text: str, source: str) -> UnpackedMails:
    """Reads pasted text, which may be an order or the source of a whole mail."""
    return _as_unpacked(_unpack(text.encode("utf-8", "replace"), source))


def unpack_mail(data: bytes, source: str) -> UnpackedMails:
    """Reads one mail as a server hands it over."""
    return _as_unpacked(_unpack(data, source, is_mail=True))


def _as_unpacked(found: Sequence[Mail | str]) -> UnpackedMails:
    mails = tuple(item for item in found if isinstance(item, Mail))
    return UnpackedMails(mails, tuple(item for item in found if isinstance(item, str)))


def _files_in(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and not is_index(path)
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    )


def _unpack_file(path: Path) -> list[Mail | str]:
    with path.open("rb") as file:
        data = file.read(LARGEST_MAIL + 1)
    if len(data) <= LARGEST_MAIL and (mail := mail_in_emlx(data)):
        return _unpack(mail, str(path), is_mail=True)
    if not is_mailbox(path, data[:300]):
        return _unpack(data, str(path))
    return [
        found
        for number, mail in enumerate(mails_in_mailbox(path, LARGEST_MAIL + 1), 1)
        if not is_deleted(mail)
        for found in _unpack(mail, f"{path}#{number}", is_mail=True)
    ] or [f"{path}: " + _("Every mail in this mailbox was deleted.")]


def _unpack(data: bytes, source: str, is_mail: bool = False) -> list[Mail | str]:
    """Returns the mails in the data, and a sentence in place of each one that is refused."""
    if not data or data.isspace():
        return [_mail_or_reason(Mail(source, ""))]
    limits = MailLimits()
    try:
        if len(data) > LARGEST_MAIL:
            raise Refusal(_("This is larger than 25 MB, the limit for a mail."))
        if is_outlook_message(data):
            from model.inbox.outlook_message import as_ordinary_mail

            data, is_mail = as_ordinary_mail(data, limits), True
        elif is_document(data):
            return [_mail_or_reason(_read_document(data, source, limits))]
        elif data.startswith(BINARY_SIGNATURES):
            raise Refusal(_("This is neither text nor a mail. Save the order as .txt or .eml."))
        if b"\0" in data[:200]:  # An editor saved this as UTF-16, in which headers would not be found.
            data = decode_text(data).encode("utf-8", "replace")
        data = data.removeprefix(codecs.BOM_UTF8)
        if b"\n" not in data:
            data = data.replace(b"\r", b"\n")
        mails = (
            read_mail(data, source, limits)
            if is_mail or looks_like_mail(data)
            else [_read_text(data, source, limits)]
        )
        _refuse_too_much_forwarded(mails)
    except Refusal as refusal:
        return [f"{source}: {reason}" for reason in refusal.reasons]
    return [_mail_or_reason(mail) for mail in mails]


def _refuse_too_much_forwarded(mails: Sequence[Mail]) -> None:
    text = "".join(mail.text for mail in mails) if len(mails) > 1 else ""
    if len(text) > 2 * LARGEST_ORDER or len(split_lines(text)) > MOST_LINES:
        raise Refusal(
            _(
                "The mails attached to this one have more than 400 kB or 8,000 lines, which is the limit. "
                "Save them as files."
            )
        )


def _mail_or_reason(mail: Mail) -> Mail | str:
    text = mail.text.encode("utf-8", "replace")
    if len(text) > LARGEST_ORDER:
        return f"{mail.source}: {order_too_long()}"
    if len(text) > MOST_LINES and len(split_lines(mail.text)) > MOST_LINES:
        return f"{mail.source}: " + _("The text has more than 8,000 lines, which is the limit for an order.")
    if not mail.text.strip():
        return f"{mail.source}: " + _("There is no text in it.")
    return replace(mail, text=ungarble(text.decode().replace("\0", "")))


def _made_here() -> Refusal:
    return Refusal(_("This is a report or a sheet that this program made, and no order."))


def _read_document(data: bytes, source: str, limits: MailLimits) -> Mail:
    try:
        document = read_document(data, LARGEST_ORDER, limits.document_time)
    except UnreadableDocument as why:
        raise Refusal(
            _("This file cannot be read ({why}). Open it, and paste or type the order.", why=why)
        ) from why
    if document.is_ours:
        raise _made_here()
    return Mail(source, "\n".join(document_lines(document, Path(source).name)) + "\n")


def _read_text(data: bytes, source: str, limits: MailLimits) -> Mail:
    if is_our_page(data):
        raise _made_here()
    text = decode_declared(data, "utf-8")
    is_html = re.match(r"\s*<(!doctype html|html|body|div|p)\b", text[:200], re.IGNORECASE)
    return Mail(source, html_to_text(limits.counted_html(text), LARGEST_ORDER) if is_html else text)
