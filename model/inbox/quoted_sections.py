"""Groups the lines of a quote by the sections of an order, and finds the ones that the manager has changed."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from model.inbox.quotes import quote_marks
from model.orders.keywords import KIND_OF_KEY, LINEUP_KEYS, ROW_KEYS, Key, keyword_at
from model.orders.kinds import ORDER_KINDS
from model.orders.parser.club_and_round import is_instruction, read_club_and_round
from model.orders.parser.headings import read_heading
from model.orders.parser.lines import OrderLine
from model.orders.parser.signatures import is_closing
from model.orders.parser.small_talk import is_comment

WITHOUT_HEADING = "line-up"  # This stands for the section of a line-up that names no match.
_LONGEST_HEADING = 200


@dataclass(slots=True)
class QuotedSection:
    """The lines of a line-up, or of one other kind of order. Those between sections have the name `""`."""

    name: str
    lines: list[OrderLine] = field(default_factory=list)

    @property
    def is_kind(self) -> bool:
        return self.name in ORDER_KINDS

    @property
    def is_blank(self) -> bool:
        return not self.lines or is_blank_field(self.lines[0])

    @property
    def is_whole(self) -> bool:
        """Whether it replaces the form's section, and does not just change a line of it."""
        return self.is_kind or len({key_of_line(line) for line in self.lines} & set(ROW_KEYS)) >= 3

    def is_changed(self, untouched: Collection[int], *, is_from_gm: bool) -> bool:
        """A mere remark changes nothing: `> Sell: Meier` above `No, keep him` sells nobody."""
        new = [line for line in self.lines if line.text.strip() and line.number not in untouched]
        if not new:
            return False
        if new[0] is self.lines[0] or any(key_of_line(line) in (*LINEUP_KEYS, *KIND_OF_KEY) for line in new):
            return True
        is_inside = not self.is_kind and any(
            n.number > new[0].number and n.number in untouched for n in self.lines
        )
        return is_from_gm and (self.is_blank or is_inside or quote_marks(new[0]) > 0)


def key_of_line(line: OrderLine) -> Key | None:
    keyword = keyword_at(line.text)
    return keyword.key if keyword and keyword.has_colon and line.text.lstrip()[0] != "|" else None


def sections_in(lines: Sequence[OrderLine]) -> Iterator[QuotedSection]:
    section = QuotedSection("")
    for line in lines:
        name = _section_begun_by(line, section)
        if name is None:
            section.lines.append(line)
        else:
            yield section
            section = QuotedSection(name, [line])
    yield section


def _section_begun_by(line: OrderLine, current: QuotedSection) -> str | None:
    key, text = key_of_line(line), line.text[:_LONGEST_HEADING]
    if key in KIND_OF_KEY:
        name, above = KIND_OF_KEY[key].section, current.lines[-1:]
        goes_on = name == current.name and above[0].text and quote_marks(above[0]) == quote_marks(line)
        return None if goes_on else name
    if is_comment(text):
        return "" if current.is_kind else None
    if (heading := read_heading(text)) and heading.slots:
        return heading.slots[0]
    if key in LINEUP_KEYS and (current.is_kind or not current.name):
        return WITHOUT_HEADING
    return "" if current.name and (is_closing(text) or read_club_and_round(text, ())) else None


def is_blank_field(line: OrderLine) -> bool:
    return line.text.endswith(":") and line.text.count(":") == 1 and is_instruction(line.text)


def is_form(lines: Sequence[OrderLine]) -> bool:
    """Only a form has keywords without a value, one below the other."""
    return any(
        is_blank_field(line) and (is_instruction(below.text) or is_comment(below.text))
        for line, below in pairwise(lines)
    )


def belongs_to_order(line: OrderLine) -> bool:
    text = line.text[:_LONGEST_HEADING]
    return bool(is_instruction(text) or read_club_and_round(text, ()) or read_heading(text))
