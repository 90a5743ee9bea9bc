"""Gives every document the league's language and paper size, and formats its dates."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, datetime

from model.clubs.crests import crests_by_name, league_logo
from model.league.settings import league_info
from model.report_data.options import report_options
from model.store.league_file import League
from reports.document import Audience, Block, Document, crest_places
from resources.i18n import _, current_locale, in_language


@contextmanager
def reading_for_report(league: League) -> Iterator[None]:
    """Read one consistent state of the file, and translate into the league's language meanwhile."""
    with league.read(), in_language(league_info(league).language):
        yield


def new_document(
    league: League,
    title: str,
    issue: str,
    audience: Audience,
    blocks: Iterable[Block],
    *,
    kicker: str = "",
    name: str = "",
    club: tuple[int, str] | None = None,
) -> Document:
    """Build a document of this league. For a manager's document, `club` is his club's id and name."""
    info = league_info(league)
    club_id, recipient = club or (None, "")
    content = tuple(blocks)
    shown = {recipient, *crest_places(content)}
    return Document(
        title=title,
        kicker=kicker or info.name,
        issue=issue,
        audience=audience,
        blocks=content,
        language=info.language,
        paper=report_options(league).paper,
        recipient=recipient,
        club_id=club_id,
        name=name or f"{title} {issue}",
        crests=tuple(sorted(each for each in crests_by_name(league).items() if each[0] in shown)),
        logo=b"" if club else league_logo(league),
    )


def day_text(day: date, style: str = "long") -> str:
    from babel.dates import format_date

    return format_date(day, style, current_locale())


def deadline_text(deadline: str) -> str:
    """The deadline with its time zone, because managers may live in different ones."""
    moment = datetime.fromisoformat(deadline)
    return _(
        "{day}, {time} ({zone})",
        day=day_text(moment.date(), "full"),
        time=f"{moment:%H:%M}",
        zone=moment.tzname(),
    )
