"""Reads the notice with which a mail server returns a mail (RFC 3464, or plain text)."""

import email
import re
from datetime import datetime

from model.mail_log.bounces import Bounce
from model.names import fold, tidy
from reports.mail.headers import ADDRESS, MESSAGE_ID, MailHeaders

_MOST_TEXT = 100_000  # bytes
_MOST_IDS = 100
_DELAYED = re.compile(r"(?i)delay|warning|verzöger|warnung")
_REASON = re.compile(r"(?im)^diagnostic-code:(?: *smtp;)?(.*(?:\n[ \t].*)*)")
# qmail puts the code after the reason, and other servers put it first.
_SERVERS_ANSWER = re.compile(r"(?m)(^.{0,200}\(#5\.\d\.\d+\)|\b5\d\d[ -].*|\b5\.\d\.\d+.*)")


def _searchable(data: bytes) -> str:
    """The body as it was sent, followed by its encoded text parts in decoded form."""
    start = data[:_MOST_TEXT].replace(b"\r\n", b"\n")
    parts = [start.partition(b"\n\n")[2]]
    try:
        for part in email.message_from_bytes(start).walk():
            if part.get_content_maintype() == "text" and isinstance(
                text := part.get_payload(decode=True), bytes
            ):
                parts.append(text)
    except RecursionError:
        pass
    return b"\n".join(parts).decode(errors="replace")


def read_bounce(headers: MailHeaders, data: bytes, tag: str, arrived: datetime) -> Bounce | None:
    """Return None for a notice that only reports a delay or a success."""
    text = _searchable(data)
    actions = {each.lower() for each in re.findall(r"(?im)^action: *(\w+)", text)}
    if "failed" not in actions if actions else _DELAYED.search(headers.subject):
        return None
    returned = re.findall(r"(?im)^message-id:\s{0,9}(<.*>)", text)
    ids = [*MESSAGE_ID.findall(" ".join(returned)), *headers.answered_ids[-1:]]
    subjects = re.findall(r"(?im)^subject:.*(?:\n[ \t].*)*", text)[:_MOST_IDS]
    has_tag = any(fold(tag) in fold(MailHeaders.read(each.encode()).subject) for each in subjects)
    # A draft gets its id from the GM's mail program. Any other mail with an id that is not ours was private.
    may_be_ours = has_tag or not (returned or subjects)
    failed = " ".join([headers["x-failed-recipients"], *re.findall(r"(?im)^\w+-recipient:.*", text)])
    addresses = ADDRESS.findall((failed.strip() or text).lower())
    found = _REASON.search(text) or _SERVERS_ANSWER.search(text)
    reason = tidy(found[1] if found else headers.subject)[:300]
    return Bounce(ids[:_MOST_IDS], addresses, may_be_ours, reason, arrived)
