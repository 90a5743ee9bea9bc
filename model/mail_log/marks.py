"""The marks by which the league's mails are told from the GM's private ones."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from sqlmodel import Session, col, select

from model.clubs.clubs import club_keys, clubs
from model.clubs.codes import club_codes
from model.errors import Refusal
from model.league.settings import league_info
from model.mail_log.addresses import ascii_address
from model.mail_log.settings import mail_settings
from model.store.league_file import query
from model.tables.mail import MailLog


@dataclass(frozen=True, slots=True)
class LeagueMarks:
    own_addresses: frozenset[str]
    club_of_address: Mapping[str, str]  # This holds the club's key for each address of a manager or deputy.
    tag: str
    codes: Mapping[int, str]
    sent_ids: frozenset[str]  # These are the Message-IDs of the mails that the program has sent.


def league_tag(name: str) -> str:
    return f"[{name}]"


def spellings_of(address: str) -> set[str]:
    """An address in lower case, as it was typed and as a mail server writes it."""
    with suppress(Refusal):
        return {address.lower(), ascii_address(address).lower()}
    return {address.lower()} - {""}


@query
def league_marks(db: Session) -> LeagueMarks:
    keys = club_keys(db)
    return LeagueMarks(
        frozenset(spellings_of(mail_settings(db).address)),
        {
            each: keys[c.id]
            for c in clubs(db)
            for address in c.manager.mail_addresses
            for each in spellings_of(address)
        },
        league_tag(league_info(db).name),
        club_codes(db),
        frozenset(db.exec(select(MailLog.message_id).where(col(MailLog.message_id) != ""))),
    )
