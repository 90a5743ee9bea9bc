"""The inbox's list: a row for each message, and one for each club that has sent none."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from gui.widgets.labels import Badge
from gui.widgets.theme import Tone
from model.inbox.messages import MessageState
from model.inbox.overview import ClubOrders, MessageLine, OrderStatus, Overview
from model.inbox.text import moment_text
from resources.i18n import N_, _, plural

_STATES: dict[MessageState, tuple[str, Tone]] = {
    MessageState.HELD: (N_("order|decide"), "warning"),
    MessageState.ASKED: (N_("order|asked"), "info"),
    MessageState.READ: (N_("order|read"), "good"),
    MessageState.KEPT: (N_("order|kept"), "info"),
    MessageState.DISCARDED: (N_("set aside"), "muted"),
}


@dataclass(frozen=True)
class InboxEntry:
    club: ClubOrders | None
    message: MessageLine | None
    place: int = 0  # This is the message's index among the club's messages.

    @property
    def id(self) -> tuple[str, int]:
        return (
            ("message", self.message.id) if self.message else ("club", self.club.club_id if self.club else 0)
        )

    @property
    def name(self) -> str:
        if self.club is None:
            return f"? {self.message.title}" if self.message else ""
        return f"{self.club.name} ({self.place + 1})" if self.place > 0 else self.club.name

    @property
    def tip(self) -> str:
        return (
            f"{self.name}\n{moment_text(self.message.at)} · {self.message.title}"
            if self.message
            else self.name
        )

    @property
    def needs_gm(self) -> bool:
        return self.message is not None and self.message.state.needs_gm

    @property
    def is_missing(self) -> bool:
        return self.club is not None and self.club.status == OrderStatus.MISSING

    @property
    def stripe(self) -> Tone | None:
        return self.badge.tone if self.needs_gm else None

    @cached_property
    def badge(self) -> Badge:
        if self.message is None:
            if self.club and self.club.standing:
                return Badge(_("Standing order"), "muted" if self.is_missing else "good", self.club.standing)
            if self.is_missing:
                return Badge(_("order|missing"), "muted")
            is_in = self.club is not None and self.club.status == OrderStatus.SENT
            return Badge(_("order|entered"), "good") if is_in else Badge(_("no match"), "muted")
        if self.message.state == MessageState.READ and self.message.is_empty:
            return Badge(_("order|no order"), "muted")
        if self.message.state == MessageState.READ and self.club and self.club.lacks_lineup:
            return Badge(_("no line-up"), "info")
        if self.message.state == MessageState.FAULTS:
            return Badge(plural("{n} fault", "{n} faults", self.message.faults), "danger")
        text, tone = _STATES[self.message.state]
        return Badge(_(text), tone)


def entries_of(overview: Overview) -> list[InboxEntry]:
    entries = [InboxEntry(None, message) for message in overview.without_club]
    for club in overview.clubs:
        entries += [InboxEntry(club, message, place) for place, message in enumerate(club.messages)]
        if not club.messages or club.status == OrderStatus.MISSING:
            entries.append(InboxEntry(club, None))
    return entries


def summary(overview: Overview) -> str:
    owing = [club for club in overview.clubs if club.status != OrderStatus.FREE]
    missing, waiting = len(overview.with_status(OrderStatus.MISSING)), len(overview.open_messages)
    parts = [overview.round.title, _("{n} of {all} clubs have sent", n=len(owing) - missing, all=len(owing))]
    if waiting:
        parts.append(plural("{n} order needs you", "{n} orders need you", waiting))
    if overview.round.deadline:
        parts.append(
            _("due {deadline}", deadline=moment_text(datetime.fromisoformat(overview.round.deadline)))
        )
    return " · ".join(parts)
