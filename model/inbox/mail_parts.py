"""Parses a mail into its parts, within limits that hold for it and the mails that it forwards together."""

import email.policy
import re
from collections import Counter
from email.message import EmailMessage
from email.parser import BytesFeedParser
from typing import Any, Self

from model.errors import Refusal
from model.files import decode_text
from model.inbox.time_limit import TimeLimit
from resources.i18n import N_, _

LONGEST_HEADER = 2000  # characters
DOCUMENT_SECONDS = 2
MOST_PARTS = 1000

_DEEPEST = 20
_CHUNK = 16_384  # bytes
_WRAPPED_LENGTH = 60  # Attachments are wrapped at this column or a later one.
_LIMITS = {
    "parts": (MOST_PARTS, N_("This mail has more than 1,000 parts, which is the limit for a mail.")),
    "texts": (300, N_("This mail has more than 300 texts, which is the limit for a mail.")),
    "short lines": (50_000, N_("This mail has more than 50,000 short lines, which is the limit for a mail.")),
    "headers": (20_000, N_("This mail has more than 20,000 headers, which is the limit for a mail.")),
    "header text": (
        50_000,
        N_("This mail has more than 50 kB of subjects and file names, which is the limit for a mail."),
    ),
    "html": (2_000_000, N_("This has more than 2 MB of HTML, which is the limit for a mail.")),
    "words": (
        250_000,
        N_("This has more than 250,000 words and attributes in its HTML, which is the limit."),
    ),
    "tags": (50_000, N_("This has more than 50,000 HTML tags, which is the limit for a mail.")),
}
# The library's parser is slow, and would not change a header such as `text/plain; charset="utf-8"`.
_PLAIN_HEADER = re.compile(r'[\w.+/-]+(?:;\s*[\w-]+=(?:[\w.+-]+|"[\w.+=/:-]+"))*', re.ASCII)
_BETWEEN_ATTRIBUTES = re.compile(r"[\s/\"']+")
_EMBEDDED_FILE = re.compile(r"(?<=;base64,)[A-Za-z0-9+/=\r\n]{1000,}+(?=[\"')])")


class MailPart(EmailMessage):
    limits: "MailLimits"
    depth = 0
    _content_type = ""
    # These two are kept once they have been worked out.
    decoded: str | None = None
    plain_text: str | None = None

    def attach(self, payload: Self) -> None:  # type: ignore[override]
        self.limits.count("parts")
        if self.depth == _DEEPEST:
            raise Refusal(_("This mail has parts within parts more than 20 deep, which is the limit."))
        payload.depth = self.depth + 1
        super().attach(payload)

    def set_raw(self, name: str, value: str) -> None:
        """Cuts a header short, because the library's parser takes quadratic time."""
        self.limits.count("headers")
        super().set_raw(name, value[:LONGEST_HEADER])
        self._content_type = ""

    def get_content_type(self) -> str:
        """This is asked about ten times for each part, and the library works it out anew each time."""
        self._content_type = self._content_type or super().get_content_type()
        return self._content_type


class MailLimits:
    """Counts what is costly in one mail, and refuses the mail at the first limit that it passes."""

    def __init__(self) -> None:
        self.documents = 0
        self.document_time = TimeLimit(DOCUMENT_SECONDS)
        self._used = Counter[str]()
        self._headers: dict[tuple[str, str], Any] = {}  # The library parses a header anew at each look-up.

    def count(self, what: str, amount: int = 1) -> None:
        self._used[what] += amount
        most, reason = _LIMITS[what]
        if self._used[what] > most:
            raise Refusal(_(reason))

    def counted_html(self, html: str) -> str:
        """Returns the HTML without the pictures that are embedded in it, which do not count."""
        html = _EMBEDDED_FILE.sub("", html)
        self.count("html", len(html))
        self.count("tags", html.count("<"))
        self.count("words", len(_BETWEEN_ATTRIBUTES.findall(html)))
        return html

    def parse(self, data: bytes) -> MailPart:
        policy = email.policy.default.clone(header_factory=self._header, message_factory=self._new_part)
        parser = BytesFeedParser(policy=policy)
        for start in range(0, len(data), _CHUNK):
            chunk = data[start : start + _CHUNK]
            self.count("short lines", max(map(chunk.count, b"\r\n")) - len(chunk) // _WRAPPED_LENGTH)
            parser.feed(chunk)
        mail = parser.close()
        assert isinstance(mail, MailPart)
        return mail

    def _new_part(self, policy: Any) -> MailPart:
        part = MailPart(policy)
        part.limits = self
        return part

    def _header(self, name: str, value: str) -> Any:
        if (name, value) not in self._headers:
            self._headers[name, value] = self._parsed_header(name, value.strip())
        return self._headers[name, value]

    def _parsed_header(self, name: str, value: str) -> Any:
        is_plain_subject = name.lower() == "subject" and value.isascii() and "=?" not in value
        if is_plain_subject or name.lower() == "date" or _PLAIN_HEADER.fullmatch(value):
            return value
        self.count(
            "header text", max(len(value), 0 if value.isascii() else 200)
        )  # Guessing a charset is slow.
        value = with_letters(value)
        try:
            return email.policy.default.header_factory(name, value)
        except Exception:  # The parser raises errors of many kinds on malformed headers.
            return value


def with_letters(header: str) -> str:
    """Letters that were sent as raw bytes have no declared charset."""
    return header if header.isascii() else decode_text(header.encode("utf-8", "surrogateescape"))
