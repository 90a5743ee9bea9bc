"""Collects the statements and asides that the scanner finds, and counts the paragraphs."""

from model.orders.condition_reading import CONDITION_OPENING
from model.orders.keywords import Key, label_of
from model.orders.parser import small_talk
from model.orders.parser.harmless import HarmlessLines
from model.orders.parser.headings import MatchHeading
from model.orders.parser.lines import LineOrigin, OrderLine
from model.orders.parser.open_statement import OpenStatement
from model.orders.parser.player_lists import LinePart
from model.orders.parser.statements import Aside, Statement, is_misspelt_keyword


class Findings:
    def __init__(self, open_statement: OpenStatement, harmless: HarmlessLines) -> None:
        self._open = open_statement
        self._harmless = harmless
        self.found: list[Statement | Aside] = []
        self.paragraph = 0
        self.unknown_lines = 0
        self.after_press = False  # True while the line that ended a free text is being read.
        self.origin: LineOrigin | None = None  # Who wrote the line that is being read.

    @property
    def last(self) -> Statement | Aside | None:
        return self.found[-1] if self.found else None

    def end_paragraph(self) -> None:
        self._open.close()
        self.paragraph += 1

    def add(self, statement: Statement) -> Statement:
        statement.paragraph = self.paragraph
        self.found.append(statement)
        self._open.close()
        if statement.key not in (Key.CLUB, Key.ROUND, Key.CODE):
            self._harmless.note_instruction(self.origin)
        return statement

    def add_heading(self, piece: LinePart, heading: MatchHeading) -> None:
        self.add(Statement(Key.HEADING, piece.line, piece.start, [piece], heading=heading))

    def add_line(self, key: Key, line: OrderLine, players: tuple[int, int] | None = None) -> None:
        """Add a statement that has no keyword, so that the whole line is its value."""
        self.add(Statement(key, line.number, 0, [LinePart(line.number, 0, line.text)], players=players))

    def set_aside(self, line: OrderLine) -> None:
        self._open.close()
        self.unknown_lines += 1
        last, text, harmless = self.last, line.text, self._harmless
        starts_anew = (
            label_of(text) or small_talk.is_postscript(text) or CONDITION_OPENING.match(text.lstrip(" ("))
        )
        if isinstance(last, Aside) and last.paragraph == self.paragraph:
            is_wrapped = last.lines[-1].text.endswith(",") or text.lstrip()[:1].islower()
            if not is_misspelt_keyword(last.lines[0].text) and (is_wrapped or not starts_anew):
                last.lines.append(line)
                return
        self.found.append(
            Aside([line], self.paragraph, harmless.in_signature, self.after_press, harmless.may_greet)
        )
        harmless.may_greet = False
