"""The options for how a league's reports look and how much they make public."""

import re
from dataclasses import asdict, dataclass, replace
from typing import Literal

from sqlmodel import Session

from model.errors import Refusal
from model.league.journal import write_journal
from model.league.settings import get_option, set_option
from model.store.league_file import action, query
from model.store.read_cache import once_per_read
from model.store.validation import checked_name
from resources.i18n import N_, _

PAPERS = ("A4", "Letter")
_WEB_ADDRESS = re.compile(r"https?://[\w.-]{1,100}(:[0-9]{1,5})?(/[\w.~%+/-]{0,200})?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class ReportOptions:
    title: str = ""  # If it is empty, the report has the league's name as its title.
    paper: Literal["A4", "Letter"] = "A4"
    open_league: bool = False  # In an open league, line-ups, levels and cash are public.
    stories: bool = True  # Without stories, a match shows only its score, scorers and cards.
    # A club's sheet shows the chances of each row and the exact odds, from which the opponent's rows follow.
    chances_by_row: bool = False
    web_address: str = ""  # The folder of the league's website. It ends in a slash, unless it is empty.
    judgements: bool = True  # Without judgements, the stories say nothing that follows from the odds.


@query
@once_per_read
def report_options(db: Session) -> ReportOptions:
    return ReportOptions(**get_option(db, "reports", {}))


def _checked_web_address(typed: str) -> str:
    address = typed.strip().removesuffix("index.html")
    address = address if "://" in address or not address else f"https://{address}"
    if address and (not _WEB_ADDRESS.fullmatch(address) or address.endswith((".html", ".htm", ".php"))):
        raise Refusal(_("The web address must name the website's folder, as in https://example.org/league/."))
    return address and address.rstrip("/") + "/"


@action("Change report settings")
def set_report_options(db: Session, options: ReportOptions) -> None:
    if options.paper not in PAPERS:
        raise Refusal(_("The paper must be A4 or Letter."))
    title = checked_name(options.title, _("The report's title")) if options.title.strip() else ""
    if options.open_league and not report_options(db).open_league:
        write_journal(db, N_("The league is now open: reports show line-ups, levels and cash."))
    address = _checked_web_address(options.web_address)
    set_option(db, "reports", asdict(replace(options, title=title, web_address=address)))
