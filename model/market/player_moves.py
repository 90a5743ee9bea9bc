"""Writing a player's change of club into the books."""

from model import tables as t
from model.clubs.books import Account, Books
from model.clubs.causes import Cause
from model.tables.states import PlayerStatus


def move_to_club(
    books: Books, player: t.Player, club_id: int, position: int, price: int, cause: Cause, note: str = ""
) -> None:
    """Move a player and book the price.

    He keeps his ban, injury, discipline points and this season's training.
    """
    books.book(club_id, Account.CASH, -price, cause, player_id=player.id, note=note)
    if player.club_id is not None:
        books.book(player.club_id, Account.CASH, price, cause, player_id=player.id, note=note)
    books.change(player, "club_id", club_id, cause, amount=price, note=note)
    books.change(player, "status", PlayerStatus.ACTIVE, Cause.TALLY)
    books.change(player, "position", position, Cause.TALLY)


def leave_league(books: Books, player: t.Player, cause: Cause, price: int = 0, note: str = "") -> None:
    if player.club_id is None:
        books.change(player, "status", PlayerStatus.SOLD, cause)
        return
    books.book(player.club_id, Account.CASH, price, cause, player_id=player.id, note=note)
    books.change(
        player, "status", PlayerStatus.RETIRED if cause == Cause.RETIRED else PlayerStatus.SOLD, Cause.TALLY
    )
    books.change(player, "club_id", None, cause, amount=price, note=note)
