"""Turns Outlook's .msg file into an ordinary mail, with python-oxmsg."""

import io
import re
from email.message import EmailMessage
from email.utils import format_datetime

from olefile import OleFileIO  # type: ignore[import-untyped]
from oxmsg import Message
from oxmsg.domain import constants

from model.errors import Refusal
from model.inbox.mail_parts import MOST_PARTS, MailLimits
from model.inbox.time_limit import OutOfTime
from model.names import tidy
from model.orders.parser.lines import UNREAD_ATTACHMENT
from resources.i18n import _

# Compressed RTF begins with this text in its window of 4096 bytes ([MS-OXRTFCP] 2.1.2.1).
_RTF_WINDOW = (
    rb"{\rtf1\ansi\mac\deff0\deftab720{\fonttbl;}{\f0\fnil \froman \fswiss \fmodern \fscript \fdecor MS Sans Serif"
    rb"SymbolArialTimes New RomanCourier{\colortbl\red0\green0\blue0"
    + b"\r\n"
    + rb"\par \pard\plain\f0\fs20\b\i\u\tab\tx"
)
_MOST_RTF = 2_000_000  # bytes
_RTF_STRIKES = re.compile(rb"\\strike(?!d?0)|line-through|<(?:s|del|strike)>")


def as_ordinary_mail(data: bytes, limits: MailLimits) -> bytes:
    try:
        with limits.document_time.running():
            message = _loaded(data)
        return _converted(message)
    except OutOfTime:
        raise Refusal(
            _("Reading this mail takes more than 2 seconds, which is the limit. Save it as .eml.")
        ) from None
    except Exception as error:  # The libraries raise errors of many kinds on damaged files.
        raise Refusal(_("This mail is damaged. Paste its text instead.")) from error


def _loaded(data: bytes) -> Message:
    with OleFileIO(io.BytesIO(data)) as file:
        # Streams that share their sectors would take far more memory than the file has bytes.
        if sum(map(file.get_size, file.listdir())) > len(data):
            raise ValueError("overlapping streams")
    return Message.load(io.BytesIO(data))


def _converted(message: Message) -> bytes:
    mail = EmailMessage()
    mail["Subject"] = tidy(message.subject)[:2000]
    if message.sent_date:
        mail["Date"] = format_datetime(message.sent_date)
    body, html = message.body or "", message.html_body
    rtf = message.properties.binary_prop_value(constants.PID_RTF_COMPRESSED)
    if not html and rtf and _RTF_STRIKES.search(_unpacked_rtf(rtf)):
        # The plain text does not show what is struck out, so none of it may count unseen.
        body = UNREAD_ATTACHMENT.format(name=_("Outlook's text with struck-out words"))
    mail.set_content(body, cte="base64")
    if html:
        mail.add_alternative(html, subtype="html", cte="base64")
    for attachment in message.attachments[: MOST_PARTS + 1]:  # The parser then refuses the mail.
        name = attachment.file_name or attachment.properties.str_prop_value(constants.PID_DISPLAY_NAME)
        is_picture = (attachment.mime_type or "").startswith("image/")
        kind = ("image", "unknown") if is_picture else ("application", "octet-stream")
        mail.add_attachment(attachment.file_bytes or b"", *kind, filename=tidy(name or "?")[:200])
    return f"From: {_sender(message)}\n".encode() + bytes(mail)


def _sender(message: Message) -> str:
    """Within a company, the sender's address is a path in Exchange, and the real one stands beside it."""
    sender = message.sender or ""
    if "@" not in sender and (
        address := message.properties.str_prop_value(constants.PID_SENDER_SMTP_ADDRESS)
    ):
        sender = f"{sender.partition('<')[0]}<{address}>"
    return tidy(sender)


def _unpacked_rtf(data: bytes) -> bytes:
    if data[8:12] != b"LZFu":
        return data
    text, at = bytearray(bytes(4096) + _RTF_WINDOW), 16
    while at < len(data) and len(text) < _MOST_RTF:
        flags, at = data[at], at + 1
        for bit in range(8):
            if not flags >> bit & 1:
                text += data[at : at + 1]
                at += 1
                continue
            offset, length = divmod(int.from_bytes(data[at : at + 2]), 16)
            at += 2
            if not (back := (len(text) - offset) % 4096):
                return bytes(text)
            for _byte in range(length + 2):
                text.append(text[-back])
    return bytes(text)
