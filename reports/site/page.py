"""A page of the website, and the frame around it."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from reports import document as d
from reports.render.html import html_environment
from resources.i18n import N_, _, current_language

MENU = {
    "index.html": N_("site|Home"),
    "rounds.html": N_("site|Rounds"),
    "tables.html": N_("site|Tables"),
    "competitions.html": N_("site|Competitions"),
    "clubs.html": N_("Clubs"),
    "market.html": N_("site|Market"),
    "records.html": N_("site|Records"),
    "rules.html": N_("House rules"),
}
SitePiece = d.Block | Markup


@dataclass(frozen=True, slots=True)
class SitePage:
    address: str
    title: str
    pieces: Sequence[SitePiece]
    menu: str = ""  # This is the address of the menu's entry that is highlighted.
    kicker: str = ""  # This is the small line above the title. It may hold links.
    links: Sequence[str] = ()  # These lead to related pages, and stand under the title.
    style: str = ""  # These are the CSS classes of the page.


def piece(macro: str, *arguments: object) -> Markup:
    """Render a macro of `resources/site/pieces.html.j2`."""
    return Markup(getattr(html_environment().get_template("pieces.html.j2").module, macro)(*arguments))


class SiteFrame:
    """What all pages share. It names no round, so that an old page stays the same when a round is added."""

    def __init__(self, name: str, league_name: str) -> None:
        self._template = html_environment().get_template("frame.html.j2")
        self._shared = {
            "name": name,
            "league_name": league_name,
            "language": current_language(),
            "menu": {address: _(title) for address, title in MENU.items()},
            "words": {
                "search": _("site|Search"),
                "skip": _("Skip to the content"),
                "order": _("site|Order page"),
                "feed": _("site|Feed"),
            },
        }

    def render(self, page: SitePage) -> bytes:
        sections = [each for each in page.pieces if isinstance(each, d.Section)]
        html = self._template.render(page=page, sections=sections, **self._shared)
        # A text cannot hold this, because its quotation marks are escaped.
        return (html if "/" in page.address else html.replace('="../', '="')).encode()
