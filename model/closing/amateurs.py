"""Tells a manager why his amateurs' row values do not count (O3). The cup reads the valid ones by itself."""

from engine.amateurs import amateur_fault
from model.closing.context import ClosingContext
from model.competitions.text import row_values_text
from model.orders.kinds import AMATEURS


def refuse_faulty_amateurs(closing: ClosingContext) -> None:
    for club_id, order in closing.orders():
        if order.amateurs and (fault := amateur_fault(order.amateurs, closing.rules)):
            closing.refuse(club_id, AMATEURS, row_values_text(order.amateurs), fault)
