"""The inbox's list: a row for each message, and one for each club that has sent none."""

from dataclasses import dataclass
from datetime import datetime

from gui.shell.theme import Tone
from gui.widgets.labels import Badge
from model.orders.messages import State
from model.orders.overview import ClubOrders, MessageLine, Overview, Standing
from model.orders.review import moment_text
from resources.i18n import _, plural


@dataclass(frozen=True, slots=True)
class Entry:
    club: ClubOrders | None
    message: MessageLine | None
    place: int = 0  # among the club's messages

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
        return self.club is not None and self.club.standing == Standing.MISSING

    @property
    def stripe(self) -> Tone | None:
        return self.badge.tone if self.needs_gm else None

    @property
    def badge(self) -> Badge:
        if self.message is None:
            if self.is_missing:
                return Badge(_("order|missing"), "muted")
            is_in = self.club is not None and self.club.standing == Standing.SENT
            return Badge(_("order|entered"), "good") if is_in else Badge(_("no match"), "muted")
        if self.message.state == State.READ and self.club and self.club.lacks_lineup:
            return Badge(_("no line-up"), "info")
        return {
            State.HELD: Badge(_("order|decide"), "warning"),
            State.FAULTS: Badge(plural("{n} fault", "{n} faults", self.message.faults), "danger"),
            State.READ: Badge(_("order|read"), "good"),
            State.KEPT: Badge(_("order|kept"), "info"),
            State.DISCARDED: Badge(_("set aside"), "muted"),
        }[self.message.state]


def entries_of(overview: Overview) -> list[Entry]:
    entries = [Entry(None, message) for message in overview.strays]
    for club in overview.clubs:
        entries += [Entry(club, message, place) for place, message in enumerate(club.messages)]
        if not club.messages or club.standing == Standing.MISSING:
            entries.append(Entry(club, None))
    return entries


def summary(overview: Overview) -> str:
    owing = [club for club in overview.clubs if club.standing != Standing.FREE]
    missing, waiting = len(overview.with_standing(Standing.MISSING)), len(overview.open_messages)
    parts = [overview.round.title, _("{n} of {all} clubs have sent", n=len(owing) - missing, all=len(owing))]
    if waiting:
        parts.append(plural("{n} order needs you", "{n} orders need you", waiting))
    if overview.round.deadline:
        parts.append(
            _("due {deadline}", deadline=moment_text(datetime.fromisoformat(overview.round.deadline)))
        )
    return " · ".join(parts)
