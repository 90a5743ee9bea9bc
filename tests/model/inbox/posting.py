"""Sends orders to a league of the `league` fixtures."""

from datetime import UTC, datetime

from model.clubs.clubs import clubs
from model.clubs.squads import squad
from model.inbox.actions import receive
from model.inbox.forms import order_form
from model.inbox.mail_message import Mail
from model.inbox.review import review
from model.league.calendar import require_open_round
from model.orders.store import stored_order


def day(number):
    return datetime(2099, 12, number, 12, tzinfo=UTC)


class Manager:
    def __init__(self, league, place=0):
        self.league, self.club = league, clubs(league)[place]
        self.players = squad(league, self.club.id)

    @property
    def form(self):
        return order_form(self.league, self.club.id)

    @property
    def order(self):
        return stored_order(self.league, require_open_round(self.league).id, self.club.id)

    def text(self, lines):
        return lines if lines.lstrip().startswith("Club:") else f"Club: {self.club.name}\n{lines}\n"

    def send(self, lines, sent=None, address=""):
        (arrival,) = receive(self.league, [Mail("test", self.text(lines), address, sent=sent and day(sent))])
        return review(self.league, arrival.message_id)
