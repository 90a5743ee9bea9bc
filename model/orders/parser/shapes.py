"""How the value of each kind of order is read and printed. There is one class for each `ValueShape`."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from engine.players import Row
from model.names import tidy
from model.orders.keywords import Key, row_of, says_nothing
from model.orders.kinds import OrderKind, ValueShape
from model.orders.order import Bid, Talent
from model.orders.parser import club_life_shapes
from model.orders.parser.amounts import is_talent_name, read_bids, read_talents
from model.orders.parser.free_text import is_put_off, needs_bar
from model.orders.parser.notes import AnswerRole, FaultAnswer, ParseNotes, excerpt, pass_over
from model.orders.parser.player_lists import LinePart
from model.orders.parser.press_text import lines_in_doubt
from model.orders.parser.shape_format import ShapeFormat, ValueContext, one_line_each
from model.orders.parser.statements import Statement
from model.orders.sections import NOTHING, names_text
from resources.i18n import _

Item = TypeVar("Item")
_ROW_VALUES = re.compile(
    r"(?i)" + r"(?: ?[-–/,;] ?| )".join(rf"(?:{row}:? ?)?([0-9]{{1,3}})" for row in Row) + r"\.?"
)


class _PlayersFormat(ShapeFormat[tuple[int, ...]]):
    def read(self, statements: Sequence[Statement], context: ValueContext) -> tuple[int, ...] | None:
        found: list[int] | None = None
        for statement in statements:
            ids = context.lists.read(statement.pieces, statement.key)
            if ids is not None:
                found = [*(found or ()), *ids]
                if len(set(found)) < len(found):
                    context.notes.note(statement.line, _("A player who is named twice counts once."))
                    found = list(dict.fromkeys(found))
        return None if found is None else tuple(found)

    def lines(self, key: Key, value: tuple[int, ...], labels: Mapping[int, str]) -> Iterable[str]:
        return [f"{key.word}: {names_text(value, labels)}"]

    def player_ids(self, value: tuple[int, ...]) -> Iterable[int]:
        return value

    def subjects(self, value: tuple[int, ...], name_of: Callable[[int], str]) -> Iterable[object]:
        return map(name_of, value)


def _read_line_by_line(
    statements: Sequence[Statement],
    read: Callable[[str], list[Item] | None],
    notes: ParseNotes,
    *,
    may_be_wrapped: bool = False,
) -> list[tuple[LinePart, list[Item] | None]]:
    """Read each line by itself. If that fails and the value may be wrapped, read the lines together."""
    found: list[tuple[LinePart, list[Item] | None]] = []
    for statement in statements:
        if says_nothing(statement.value):
            notes.understand(statement.line, f"{statement.key.word}: {NOTHING}")
            found.append((statement.pieces[0], []))
            continue
        alone = [(piece, read(piece.text)) for piece in statement.pieces]
        try_together = may_be_wrapped and len(alone) <= 4 and not all(items for _piece, items in alone)
        together = read(statement.value[:2000]) if try_together else None
        if not together and any(items is None for _piece, items in alone):
            notes.hold_back(statement.lines)  # The line that was not understood may limit the others.
            alone = [(piece, items) for piece, items in alone if items is None]
        found += [(statement.pieces[0], together)] if together else alone
    return found


def _talent_text(talent: Talent) -> str:
    """A name that would be asked about is put in quotation marks."""
    plain = f"{talent.row} {talent.name}"
    return plain if read_talents(plain) == [talent] else f'{talent.row} "{talent.name}"'


def _talent_guesses(text: str) -> list[str]:
    """What a faulty talent may be: the name in each row, or its row with the first words or all as the name."""
    if is_talent_name(text):
        return [f"{row} {text}" for row in Row]
    word, *name = text.replace(",", " ").split() or [""]
    if not ((row := row_of(word)) and name):
        return []
    start = " ".join(name[:2]).title() if name[0].islower() else " ".join(name[:2])
    short = [f"{row} {start}"] * is_talent_name(start)
    whole = f'{row} "{" ".join(name)}"'
    return [*short, *[whole] * bool(read_talents(whole))]


class _TalentsFormat(ShapeFormat[tuple[Talent, ...]]):
    def read(self, statements: Sequence[Statement], context: ValueContext) -> tuple[Talent, ...] | None:
        read = _read_line_by_line(statements, read_talents, context.notes)
        for piece, talents in read:
            for line in self.lines(statements[0].key, tuple(talents), {}) if talents else ():
                context.notes.understand(piece.line, line)
            if talents is None:
                name = tidy(piece.text)
                guesses = _talent_guesses(name)
                context.notes.fault(
                    piece.line,
                    _('"{text}" does not give one row and a name, as in "S Jan Meier".', text=excerpt(name)),
                    *(
                        FaultAnswer(guess, (piece.replaced_by(guess),), role=AnswerRole.OTHER)
                        for guess in guesses
                    ),
                    pass_over([piece.line]),
                )
        if all(talents is None for _piece, talents in read):
            return None
        return tuple(dict.fromkeys(talent for _piece, talents in read for talent in talents or ()))

    def lines(self, key: Key, value: tuple[Talent, ...], labels: Mapping[int, str]) -> Iterable[str]:
        return one_line_each(key, [_talent_text(talent) for talent in value])

    def recognises(self, text: str) -> bool:
        talents = read_talents(text)
        return talents is not None and not any(talent.name[0].islower() for talent in talents)

    def subjects(self, value: tuple[Talent, ...], name_of: Callable[[int], str]) -> Iterable[object]:
        return (talent.name for talent in value)


class _BidsFormat(ShapeFormat[tuple[Bid, ...]]):
    def read(self, statements: Sequence[Statement], context: ValueContext) -> tuple[Bid, ...] | None:
        notes, lots = context.notes, context.lots
        kept: dict[int, Bid] = {}
        withdrawn = False
        for piece, bids in _read_line_by_line(
            statements, partial(read_bids, lot_names=context.lot_names), notes, may_be_wrapped=True
        ):
            line, skip = piece.line, pass_over([piece.line])
            withdrawn = withdrawn or bids == []
            if bids is None:
                typed = excerpt(piece.text)
                notes.fault(
                    line, _('"{text}" does not give a lot and an amount, as in "3 1200".', text=typed), skip
                )
            for bid in bids or ():
                if lots and bid.lot not in lots:
                    numbers = ", ".join(map(str, lots))
                    notes.fault(
                        line, _("There is no lot {lot}, only {lots}.", lot=bid.lot, lots=numbers), skip
                    )
                elif kept.setdefault(bid.lot, bid) != bid:
                    notes.fault(line, _("A second bid for lot {lot}. The first is kept.", lot=bid.lot), skip)
                else:
                    notes.understand(line, _("{amount} kKj for lot {lot}", amount=bid.amount, lot=bid.lot))
                    if lots is not None and not lots:
                        notes.note(line, _("No lots are on offer in this round."))
        return tuple(kept.values()) if kept or withdrawn else None

    def lines(self, key: Key, value: tuple[Bid, ...], labels: Mapping[int, str]) -> Iterable[str]:
        return one_line_each(key, [f"{bid.lot} {bid.amount}" for bid in value])

    def recognises(self, text: str) -> bool:
        return read_bids(text) is not None

    def subjects(self, value: tuple[Bid, ...], name_of: Callable[[int], str]) -> Iterable[object]:
        return (bid.lot for bid in value)


class _TextFormat(ShapeFormat[str]):
    def read(self, statements: Sequence[Statement], context: ValueContext) -> str | None:
        texts = []
        withdrawn = False
        for statement in statements:
            text = "\n".join(piece.text for piece in statement.pieces).strip()
            if statement.pieces[0].line == statement.line and says_nothing(text):
                context.notes.understand(statement.line, f"{statement.key.word}: {NOTHING}")
                withdrawn = True
            elif statement.pieces[0].line == statement.line and is_put_off(text):
                context.notes.message(statement.lines, f"{statement.key.word}: {text}")
            elif text:
                texts.append(text)
                for piece in statement.pieces:
                    if piece.text.strip():
                        context.notes.understand(piece.line, f"{statement.key.word}: {piece.text.strip()}")
        return "\n\n".join(texts) if texts or withdrawn else None

    def lines(self, key: Key, value: str, labels: Mapping[int, str]) -> Iterator[str]:
        """A line that would end the text when it is read again is printed with a bar at its start."""
        first, *rest = value.strip().splitlines() or [""]
        first_in_doubt, *in_doubt = lines_in_doubt([first, *rest])
        if first and (
            says_nothing(value) or first.startswith(("*", "_")) or needs_bar(first) or first_in_doubt
        ):
            yield f"{key.word}:"
            yield f"| {first}"
        else:
            yield f"{key.word}: {first or NOTHING}"
        for line, is_in_doubt in zip(rest, in_doubt, strict=True):
            yield f"| {line}" if is_in_doubt or needs_bar(line) else line


class _RowValuesFormat(ShapeFormat[tuple[int, ...]]):
    def read(self, statements: Sequence[Statement], context: ValueContext) -> tuple[int, ...] | None:
        kept: tuple[int, ...] | None = None
        for statement in statements:
            line, found, skip = (
                statement.line,
                _ROW_VALUES.fullmatch(tidy(statement.value)),
                pass_over(statement.lines),
            )
            values = tuple(map(int, found.groups())) if found else ()
            if not found and not says_nothing(statement.value):
                text = _(
                    '"{text}" does not give five row values for T, A, V, M and S, as in "7-8-15-15-15".',
                    text=excerpt(statement.value),
                )
                context.notes.fault(line, text, skip)
            elif kept not in (None, values):
                context.notes.fault(line, _("The row values are given twice. The first are kept."), skip)
            else:
                kept = values
                context.notes.understand(line, *self.lines(statement.key, values, {}))
        return kept

    def lines(self, key: Key, value: tuple[int, ...], labels: Mapping[int, str]) -> Iterable[str]:
        return [f"{key.word}: {'-'.join(map(str, value)) or NOTHING}"]

    def subjects(self, value: tuple[int, ...], name_of: Callable[[int], str]) -> Iterable[object]:
        return ["-".join(map(str, value))] if value else []


_FORMATS: dict[ValueShape, ShapeFormat[Any]] = {
    ValueShape.PLAYERS: _PlayersFormat(),
    ValueShape.TALENTS: _TalentsFormat(),
    ValueShape.BIDS: _BidsFormat(),
    ValueShape.TEXT: _TextFormat(),
    ValueShape.STAFF: club_life_shapes.StaffFormat(),
    ValueShape.MATCHES: club_life_shapes.MatchesFormat(),
    ValueShape.CLUBS: club_life_shapes.ClubsFormat(),
    ValueShape.DEALS: club_life_shapes.DealsFormat(),
    ValueShape.PRICES: club_life_shapes.PricesFormat(),
    ValueShape.SWITCH: club_life_shapes.SwitchFormat(),
    ValueShape.ROW_VALUES: _RowValuesFormat(),
}


def shape_of(kind: OrderKind) -> ShapeFormat[Any]:
    return _FORMATS[kind.shape]
