"""Orders that were sent ahead of their round."""

from sqlmodel import Session, col, select

from model.inbox.messages import Decision, Hold, MessageState, decisions_of, holds_of, state_of
from model.league.calendar import open_round, round_ref
from model.tables.inbox import Message


def carry_over_early_orders(db: Session) -> None:
    """Move early orders into the round that has just opened, and read them against today's squads.

    An order that the GM has not decided on is moved too, and still waits for his decision.
    """
    now = open_round(db)
    if now is None:
        return
    earlier = select(Message).where(Message.round_id < now.id, col(Message.holds).contains(Hold.ROUND))
    waiting = [message for message in db.exec(earlier.order_by(col(Message.at))) if _waits(db, message)]
    if waiting:
        # These load the parser, which is slow to import.
        from model.inbox.apply_messages import apply_message
        from model.inbox.round_inbox import RoundInbox

        inbox = RoundInbox(db, now)
        for message in waiting:
            apply_message(inbox, message, early=True)


def _waits(db: Session, message: Message) -> bool:
    if state_of(message) == MessageState.DISCARDED or Hold.ROUND not in holds_of(message):
        return False
    is_ahead = message.for_round > round_ref(db, message.round_id).number
    return is_ahead or Decision.KEEP in decisions_of(message)
