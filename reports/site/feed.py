"""The Atom feed, which has an entry for each of the latest rounds."""

from collections.abc import Mapping
from uuid import NAMESPACE_URL, uuid5

from reports import document as d
from reports.render.html import html_environment
from reports.site.addresses import round_address
from reports.site.source import SiteSource
from resources.i18n import current_language

ENTRIES = 20
_NEVER = "1970-01-01"


def feed(source: SiteSource, leads: Mapping[int, d.Article]) -> bytes:
    """Its links are relative unless the league has a web address. Its ids depend on no name or address."""
    founders = [club.key for club in source.identities.values()][:2]
    feed_id = uuid5(NAMESPACE_URL, f"hyper-united:{founders}")
    rounds = [each for each in reversed(source.rounds.values()) if each.closed_on][:ENTRIES]
    entries = [
        (each, uuid5(feed_id, round_address(each)), round_address(each), leads[each.id]) for each in rounds
    ]
    text = (
        html_environment()
        .get_template("feed.xml.j2")
        .render(
            name=source.name,
            language=current_language(),
            id=feed_id,
            base=source.options.web_address,
            updated=max((each.closed_on or "" for each in rounds), default=_NEVER),
            entries=entries,
        )
    )
    return text.replace("\ufffe", "").replace("\uffff", "").encode()  # XML forbids these two characters.
