"""Sends the receipts that answer fetched orders, without the GM having to look at them."""

from datetime import datetime, timedelta

from model.errors import Refusal
from model.league.calendar import open_round
from model.mail_log.log import MailStatus, receipts_since
from model.mail_log.settings import MailSettings
from model.mail_log.take_in import answered_mails
from model.store.league_file import League, Progress, no_progress
from reports.mail.dispatch import SendOutcome, send
from reports.mail.letters import deliveries
from reports.mail.order_letters import receipts

RECEIPTS_A_DAY = 5  # This limit for each club ends a loop with a program that does not mark its replies.
_TRY_AGAIN = (MailStatus.DEFERRED, MailStatus.BROKEN_OFF)


def send_due_receipts(
    league: League, settings: MailSettings, password: str, progress: Progress = no_progress
) -> SendOutcome | None:
    """Answer each club's latest fetched order once. Return None, without connecting, if nothing is due."""
    now = open_round(league)
    mails = answered_mails(league, now.id) if now else {}
    if not mails:
        return None
    mailing, sent_today, due = (
        receipts(league),
        receipts_since(league, datetime.now() - timedelta(days=1)),
        [],
    )
    for each in deliveries(league, mailing):
        mail, key = mails.get(each.club_id or 0), each.letter.club_key
        if mail and mail.wants_receipt and each.missing and sent_today[key] < RECEIPTS_A_DAY:
            tried = (attempt for attempt in each.history if attempt.version.endswith(mail.key))
            due += [key] * all(attempt.status in _TRY_AGAIN for attempt in tried)
    try:
        return send(league, mailing, settings, password, due, progress) if due else None
    except Refusal as refusal:
        return SendOutcome(0, (), len(due), str(refusal))
