"""Prints a round for those who play by post, and archives the edition that they get."""

from collections.abc import Callable

from model.league.calendar import round_ref
from model.store.league_file import League
from reports.files import render
from reports.mail.dispatch import mark_printed
from reports.mail.editions import changes_since, report_mailing, sent_edition
from reports.mail.letters import deliveries
from reports.publish import post_bundles
from resources.i18n import _


def print_for_post(league: League, round_id: int, print_pdfs: Callable[[list[list[bytes]]], object]) -> str:
    """Return a warning if what was printed is not the edition that has gone out. A draft is not archived."""
    if not round_ref(league, round_id).closed:
        print_pdfs(post_bundles(league, round_id))
        return ""
    sent = sent_edition(league, round_id)
    mailing = sent or report_mailing(league, round_id)
    letters = [each.letter for each in deliveries(league, mailing) if each.manager.by_post]
    report_changed, changed_clubs = changes_since(league, round_id, sent) if sent else (False, [])
    differs = report_changed or any(letter.club in changed_clubs for letter in letters)
    if (
        mailing.edition > 1 and letters and not differs
    ):  # Only the archive has the note that marks a correction.
        print_pdfs([[render(document) for document in letter.documents] for letter in letters])
    else:
        print_pdfs(post_bundles(league, round_id))
    if differs:
        return _(
            "What was printed differs from edition {n}. Send a correction, so that all managers read the same.",
            n=mailing.edition,
        )
    mark_printed(league, mailing)
    return ""
