"""The subject line, greeting and closing words of every letter, in the current language."""

import textwrap

from model.clubs.clubs import Contact
from model.league.settings import league_info
from model.mail_log.settings import mail_settings
from model.store.league_file import League
from resources.i18n import _

_WIDTH = 66  # The comments in the order form have the same width.


def subject(league: League, about: str, club: str) -> str:
    return f"[{league_info(league).name}] {about}: {club}"


def body(league: League, manager: Contact, paragraphs: list[str], order: str = "") -> str:
    """The order form comes last, so that a reply that quotes the whole mail can be read as an order."""
    greeting = _("Hello {name},", name=manager.name) if manager.name else _("Hello,")
    farewell = "\n".join((_("Best wishes"), mail_settings(league).name or _("Your GM")))
    wrapped = (
        "\n".join(
            line
            if line.lower().startswith(("http://", "https://"))
            else textwrap.fill(line, _WIDTH, subsequent_indent="    " * line.startswith(" "))
            for line in each.splitlines()
        )
        for each in paragraphs
    )
    return "\n\n".join(filter(None, (greeting, *wrapped, farewell, order.rstrip()))) + "\n"
