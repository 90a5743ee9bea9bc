"""The clubs' crests and colours, and the league's logo. A style sheet places them, so a new crest changes no page."""

import struct
from pathlib import PurePosixPath

from model.clubs.crest_design import ink_on
from model.clubs.crests import club_crests, league_logo
from reports.order_page.page import PAGE_ON_THE_WEBSITE, page_without_data
from reports.render.crests import crest_file
from reports.site.source import SiteSource
from resources.i18n import current_language

# The logo stands on white, as in the report, because the masthead is dark.
_LOGO_STYLE = """.name::before {{ display: inline-block; width: min(1.5em * {0} / {1}, 40%); aspect-ratio: {0} / {1};
  box-sizing: content-box;
  margin-right: .4em; border: .12em solid #fff; border-radius: .15em; vertical-align: middle; content: "";
  background: #fff url(logo.png) center / contain no-repeat; }}"""
_PNG_SIZE = struct.Struct(">16xII")


def club_style(source: SiteSource, club_id: int) -> str:
    return f"of-{PurePosixPath(source.addresses.club(club_id)).stem}"


def crest_files(source: SiteSource) -> dict[str, bytes]:
    """The pictures, their style sheet, and the order page, which shows the crest of the club whose link opens it."""
    crests, files, styles, by_name = club_crests(source.league), {}, [], {}
    for club_id, club in source.clubs.items():
        crest = crests[club_id]
        ending, content = crest_file(crest)
        files[picture := source.addresses.club(club_id, ending)] = content
        if club.active:
            by_name[club.name] = crest, picture
        colours = f"--main: {crest.main}; --second: {crest.second}; --on-main: {ink_on(crest.main)};"
        styles += [
            f'a[href$="{source.addresses.club(club_id)}"] {{ --crest: url({picture}); }}',
            f".{club_style(source, club_id)} {{ --badge: url({picture}); {colours} }}",
        ]
    if logo := league_logo(source.league):
        files["logo.png"] = logo
        styles.append(_LOGO_STYLE.format(*_PNG_SIZE.unpack_from(logo)))
    return files | {
        "crests.css": "\n".join(styles).encode(),
        PAGE_ON_THE_WEBSITE: page_without_data(current_language(), by_name),
    }
