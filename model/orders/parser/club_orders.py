"""Reads what an order says apart from its line-ups: training, the market, talents and the press."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from engine.players import Row
from model.names import tidy
from model.orders.keywords import Key, says_nothing
from model.orders.order import Bid, Order, Talent
from model.orders.parser.amounts import is_talent_name, read_bids, read_talents
from model.orders.parser.notes import FaultAnswer, ParseNotes, excerpt, pass_over
from model.orders.parser.player_lists import LinePart, PlayerLists
from model.orders.parser.statements import Statement
from resources.i18n import _

Item = TypeVar("Item")


def read_business(
    statements: Sequence[Statement], lists: PlayerLists, margin: ParseNotes, lots: Sequence[int] | None
) -> Order:
    """`lots` is None for a round whose lots are not known."""

    def of(key: Key) -> list[Statement]:
        return [statement for statement in statements if statement.key == key and statement.pieces]

    return Order(
        train=_players(of(Key.TRAIN), lists, margin),
        sell=_players(of(Key.SELL), lists, margin),
        listed=_players(of(Key.LIST), lists, margin),
        talents=_talents(of(Key.TALENT), margin),
        bids=_bids(of(Key.BID), margin, lots),
        press=_press(of(Key.PRESS), margin),
    )


def _players(
    statements: Sequence[Statement], lists: PlayerLists, margin: ParseNotes
) -> tuple[int, ...] | None:
    found: list[int] | None = None
    for statement in statements:
        ids = lists.read(statement.pieces, statement.key)
        if found and ids == []:
            margin.fault(statement.line, _("This withdraws what the same order gives above, which is kept."))
        if ids is not None:
            found = [*(found or ()), *ids]
            if len(set(found)) < len(found):
                margin.note(statement.line, _("A player who is named twice counts once."))
                found = list(dict.fromkeys(found))
    return None if found is None else tuple(found)


def _each(
    statements: Sequence[Statement], read: Callable[[str], list[Item] | None], margin: ParseNotes
) -> list[tuple[LinePart, list[Item] | None]]:
    """Each line by itself; all the lines of a statement together if that fails, since they may be wrapped."""
    found: list[tuple[LinePart, list[Item] | None]] = []
    for statement in statements:
        if says_nothing(statement.value):
            margin.understand(statement.line, f"{statement.key.word}: -")
            found.append((statement.pieces[0], []))
            continue
        alone = [(piece, read(piece.text)) for piece in statement.pieces]
        may_be_wrapped = statement.key == Key.BID and not all(items for _piece, items in alone)
        together = read(statement.value[:2000]) if may_be_wrapped and len(statement.pieces) <= 4 else None
        found += [(statement.pieces[0], together)] if together else alone
    return found


def _talents(statements: Sequence[Statement], margin: ParseNotes) -> tuple[Talent, ...] | None:
    read = _each(statements, read_talents, margin)
    for piece, talents in read:
        for talent in talents or ():
            margin.understand(piece.line, f"{Key.TALENT.word}: {talent.row} {talent.name}")
        if talents is None:
            name = tidy(piece.text)
            guesses = [f"{row} {name}" for row in Row] if is_talent_name(name) else []
            margin.fault(
                piece.line,
                _('"{text}" does not give one row and a name, as in "S Jan Meier".', text=excerpt(name)),
                *(FaultAnswer(guess, (piece.replaced_by(guess),), is_guess=False) for guess in guesses),
                pass_over([piece.line]),
            )
    if all(talents is None for _piece, talents in read):
        return None
    return tuple(dict.fromkeys(talent for _piece, talents in read for talent in talents or ()))


def _bids(
    statements: Sequence[Statement], margin: ParseNotes, lots: Sequence[int] | None
) -> tuple[Bid, ...] | None:
    kept: dict[int, Bid] = {}
    withdrawn = False
    for piece, bids in _each(statements, read_bids, margin):
        skip = pass_over([piece.line])
        withdrawn = withdrawn or bids == []
        if bids is None:
            text = _('"{text}" does not give a lot and an amount, as in "3 1200".', text=excerpt(piece.text))
            margin.fault(piece.line, text, skip)
        for bid in bids or ():
            if lots and bid.lot not in lots:
                numbers = ", ".join(map(str, lots))
                margin.fault(
                    piece.line, _("There is no lot {lot}, only {lots}.", lot=bid.lot, lots=numbers), skip
                )
            elif kept.setdefault(bid.lot, bid) != bid:
                margin.fault(
                    piece.line, _("A second bid for lot {lot}. The first is kept.", lot=bid.lot), skip
                )
            else:
                margin.understand(piece.line, _("{amount} kKj for lot {lot}", amount=bid.amount, lot=bid.lot))
                if lots is not None and not lots:
                    margin.note(piece.line, _("No lots are on offer in this round."))
    return tuple(kept.values()) if kept or withdrawn else None


def _press(statements: Sequence[Statement], margin: ParseNotes) -> str | None:
    texts = []
    withdrawn = False
    for statement in statements:
        text = "\n".join(piece.text for piece in statement.pieces).strip()
        if statement.pieces[0].line == statement.line and says_nothing(text):
            margin.understand(statement.line, f"{Key.PRESS.word}: -")
            withdrawn = True
        elif text:
            texts.append(text)
            for piece in statement.pieces:
                if piece.text.strip():
                    margin.understand(piece.line, f"{Key.PRESS.word}: {piece.text.strip()}")
    return "\n\n".join(texts) if texts or withdrawn else None
