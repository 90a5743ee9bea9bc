"""The clubs' crests and colours, and the league's logo. A style sheet places them, so a new crest changes no page."""

from pathlib import PurePosixPath

from model.clubs.crest_design import ink_on
from model.clubs.crests import club_crests, league_logo
from reports.render.crests import crest_file
from reports.site.source import SiteSource

_LOGO_STYLE = """.name::before { display: inline-block; width: 1.5em; height: 1.5em; margin-right: .4em; content: "";
  vertical-align: middle; background: url(logo.png) center / contain no-repeat; }"""


def club_style(source: SiteSource, club_id: int) -> str:
    return f"of-{PurePosixPath(source.addresses.club(club_id)).stem}"


def crest_files(source: SiteSource) -> dict[str, bytes]:
    crests, files, styles = club_crests(source.league), {}, []
    for club_id in source.clubs:
        crest = crests[club_id]
        ending, content = crest_file(crest)
        files[picture := source.addresses.club(club_id, ending)] = content
        colours = f"--main: {crest.main}; --second: {crest.second}; --on-main: {ink_on(crest.main)};"
        styles += [
            f'a[href$="{source.addresses.club(club_id)}"] {{ --crest: url({picture}); }}',
            f".{club_style(source, club_id)} {{ --badge: url({picture}); {colours} }}",
        ]
    if logo := league_logo(source.league):
        files["logo.png"] = logo
        styles.append(_LOGO_STYLE)
    return files | {"crests.css": "\n".join(styles).encode()}
