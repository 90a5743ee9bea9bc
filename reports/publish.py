"""Produces all documents of a round, to save in folders or to print for the post.

Club sheets and order pages are imported only when they are asked for, because they load the inbox and the parser.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path

from model.clubs.clubs import clubs
from model.clubs.crests import club_crests
from model.errors import Refusal
from model.files import write_whole
from model.league.settings import league_info
from model.names import fold
from model.report_data.options import report_options
from model.report_data.press import PressStatus, press_items
from model.report_data.round_snapshot import closed_round
from model.store.league_file import League, Progress, no_progress
from reports.document import Document
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.report import build_round_report
from reports.documents.round_report.texts import flagged_keys
from reports.files import file_name, render
from reports.page_setup import reading_for_report
from resources.i18n import _, plural

ENDINGS = (".pdf", ".html", ".txt")


def round_documents(
    league: League, round_id: int, club_ids: Iterable[int] | None = None
) -> tuple[Document, dict[int, Document]]:
    """The public report and the sheets of these clubs, which are all clubs by default."""
    with reading_for_report(league):
        return build_round_documents(RoundFacts(league, round_id), club_ids)


def build_round_documents(
    facts: RoundFacts, club_ids: Iterable[int] | None = None
) -> tuple[Document, dict[int, Document]]:
    if club_ids is None:
        club_ids = [line.club.id for table in facts.tables for line in table.lines]
        if facts.is_latest:  # A club that has just joined needs its squad and its order form.
            club_ids += [club.id for club in clubs(facts.league) if club.id not in club_ids]
    return build_round_report(facts), {club_id: _club_sheet(facts, club_id) for club_id in club_ids}


def _club_sheet(facts: RoundFacts, club_id: int) -> Document:
    from reports.documents.club_sheet import build_club_sheet

    return build_club_sheet(facts, club_id)


def write_report(
    league: League,
    folder: Path,
    round_number: int | None = None,
    sheets: Path | None = None,
    pages: Path | None = None,
) -> list[Path]:
    """Write `round.pdf`, `.html` and `.txt` for a closed round.

    Club sheets go only to `sheets`, and the clubs' order pages for the open round only to `pages`.
    """
    return _write(league, closed_round(league, round_number).id, Path(folder), sheets, pages, no_progress)


def save_round(league: League, round_id: int, parent: Path, progress: Progress = no_progress) -> Path:
    """Save the round in a folder of its own, with public and private files apart. Return that folder."""
    with reading_for_report(league):
        facts = RoundFacts(league, round_id)
        folder = parent / file_name(facts.round.title)
        public, private = folder / _("folder|public"), folder / _("folder|private club sheets")
        has_pages = facts.is_latest or facts.round == facts.open_round
    _write(league, round_id, public, private, private if has_pages else None, progress)
    return folder


def _file_names(names: Mapping[int, str]) -> dict[int, str]:
    """A different file name for each club. Forbidden characters are dropped, and many disks ignore case."""
    from reports.order_page.page import PAGE_ON_THE_WEBSITE

    taken, found = {"round", Path(PAGE_ON_THE_WEBSITE).stem}, {}
    for club_id, club in sorted(names.items()):
        name = file_name(club)
        while fold(name) in taken:
            name = f"{name} ({club_id})"
        taken.add(fold(name))
        found[club_id] = name
    return found


def order_page_files(league: League, public: Path, private: Path | None) -> dict[Path, bytes]:
    """Each club's page and, for a league with a website, the page that the links in the mails open."""
    has_website = bool(report_options(league).web_address)
    if not (private or has_website):
        return {}
    from reports.order_page.page import PAGE_ON_THE_WEBSITE, club_page, page_without_data, pages_data

    with league.read():
        data = pages_data(league) if private else {}
        names = _file_names({club.id: club.name for club in clubs(league)})
        crests = club_crests(league)
        pages = {
            (private or public) / f"{names[club]}.html": club_page(each, crests[club])
            for club, each in data.items()
        }
        if has_website:
            pages[public / PAGE_ON_THE_WEBSITE] = page_without_data(league_info(league).language)
    return pages


def _write(
    league: League, round_id: int, folder: Path, sheets: Path | None, pages: Path | None, progress: Progress
) -> list[Path]:
    for place in filter(None, (folder, sheets, pages)):
        if (
            nearest := next(p for p in (place.absolute(), *place.absolute().parents) if p.exists())
        ).is_file():
            raise Refusal(_("{path} is a file, not a folder.", path=nearest))
    report, private = round_documents(league, round_id, None if sheets else ())
    planned = {folder / f"round{ending}": report for ending in ENDINGS}
    if sheets:
        names = _file_names({club: sheet.recipient for club, sheet in private.items()})
        planned |= {sheets / f"{name}.pdf": private[club] for club, name in names.items()}
    contents = {}
    for done, (path, document) in enumerate(planned.items()):
        progress(done, len(planned))
        contents[path] = render(document, path.suffix)
    contents |= order_page_files(league, folder, pages)
    for path, content in contents.items():
        write_whole(path, content, make_folders=True)
    return list(contents)


def post_bundles(league: League, round_id: int) -> list[list[bytes]]:
    """The PDFs for each manager who plays by post: the report, his sheet and his order form."""
    from reports.documents.club_sheet import build_club_sheet, build_order_form

    with reading_for_report(league):
        facts = RoundFacts(league, round_id)
        report = build_round_report(facts)
        by_post = [club.id for club in clubs(league) if club.manager.by_post]
        private = [
            (build_club_sheet(facts, club, with_form=False), build_order_form(facts, club))
            for club in by_post
        ]
    if not private:
        raise Refusal(_("No manager plays by post."))
    public = render(report)
    return [[public, *(render(document) for document in pair if document)] for pair in private]


def report_warnings(league: League, round_id: int) -> list[str]:
    """Warnings that the GM should read before he sends the report."""
    with league.read():
        waiting = sum(item.status == PressStatus.WAITING for item in press_items(league, round_id))
        flagged = len(flagged_keys(RoundFacts(league, round_id)))
    warnings = []
    if waiting:
        warnings.append(
            plural(
                "{n} press item waits for your approval.", "{n} press items wait for your approval.", waiting
            )
        )
    if flagged:
        warnings.append(
            plural(
                "{n} text of yours is left out, because its facts have changed.",
                "{n} texts of yours are left out, because their facts have changed.",
                flagged,
            )
        )
    return warnings
