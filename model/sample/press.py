"""The sample league's texts that people would write: the GM's editorial and the managers' press items."""

from sqlmodel import Session

from model.league.calendar import last_closed_round
from model.orders.order import Order
from model.orders.store import store_order, stored_orders
from model.report_data.edited_texts import set_text
from model.report_data.press import decide_press
from resources.i18n import N_, _

PRESS_BEFORE_THE_ROUND = (
    N_("The pitch has been mown and the goals have been counted: there are two. We are ready."),
    N_("Our board has full confidence in the coach, who has started packing just in case."),
    N_("We deny that our defence is hard. It merely arrives with great conviction."),
)
_PRINTED = (
    (
        N_("Dice under suspicion"),
        N_("We do not question the dice. We only ask why they always travel with the opponents."),
    ),
    (
        N_("Forward wanted"),
        N_("He should know where the goal is. Knowing which of the two is ours would be welcome."),
    ),
)


def add_editorial_and_press(db: Session) -> None:
    """Give the last report an editorial and some approved press items, in the current language."""
    last = last_closed_round(db)
    if last is None:
        return
    editorial = _(
        "Dear managers, the dice have spoken, and as ever half of you will find that they mumbled. "
        "Look at your club sheets for bans and injuries before you write the next order, "
        "and send it in time: the stand-in means well, but he does not know your plans."
    )
    set_text(db, last.id, "editorial", _("A word on punctuality"), editorial)
    for club_id, (headline, text) in zip(sorted(stored_orders(db, last.id))[1::7], _PRINTED, strict=False):
        store_order(db, last.id, club_id, Order(press=_(text)))
        decide_press(db, last.id, club_id, True, _(headline))
