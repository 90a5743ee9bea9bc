"""Tells from a mail's headers alone whether it concerns the league, and whether a person wrote it."""

import re
from dataclasses import dataclass
from email.errors import MessageError
from email.header import decode_header, make_header

from model.clubs.codes import clubs_with_code_in
from model.mail_log.marks import LeagueMarks
from model.names import fold, tidy

FETCHED_HEADERS = (
    "From", "To", "Subject", "Date", "Message-ID", "In-Reply-To", "References", "Content-Type", "Return-Path",
    "Auto-Submitted", "Precedence", "List-Id", "X-Autoreply", "X-Autorespond", "X-Failed-Recipients",
)  # fmt: skip
MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>")
ADDRESS = re.compile(r"[^\s<>()\[\],;:\"@]{1,64}@[\w.-]{0,250}\w")

_LONGEST_HEADER = 4000
_LONGEST_THREAD = 10
_FOLD = re.compile(r"\r?\n(?=[ \t])")
_PROGRAMS_ID = re.compile(r"<[0-9a-f]{12}\.[0-9a-f]{12}@")
_DAEMON = re.compile(r"(?i)\b(mailer-daemon|postmaster@|mail delivery (sub)?system)")
_AWAY = re.compile(
    r"(?i)(automatische antwort|automatic reply|auto(matic)?[ -]?(reply|response)|abwesenheitsnotiz"
    r"|out of (the )?office( auto ?reply)?)\s*:"
)


def _decoded(value: str) -> str:
    try:
        return tidy(str(make_header(decode_header(value))) if "=?" in value else value)
    except (MessageError, ValueError, LookupError):
        return tidy(value)


@dataclass(frozen=True, slots=True)
class MailHeaders:
    values: dict[str, str]  # The names are in lower case.

    @classmethod
    def read(cls, data: bytes) -> "MailHeaders":
        """The `email` package is not used here, because it takes several times as long for a large mailbox."""
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
        lines = (line.partition(":") for line in reversed(_FOLD.sub("", text).split("\n")))
        return cls({name.lower(): value.strip()[-_LONGEST_HEADER:] for name, _colon, value in lines})

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "")

    @property
    def address(self) -> str:
        sender = self["from"].lower()
        found = ADDRESS.search(sender, max(0, sender.rfind("<")))
        return tidy(found[0]) if found else ""

    @property
    def subject(self) -> str:
        return _decoded(self["subject"])

    @property
    def own_id(self) -> str:
        found = MESSAGE_ID.search(self["message-id"])
        return found[0] if found else ""

    @property
    def answered_ids(self) -> list[str]:
        """The ids of the mails before this one in its thread. The one that it answers comes last."""
        parent = MESSAGE_ID.findall(self["in-reply-to"])[:1]
        return [each for each in MESSAGE_ID.findall(self["references"]) if each not in parent] + parent

    @property
    def thread(self) -> tuple[str, ...]:
        """The references of a reply to this mail."""
        return (*self.answered_ids, self.own_id)[-_LONGEST_THREAD:] if self.own_id else ()

    @property
    def is_delivery_notice(self) -> bool:
        reports = "delivery-status" in self["content-type"].lower() or self["x-failed-recipients"]
        return bool(reports or _DAEMON.search(self["from"]))

    @property
    def is_auto_reply(self) -> bool:
        """Whether it is an out-of-office reply or a read receipt."""
        return bool(
            self["auto-submitted"].lower().startswith("auto-replied")
            or self["x-autoreply"]
            or self["x-autorespond"]
            or self["precedence"].lower() == "auto_reply"
            or "disposition-notification" in self["content-type"].lower()
            or _AWAY.match(self.subject)
            or (self.is_automatic and self["auto-submitted"] and self.answered_ids)
        )

    @property
    def is_automatic(self) -> bool:
        """Whether a program or a mailing list sent it, so that no program may answer it (RFC 3834)."""
        return bool(
            self["auto-submitted"].lower().partition(";")[0].strip() not in ("", "no")
            or self["precedence"].lower() in ("bulk", "junk", "list")
            or self["list-id"]
            or self["return-path"] == "<>"
        )

    def names_league(self, marks: LeagueMarks) -> bool:
        subject = self.subject
        return (
            ("[" in subject and fold(marks.tag) in fold(subject))
            or bool(clubs_with_code_in(subject, marks.codes))
            or not marks.sent_ids.isdisjoint(self.answered_ids)
        )

    def is_from_gm(self, marks: LeagueMarks) -> bool:
        """Whether the program sent it, or the GM wrote it to somebody else. What he sends to himself may be an
        order of his own club, or one that he forwards.
        """
        if self.own_id in marks.sent_ids:
            return True
        to_himself = not marks.own_addresses.isdisjoint(ADDRESS.findall(self["to"].lower()))
        return self.address in marks.own_addresses and (
            bool(_PROGRAMS_ID.match(self.own_id)) or not to_himself
        )

    def concerns_league(self, marks: LeagueMarks) -> bool:
        address = self.address
        from_manager = address in marks.club_of_address and address not in marks.own_addresses
        return (from_manager or self.names_league(marks)) and not self.is_from_gm(marks)
