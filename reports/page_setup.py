"""What every document of a league has in common: language, paper, and one consistent view of the file."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, datetime

from model.league.settings import league_info
from model.report_data.options import report_options
from model.store.league_file import League
from reports.document import Audience, Block, Document
from resources.i18n import _, current_locale, in_language


@contextmanager
def reading(league: League) -> Iterator[None]:
    """Reports have the league's language, whatever the window's."""
    with league.read(), in_language(league_info(league).language):
        yield


def framed(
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
    """`club` is the one whose manager it is for."""
    info = league_info(league)
    club_id, recipient = club or (None, "")
    return Document(
        title=title,
        kicker=kicker or info.name,
        issue=issue,
        audience=audience,
        blocks=tuple(blocks),
        language=info.language,
        paper=report_options(league).paper,
        recipient=recipient,
        club_id=club_id,
        name=name or f"{title} {issue}",
    )


def day_text(day: date, style: str = "long") -> str:
    from babel.dates import format_date

    return format_date(day, style, current_locale())


def deadline_text(deadline: str) -> str:
    """With its offset, since managers live anywhere."""
    moment = datetime.fromisoformat(deadline)
    return _(
        "{day}, {time} ({zone})",
        day=day_text(moment.date(), "full"),
        time=f"{moment:%H:%M}",
        zone=moment.tzname(),
    )
