"""Turns a letter that the GM has written into a mailing."""

from model.mail_log.log import clubs_by_key
from model.mail_log.written import StoredLetter
from model.store.league_file import League
from reports.mail.letters import Letter, Mailing, reply_subject
from reports.mail.text import body, subject
from reports.page_setup import reading_for_report


def own_mailing(league: League, letter: StoredLetter) -> Mailing:
    with reading_for_report(league):
        letters = tuple(
            Letter(
                key,
                club.name,
                reply_subject(letter.thread.subject) or subject(league, letter.subject, club.name),
                body(league, club.manager, [letter.text]),
                str(letter.topic.letter),
                references=letter.thread.references,
            )
            for key, club in clubs_by_key(league).items()
            if key in letter.club_keys
        )
    return Mailing(letter.topic, letter.subject, letters)
