"""Warns the GM before he evaluates a match of a club whose mail is still waiting."""

from gui.base.context import Context
from model.competitions.fixtures import fixture_view
from model.inbox.overview import order_overview
from resources.i18n import _


def confirm_despite_waiting_mail(context: Context, fixture_id: int) -> bool:
    fixture = fixture_view(context.league, fixture_id)
    waiting = order_overview(context.league, fixture.round_id).waiting_clubs
    names = [club.name for club in waiting if club.club_id in (fixture.home.id, fixture.away.id)]
    text = _("Mail that does not count in full yet is waiting from: {clubs}.", clubs=", ".join(names))
    return not names or context.confirm(_("Evaluate the match now?"), text, _("Evaluate match"))
