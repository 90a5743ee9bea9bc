"""Writes an order in the order format, in the language being spoken. The reader reads it back unchanged."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from engine.match.setup import Lineup
from engine.players import FIELD_ROWS, Row
from model.orders.keywords import LINEUP_KEYS, Key, keyword_at, says_nothing
from model.orders.order import Order
from model.orders.parser.club_and_round import address_parts
from model.orders.parser.headings import read_heading
from model.orders.parser.statements import ends_free_text
from model.orders.sections import NOTHING, points_text
from model.orders.slots import slot_order, slot_title


def _names(ids: Iterable[int], labels: Mapping[int, str]) -> str:
    """Players who have left the club since are left out."""
    return ", ".join(labels[id_] for id_ in ids if id_ in labels) or NOTHING


def _lineup_values(lineup: Lineup, labels: Mapping[int, str]) -> dict[Key, str]:
    return {
        **{Key(row): _names(lineup.in_row(row), labels) for row in Row},
        Key.HARDNESS: points_text(lineup.hardness),
        Key.HOME: points_text(lineup.home),
        Key.CAPTAIN: _names([] if lineup.captain is None else [lineup.captain], labels),
        Key.SPECIALISTS: _names(lineup.specialists, labels),
        Key.DOPING: _names(lineup.doped, labels),
    }


def lineup_lines(
    lineup: Lineup, labels: Mapping[int, str], parts: Collection[Key] | None, blanks: Collection[Key] = ()
) -> Iterator[str]:
    """Only `parts`, if they are given. A form has `blanks`: keywords that stand there to be filled in."""
    values = _lineup_values(lineup, labels)
    if parts is None:
        # The field rows are written even when empty: without them it would read as a mere change.
        parts = [key for key, value in values.items() if value != NOTHING or key.value in FIELD_ROWS]
    for key in LINEUP_KEYS:
        if key in parts or key in blanks:
            yield f"{key.word}: {values[key]}" if key in parts else f"{key.word}:"


def _press_lines(text: str) -> Iterator[str]:
    """A bar at its start keeps a line in the text that would otherwise end it."""

    def is_safe(line: str) -> bool:
        is_marked = line.lstrip().startswith(("|", ">"))
        could_be_read = keyword_at(line) or read_heading(line[:200]) or address_parts(line, ())
        return not (is_marked or could_be_read or ends_free_text(line))

    first, *rest = text.strip().splitlines() or [""]
    if first and (says_nothing(text) or first.startswith(("*", "_")) or not is_safe(first)):
        yield f"{Key.PRESS.word}:"
        yield f"| {first}"
    else:
        yield f"{Key.PRESS.word}: {first or NOTHING}"
    yield from (line if is_safe(line) else f"| {line}" for line in rest)


def business_lines(order: Order, labels: Mapping[int, str]) -> dict[Key, list[str]]:
    """The lines of each section other than line-ups; none for a section that is not given."""
    lines: dict[Key, list[str]] = {}
    for key, ids in ((Key.TRAIN, order.train), (Key.SELL, order.sell), (Key.LIST, order.listed)):
        lines[key] = [] if ids is None else [f"{key.word}: {_names(ids, labels)}"]
    talents = None if order.talents is None else [f"{talent.row} {talent.name}" for talent in order.talents]
    bids = None if order.bids is None else [f"{bid.lot} {bid.amount}" for bid in order.bids]
    for key, values in ((Key.TALENT, talents), (Key.BID, bids)):
        lines[key] = [] if values is None else [f"{key.word}: {value}" for value in values or [NOTHING]]
    lines[Key.PRESS] = [] if order.press is None else list(_press_lines(order.press))
    return lines


def address_lines(club: str, round_number: int) -> list[str]:
    return [f"{Key.CLUB.word}: {club}", f"{Key.ROUND.word}: {round_number}"]


def print_order(
    order: Order,
    club: str,
    round_number: int,
    labels: Mapping[int, str],
    changes: Mapping[str, Collection[Key]] | None = None,
) -> str:
    """`labels` come from `matching.labels`; of a line-up in `changes` only those parts are written."""
    paragraphs = [address_lines(club, round_number)]
    for slot in sorted(order.lineups, key=slot_order):
        parts = (changes or {}).get(slot)
        paragraphs.append([slot_title(slot), *lineup_lines(order.lineups[slot], labels, parts)])
    paragraphs.append([line for lines in business_lines(order, labels).values() for line in lines])
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"
