"""What happened to players and clubs, in words: for the screens, the report, club sheets and histories."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from sqlmodel import Session

from model.clubs.causes import Cause
from model.clubs.clubs import club_names
from model.ledger.lines import BookLine, round_lines
from model.ledger.text import line_text
from model.store.league_file import query
from resources.i18n import N_, _


class ChangeTopic(StrEnum):
    RESULTS = "results"
    ORDERS = "orders"
    DISCIPLINE = "discipline"
    INJURIES = "injuries"
    TALENTS = "talents"
    TRAINING = "training"
    TRANSFERS = "transfers"
    MONEY = "money"
    CLUB_LIFE = "club-life"
    SEASON = "season"
    CORRECTIONS = "corrections"


STAFF_CHANGES = (Cause.HIRED, Cause.DISMISSED)
MATCH_AND_STAFF_BOOKINGS = (
    Cause.GATE, Cause.WIN_PREMIUM, Cause.DRAW_PREMIUM, Cause.ACCLAIM, Cause.DISREPUTE, Cause.TRAINER_WAGE,
    Cause.DOCTOR_WAGE, Cause.MASSEUR_WAGE,
)  # fmt: skip
_TOPICS = {
    ChangeTopic.RESULTS: (N_("Results"), ()),
    ChangeTopic.ORDERS: (
        N_("Orders"),
        (Cause.NMR, Cause.UNSETTLED, Cause.STANDING, Cause.CONDITION, Cause.REFUSED),
    ),
    ChangeTopic.DISCIPLINE: (
        N_("Cards and bans"),
        (Cause.SERVED, Cause.CARD, Cause.YELLOW, Cause.BAN, Cause.TESTED, Cause.DOPING),
    ),
    ChangeTopic.INJURIES: (N_("Injuries"), (Cause.HEALING, Cause.INJURY)),
    ChangeTopic.TALENTS: (N_("Talents and new rows"), (Cause.DISCOVERED, Cause.PLAYED_IN, Cause.QUALIFIED)),
    ChangeTopic.TRAINING: (
        N_("Training"),
        (Cause.WORN, Cause.TRAINING, Cause.LAPSED, Cause.BASIC_WP, Cause.RESULTS),
    ),
    ChangeTopic.TRANSFERS: (
        N_("Transfers"),
        (
            Cause.SALE,
            Cause.LISTED,
            Cause.AUCTION,
            Cause.BLOCKED,
            Cause.OUTBID,
            Cause.UNSOLD,
            Cause.STAYS,
            Cause.TRANSFER,
        ),
    ),
    ChangeTopic.MONEY: (
        N_("Money and popularity"),
        (Cause.FAIR_PLAY, Cause.INTEREST, Cause.INCOME, Cause.ENTERED, Cause.HAND, *MATCH_AND_STAFF_BOOKINGS),
    ),
    ChangeTopic.CLUB_LIFE: (
        N_("Crowds and staff"),
        (Cause.CROWD, Cause.POLICE, Cause.TROUBLE, Cause.MOTIVATION, *STAFF_CHANGES, Cause.UNPAID),
    ),
    ChangeTopic.SEASON: (
        N_("End of season"),
        (
            Cause.AGEING,
            Cause.RETIRED,
            Cause.PROMOTED,
            Cause.RELEGATED,
            Cause.JOINED,
            Cause.LEFT,
            Cause.TAX,
            Cause.TOWARDS_MEAN,
            Cause.MARKET_VALUE,
        ),
    ),
    ChangeTopic.CORRECTIONS: (N_("Corrections"), (Cause.KEPT,)),
}
_TOPIC_OF: dict[str, ChangeTopic] = {
    cause: topic for topic, (_title, causes) in _TOPICS.items() for cause in causes
}
# Only a club's own manager may see levels, rows, money, and orders that failed.
_SECRET = {
    Cause.UNPAID,
    Cause.MOTIVATION,
    Cause.CONDITION,
    Cause.STANDING,
    Cause.REFUSED,
    Cause.OUTBID,
    Cause.TRAINING,
    Cause.WORN,
    Cause.QUALIFIED,
    Cause.AGEING,
    Cause.KEPT,
}
_ROUTINE = {
    Cause.SERVED, Cause.HEALING, Cause.CARD, Cause.TESTED, Cause.BASIC_WP, Cause.RESULTS, Cause.INCOME,
    Cause.INTEREST, Cause.AGEING, Cause.CROWD, Cause.POLICE, Cause.MOTIVATION, *MATCH_AND_STAFF_BOOKINGS,
    Cause.TOWARDS_MEAN, Cause.YELLOW,
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Change:
    club_id: int | None  # This is None for a new player whom no club bought.
    topic: ChangeTopic
    cause: str
    player_id: int | None
    player: str
    fixture_id: int | None
    text: str  # The text does not contain the player's name.
    public: bool  # If false, only the club's own sheet shows it.
    routine: bool  # True for changes that happen in every round.
    note: str = ""  # This is the GM's note, which only he sees.
    is_booking: bool = False


def topic_title(topic: ChangeTopic) -> str:
    return _(_TOPICS[topic][0])


def describe_lines(db: Session, lines: Iterable[BookLine]) -> list[Change]:
    clubs = club_names(db)
    changes = []
    for line in lines:
        topic = _TOPIC_OF.get(line.cause, ChangeTopic.RESULTS)
        public = line.cause == Cause.FAIR_PLAY if line.account else line.cause not in _SECRET
        about = (line.club_id, topic, line.cause, line.player_id, line.player, line.fixture_id)
        changes.append(
            Change(
                *about, line_text(line, clubs), public, line.cause in _ROUTINE, line.note, bool(line.account)
            )
        )
    return changes


@query
def round_changes(db: Session, round_id: int, *, closing_only: bool = False) -> list[Change]:
    """A round's changes, sorted by topic. A season's last round includes the changes of the season's end."""
    changes = describe_lines(db, round_lines(db, round_id, closing_only=closing_only))
    return sorted(changes, key=lambda change: list(ChangeTopic).index(change.topic))
