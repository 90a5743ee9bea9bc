"""What happened to players and clubs, in words: for the screens, the report, club sheets and histories."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from sqlmodel import Session

from model import tables as t
from model.clubs import club_names
from model.league import query
from model.life.causes import Cause
from model.life.lines import Line, player_lines, round_lines
from model.life.wording import line_text
from resources.i18n import _, later


class Topic(StrEnum):
    RESULTS = "results"
    ORDERS = "orders"
    DISCIPLINE = "discipline"
    INJURIES = "injuries"
    TALENTS = "talents"
    TRAINING = "training"
    TRANSFERS = "transfers"
    MONEY = "money"
    SEASON = "season"
    CORRECTIONS = "corrections"


_TOPICS = {
    Topic.RESULTS: (later("Results"), ()),
    Topic.ORDERS: (later("Orders"), (Cause.NMR, Cause.REFUSED)),
    Topic.DISCIPLINE: (
        later("Cards and bans"),
        (Cause.SERVED, Cause.CARD, Cause.BAN, Cause.TESTED, Cause.DOPING),
    ),
    Topic.INJURIES: (later("Injuries"), (Cause.HEALING, Cause.INJURY)),
    Topic.TALENTS: (later("Talents and new rows"), (Cause.DISCOVERED, Cause.PLAYED_IN, Cause.QUALIFIED)),
    Topic.TRAINING: (later("Training"), (Cause.TRAINING, Cause.LAPSED, Cause.BASIC_WP, Cause.RESULTS)),
    Topic.TRANSFERS: (
        later("Transfers"),
        (Cause.SALE, Cause.LISTED, Cause.AUCTION, Cause.OUTBID, Cause.UNSOLD, Cause.TRANSFER),
    ),
    Topic.MONEY: (
        later("Money and popularity"),
        (Cause.FAIR_PLAY, Cause.INTEREST, Cause.INCOME, Cause.ENTERED, Cause.HAND),
    ),
    Topic.SEASON: (
        later("End of season"),
        (Cause.AGEING, Cause.RETIRED, Cause.PROMOTED, Cause.RELEGATED, Cause.JOINED, Cause.LEFT),
    ),
    Topic.CORRECTIONS: (later("Corrections"), (Cause.KEPT,)),
}
_TOPIC_OF: dict[str, Topic] = {
    cause: topic for topic, (_title, causes) in _TOPICS.items() for cause in causes
}
# Levels, rows, money and what a manager ordered in vain are his secret.
_SECRET = {Cause.REFUSED, Cause.OUTBID, Cause.TRAINING, Cause.QUALIFIED, Cause.AGEING, Cause.KEPT}
_ROUTINE = {
    Cause.SERVED, Cause.HEALING, Cause.CARD, Cause.TESTED, Cause.BASIC_WP, Cause.RESULTS, Cause.INCOME,
    Cause.INTEREST, Cause.AGEING,
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Change:
    club_id: int | None  # none for a player of the GM's who found no club
    topic: Topic
    cause: str
    player_id: int | None
    player: str
    fixture_id: int | None
    text: str  # without the player's name
    public: bool  # else for the club's own sheet only
    routine: bool  # happens every round, and is no news
    note: str = ""  # the GM's own, for him alone


def topic_title(topic: Topic) -> str:
    return _(_TOPICS[topic][0])


def worded(db: Session, lines: Iterable[Line]) -> list[Change]:
    clubs = club_names(db)
    changes = []
    for line in lines:
        topic = _TOPIC_OF.get(line.cause, Topic.RESULTS)
        public = line.cause == Cause.FAIR_PLAY if line.account else line.cause not in _SECRET
        about = (line.club_id, topic, line.cause, line.player_id, line.player, line.fixture_id)
        changes.append(Change(*about, line_text(line, clubs), public, line.cause in _ROUTINE, line.note))
    return changes


@query
def round_changes(db: Session, round_id: int, *, closing_only: bool = False) -> list[Change]:
    """By topic. A season's last round also has what its end brought."""
    changes = worded(db, round_lines(db, round_id, closing_only=closing_only))
    return sorted(changes, key=lambda change: list(Topic).index(change.topic))


@query
def player_changes(db: Session, player_id: int) -> list[tuple[int, Change]]:
    """Oldest first, each with the id of its round."""
    lines = player_lines(db, t.PlayerEvent.player_id == player_id)
    return [(line.round_id, change) for line, change in zip(lines, worded(db, lines), strict=True)]
