"""Turns a round's report and club sheets into letters.

The letters of one version of the report are an edition. Once one of them has been sent, the edition never
changes.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

from model.clubs.pictures import stored_picture
from model.errors import Refusal
from model.inbox.forms import order_form
from model.league.calendar import RoundRef, last_closed_round, round_ref
from model.mail_log.archive import EditionLine, edition_content, editions
from model.mail_log.log import MailKind, MailTopic, clubs_by_key
from model.mail_log.notes import letter_notes
from model.store.league_file import League
from reports import document as d
from reports.documents.club_summary import club_summary
from reports.documents.round_report.facts import RoundFacts
from reports.mail.archive_format import as_json, unpack
from reports.mail.letters import Letter, Mailing, digest
from reports.mail.text import body, subject
from reports.order_page.page import page_paragraphs, pages_data
from reports.page_setup import reading_for_report
from reports.publish import build_round_documents, round_documents
from resources.i18n import _


def edition_title(season: int, round_number: int, edition: int) -> str:
    title = _("Season {season}, round {round}", season=season, round=round_number)
    return title if edition == 1 else _("{title}, edition {n}", title=title, n=edition)


def archived_mailing(league: League, line: EditionLine) -> Mailing:
    content = edition_content(league, line.season, line.round, line.number) or b""
    title = edition_title(line.season, line.round, line.number)
    letters = unpack(content, cache(partial(stored_picture, league)))
    return Mailing(
        MailTopic(MailKind.REPORT, line.season, line.round), title, letters, line.number, line.note
    )


def sent_edition(league: League, round_id: int) -> Mailing | None:
    """The latest edition that has been sent, if there is one."""
    now = round_ref(league, round_id)
    lines = editions(league, (now.season, now.number))
    return archived_mailing(league, lines[0]) if lines else None


def report_mailing(league: League, round_id: int) -> Mailing:
    """The edition to send: the latest one that has been sent to anybody, or else a new first edition."""
    _require_closed(league, round_id)
    return sent_edition(league, round_id) or _edition(league, round_id, None, "")


def correction(league: League, round_id: int, note: str) -> Mailing:
    """Build the next edition from the league as it is now. `note` tells the managers what was wrong."""
    earlier = sent_edition(league, round_id)
    if earlier is None:
        raise Refusal(_("This report has not gone out yet, so there is nothing to correct."))
    if not note.strip():
        raise Refusal(_("Tell the managers what has been corrected."))
    return _edition(league, round_id, earlier, note.strip())


def changes_since(league: League, round_id: int, sent: Mailing) -> tuple[bool, list[str]]:
    """Return whether the report has changed since it was sent, and the clubs whose sheets have changed."""
    with league.read():
        report, sheets = round_documents(league, round_id)
        last, clubs = last_closed_round(league), clubs_by_key(league)
    then, fingerprint = {letter.club_key: letter.basis for letter in sent.letters}, _fingerprint(report)
    # The newest sheets include changes made after the closing. Once another round is closed they no longer
    # do, so the sheets of older rounds would always differ and are not compared.
    compared = clubs.items() if last and last.id == round_id else ()
    return any(basis[0] != fingerprint for basis in then.values()), [
        club.name
        for key, club in compared
        if club.id in sheets and then.get(key, ())[1:] != (_fingerprint(sheets[club.id]),)
    ]


def _require_closed(league: League, round_id: int) -> RoundRef:
    now = round_ref(league, round_id)
    if not now.closed:
        raise Refusal(_("{round} is still open. Close it, and its report can go out.", round=now.title))
    return now


def _fingerprint(document: d.Document) -> str:
    """A digest of the document. It leaves out the order form, which changes whenever an order comes in."""
    return digest(as_json([block for block in document.blocks if not isinstance(block, d.Verbatim)]))


def _edition(league: League, round_id: int, earlier: Mailing | None, note: str) -> Mailing:
    now, number, letters = _require_closed(league, round_id), earlier.edition + 1 if earlier else 1, []
    before = {letter.club_key: letter for letter in earlier.letters} if earlier else {}
    with reading_for_report(league):
        facts = RoundFacts(league, round_id)
        report, sheets = build_round_documents(facts)
        pages = pages_data(league) if facts.is_latest else {}
        fingerprint, about = _fingerprint(report), _("Report of round {n}", n=now.number)
        news = [_("letter|Here is the report of round {n}, and your private club sheet.", n=now.number)]
        if earlier:
            note_and_results = "\n".join([note, *_changed_results(earlier.letters[0].documents[0], report)])
            report = _as_correction(report, number, note_and_results)
            about = _("Correction, edition {edition}: {subject}", edition=number, subject=about)
            replaces = _(
                "letter|This is edition {edition} of the report of round {n}. It replaces what you had before.",
                edition=number,
                n=now.number,
            )
            news = [replaces, note_and_results]
        notes = letter_notes(league, round_id)
        for key, club in clubs_by_key(league).items():
            if (sheet := sheets.get(club.id)) is None:
                continue
            basis, lines = (fingerprint, _fingerprint(sheet)), [*filter(None, [notes.get(club.id)]), *news]
            if key in before:
                same = before[key].basis[1] == basis[1]
                lines.append(
                    _("Your club sheet is as it was.") if same else _("Your club sheet has changed.")
                )
            lines += ["\n  ".join([f"{label}:", *each]) for label, each in club_summary(facts, club.id)]
            lines += [
                f"{block.label}: {block.text}" for block in sheet.blocks if isinstance(block, d.Callout)
            ]
            form = (
                order_form(league, club.id)
                if any(isinstance(block, d.Verbatim) for block in sheet.blocks)
                else ""
            )
            page = pages.get(club.id, "")
            lines += page_paragraphs(page) if page else []
            lines += [_("Your next order form is below. Fill it in, and send it back.")] * bool(form)
            documents = (report, _as_correction(sheet, number, note) if earlier else sheet)
            name, text = sheet.recipient, body(league, club.manager, lines, form)
            letters.append(
                Letter(
                    key, name, subject(league, about, name), text, str(number), documents, basis, page=page
                )
            )
    title = edition_title(now.season, now.number, number)
    return Mailing(MailTopic(MailKind.REPORT, now.season, now.number), title, tuple(letters), number, note)


def _as_correction(document: d.Document, number: int, note: str) -> d.Document:
    """Mark a document as a correction: on its first page, in each footer, and in its file name."""
    notice = d.Callout(_("Correction"), _("Edition {n} replaces all earlier ones.", n=number))
    return replace(
        document,
        issue=_("{title}, edition {n}", title=document.issue, n=number),
        name=f"{_('Edition {n}', n=number)} {document.name}",
        blocks=(notice, d.Prose(note), *document.blocks),
    )


def _changed_results(before: d.Document, after: d.Document) -> Iterator[str]:
    def results(report: d.Document) -> dict[tuple[str, str, str], str]:
        """The key includes the section, because two clubs can meet in both the league and the cup."""
        found, section = {}, ""
        for block in d.flattened(report.blocks):
            if isinstance(block, d.Section):
                section = block.title
            elif isinstance(block, d.MatchReport):
                found[section, block.home, block.away] = f"{block.score} {block.score_note}".strip()
        return found

    old = results(before)
    for match, score in results(after).items():
        if old.get(match, score) != score:
            pairing = f"{match[1]} – {match[2]}"
            yield _("{pairing}: {score} instead of {old}", pairing=pairing, score=score, old=old[match])
