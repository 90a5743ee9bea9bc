"""Warns the GM before he evaluates a match of a club whose mail is still waiting, or whose message is open."""

from gui.base.context import Context
from model.competitions.fixtures import fixture_view
from model.inbox.overview import order_overview
from model.inbox.todos import unticked_warning
from resources.i18n import _


def confirm_despite_waiting_mail(context: Context, fixture_id: int) -> bool:
    fixture = fixture_view(context.league, fixture_id)
    waiting = order_overview(context.league, fixture.round_id).waiting_clubs
    playing = (fixture.home.id, fixture.away.id)
    warnings = [unticked_warning(context.league, fixture.round_id, playing)]
    if names := ", ".join(club.name for club in waiting if club.club_id in playing):
        warnings.insert(0, _("Mail that does not count in full yet is waiting from: {clubs}.", clubs=names))
    text = " ".join(filter(None, warnings))
    return not text or context.confirm(
        _("Evaluate the match now?"), text, _("Evaluate match"), decline=_("Not yet")
    )


def open_dice_desk(context: Context, fixture_id: int) -> None:
    """A match that is on the desk already has its line-ups, so a warning would come too late."""
    if fixture_view(context.league, fixture_id).on_desk or confirm_despite_waiting_mail(context, fixture_id):
        context.go("desk", fixture_id)
