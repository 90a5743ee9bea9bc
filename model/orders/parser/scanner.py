"""Groups the lines of an order into statements. A line that is neither understood nor harmless becomes an aside."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from model.names import fold
from model.orders.condition_reading import CONDITION_OPENING, read_standing_mark, read_substitute
from model.orders.condition_text import standing_line
from model.orders.keywords import (
    KIND_OF_KEY,
    PLAYER_KEYS,
    ROW_KEYS,
    TEXT_KEYS,
    Key,
    Keyword,
    inner_keywords,
    key_of_kind,
    keyword_at,
    label_of,
    says_nothing,
)
from model.orders.kinds import SAVE_WP
from model.orders.parser import free_text, section_titles, signals, signatures, small_talk
from model.orders.parser.boundaries import Boundaries, keywords_with_values
from model.orders.parser.clause_lines import ClauseLines, is_otherwise, trailing_clause
from model.orders.parser.club_and_round import ClubAndRound, read_club_and_round
from model.orders.parser.context import ParserContext
from model.orders.parser.data_rows import row_from_data
from model.orders.parser.findings import Findings
from model.orders.parser.harmless import HarmlessLines
from model.orders.parser.headings import MatchHeading, resembles_heading
from model.orders.parser.lines import SUBJECT_LINE, LineOrigin, OrderLine
from model.orders.parser.lineup_starts import LineupStarts
from model.orders.parser.match_names import MatchNames
from model.orders.parser.mixed_lines import MixedLines
from model.orders.parser.notes import ParseNotes, pass_over
from model.orders.parser.open_statement import OpenStatement
from model.orders.parser.parts import LineParts
from model.orders.parser.player_lists import FINAL_KEYS, LinePart, PlayerLists
from model.orders.parser.sentences import with_subject_first
from model.orders.parser.shorthand import Shorthand
from model.orders.parser.statements import LONGEST_LINE, Aside, Statement
from resources.i18n import _

_MY = re.compile(r"(?i)\s*(?:meine?|unsere?|my|our) ")
_FIRST_PERSON = re.compile(r"(?i)\b(?:ich|wir|i|we)\b")
_IN_BRACKETS = re.compile(r" ?\(([^()]+)\)$")
# A text with more unknown lines is no order, and reading it must stay quick.
_MOST_LINES_TO_PUZZLE_OVER = 300


class StatementScanner:
    def __init__(
        self,
        lists: PlayerLists,
        notes: ParseNotes,
        matches: MatchNames,
        shorthand: Shorthand,
        harmless: HarmlessLines,
        parts: LineParts,
        context: ParserContext,
    ) -> None:
        self._lists = lists
        self._notes = notes
        self._matches = matches
        self._shorthand = shorthand
        self._harmless = harmless
        self._parts = parts
        self._bounds = Boundaries(lists, matches, shorthand, harmless)
        self._clauses = ClauseLines(shorthand)
        self._mixed = MixedLines(shorthand, harmless, matches, lists.names)
        self._open = OpenStatement(lists, shorthand, harmless, notes)
        self._findings = Findings(self._open, harmless)
        self._starts = LineupStarts(self._findings, self._open, matches, shorthand, context)
        self._before: OrderLine | None = None
        self._below: Sequence[OrderLine] = ()
        self._quotes_gm = False
        self.standing: bool | None = None

    def scan(self, lines: Sequence[OrderLine], depth: int) -> list[Statement | Aside]:
        """Read the lines that are quoted no deeper than `depth`."""
        lines = [line for line in lines if not line.passed_over]
        self._quotes_gm = any(line.origin == LineOrigin.SENT for line in lines)
        double_spaced = len(lines) > 8 and not any(a.text and b.text for a, b in pairwise(lines))
        for index, line in enumerate(lines):
            before, self._below = lines[index - 1] if index else None, lines[index + 1 : index + 9]
            self._before, self._findings.origin = before, line.origin
            if line.depth > depth or line.origin == LineOrigin.SENT:
                self._harmless.start_over()
                self._findings.end_paragraph()
                continue
            if before and line.depth != before.depth and self._open.key in TEXT_KEYS:
                self._open.close()
            if self._open.key in TEXT_KEYS and not self._bounds.ends_free_text(line.text, self._below):
                self._add_free_text(line, 0)
            elif not line.text.strip():
                self._findings.paragraph += 1
                self._open.after_gap = not double_spaced or not (before and before.text)
            else:
                self._findings.after_press = self._open.key in TEXT_KEYS
                if self._findings.after_press:
                    self._findings.paragraph += not (before and before.text.strip())
                    self._open.close()
                if len(texts := self._bounds.cut_at_headings(line.text)) > 1:
                    self._read_instead(line, texts)
                else:
                    self._read(line)
                self._open.after_gap = False
                if self._open.key == Key.CODE or (line.corrected and self._open.key == Key.MESSAGE):
                    self._open.close()
        return self._findings.found

    def _add_free_text(self, line: OrderLine, start: int) -> None:
        """Add a line to the open free text, up to any instruction that follows in the same line."""
        statement, text = self._open.statement, line.text
        assert statement is not None
        if not start and (marked := free_text.without_bar(text)) is not None:
            statement.pieces.append(LinePart(line.number, 0, marked))
            return
        start = start or min(statement.start, len(text) - len(text.lstrip(" ")))
        is_put_off = line.corrected and statement.key == Key.MESSAGE
        for cut in () if is_put_off else free_text.inner_starts(text[start:]):
            head, rest = text[: start + cut].rstrip(), text[start + cut :]
            if self._bounds.starts_statement(rest) or signals.speaks_of_trade(rest):
                first, second = self._parts.split(line, [head, rest])
                statement.line = first.number if statement.line == line.number else statement.line
                statement.pieces.append(LinePart(first.number, start, head[start:]))
                self._open.close()
                self._findings.after_press = True
                self._read(second)
                return
        if text[start:].strip() or line.number != statement.line:
            statement.pieces.append(LinePart(line.number, start, text[start:]))

    def _read_instead(self, line: OrderLine, texts: Sequence[str], *, may_rewrite: bool = True) -> None:
        for part in self._parts.split(line, texts):
            self._open.close()
            self._read(part, may_rewrite=may_rewrite)

    def _read(self, line: OrderLine, *, may_rewrite: bool = True) -> None:
        text = line.text
        keyword = keyword_at(text)
        is_labelled = keyword is not None and keyword.has_colon
        if keyword and keyword.key in TEXT_KEYS and is_labelled:
            self._start(line, keyword)
        elif (mine := _MY.match(text)) and (own := keyword_at(text, mine.end())) and own.has_colon:
            self._read_instead(line, [text[mine.end() :]], may_rewrite=may_rewrite)
        elif SUBJECT_LINE.fullmatch(text):
            self._findings.end_paragraph()
            self._findings.set_aside(line)
            self._findings.end_paragraph()
        elif len(text) > LONGEST_LINE:
            self._open.close()
            self._notes.fault(line.number, _("This line is too long to read."), pass_over([line.number]))
        elif self._findings.unknown_lines > _MOST_LINES_TO_PUZZLE_OVER and not is_labelled:
            self._findings.set_aside(line)
        elif small_talk.is_comment(text):
            if not self._read_heading(line, may_rewrite=False):  # Markdown marks a heading like a comment.
                self._read_comment(line)
        elif may_rewrite and (title := self._plain_title(text)):
            self._read_instead(line, [title])
        elif may_rewrite and not is_labelled and (lines := self._mixed.with_match_first(text, self._below)):
            self._read_instead(line, lines, may_rewrite=False)
        elif not self._read_conditional(line, may_rewrite):
            self._read_plain(line, keyword, may_rewrite)

    def _plain_title(self, text: str) -> str | None:
        if self._before and section_titles.declines_transfers(text, self._before.text):
            return "no transfers"
        title = section_titles.without_number(text)
        return None if title and self._lists.names.fitting(title) else title

    def _read_plain(self, line: OrderLine, keyword: Keyword | None, may_rewrite: bool) -> None:
        text = line.text
        if self._open.is_certainly_continued_by(text):
            self._continue(line)
        elif (
            self._read_switch(line, keyword)
            or self._starts.read_charity(line, keyword, self._below)
            or self._read_heading(line, may_rewrite)
            or self._read_harmless(line)
            or self._read_change(line)
        ):
            pass
        elif keyword and self._open.is_keyword(keyword, line):
            is_clean = not text[keyword.value_start :].strip() or self._bounds.starts_statement(text)
            if is_clean or not (may_rewrite and self._read_shorthand(line)):
                self._start(line, keyword)
        elif (
            self._notes.remarks
            and self._notes.remarks[-1].line == line.number
            and self._notes.remarks[-1].is_fault
        ):
            pass
        elif self._open.takes_as_value(text):
            self._continue(line)
        elif self._read_data_row(line) or (may_rewrite and self._read_shorthand(line)):
            pass
        elif self._open.may_be_continued_by(text):
            self._continue(line)
        elif self._open.doubts_signature(line) or self._harmless.is_chat(line):
            self._findings.end_paragraph()
        elif not self._harmless.in_signature and not signals.has_qualifier(text) and resembles_heading(text):
            self._findings.add_line(Key.HEADING, line)
        else:
            self._findings.set_aside(line)

    def _read_switch(self, line: OrderLine, keyword: Keyword | None) -> bool:
        """Read a bare `Save WP`."""
        if keyword is None or keyword.key != key_of_kind(SAVE_WP) or keyword.has_colon:
            return False
        if line.text[keyword.value_start :].strip(" .!"):
            return False
        value = LinePart(line.number, keyword.value_start, "yes")
        self._findings.add(Statement(keyword.key, line.number, keyword.start, [value]))
        return True

    def _read_conditional(self, line: OrderLine, may_rewrite: bool) -> bool:
        """Read a line that has a condition, an alternative or a substitute."""
        text = line.text
        before, clause = trailing_clause(text)
        if (clause or text.lstrip().lower().startswith(("sub", "ersatz", "sollte ", "should "))) and (
            substitute := read_substitute(text, self._lists.names)
        ):
            self._findings.add_line(Key.SUBSTITUTE, line, (substitute.player, substitute.replaces))
        elif is_otherwise(text):
            self._findings.add_heading(LinePart(line.number, 0, text), MatchHeading(is_otherwise=True))
        elif may_rewrite and (lines := self._clauses.rewritten(with_subject_first(text), self._open.key)):
            self._read_instead(line, lines, may_rewrite=False)
        elif not clause:
            return False
        elif not self._read_before_clause(
            replace(line, text=before), LinePart(line.number, len(before), clause)
        ):
            self._findings.set_aside(line)
        return True

    def _read_before_clause(self, line: OrderLine, clause: LinePart) -> bool:
        text, keyword, above = line.text, keyword_at(line.text), self._open.statement
        if not text.strip():
            return False
        if self._matches.is_heading(text):
            self._read_heading(line, may_rewrite=False)
        elif keyword and (keyword.has_colon or self._bounds.starts_statement(text)):
            self._start(line, keyword)
        elif above and self._open.takes_as_value(text):
            if above.key not in KIND_OF_KEY or self._open.is_wrapped():
                self._continue(line)
            else:
                self._findings.add(
                    Statement(above.key, line.number, above.start, [LinePart(line.number, 0, text)])
                )
        elif not self._read_change(line):
            return False
        last = self._findings.found[-1]
        assert isinstance(last, Statement)
        last.clause = (clause,)
        # Further items of a list on the lines below are not governed by this condition.
        self._open.close()
        if last.key in KIND_OF_KEY and above and above.key == last.key and not keyword:
            self._open.statement = self._findings.add(Statement(last.key, line.number, above.start))
        return True

    def _read_change(self, line: OrderLine) -> bool:
        if self._open.key in KIND_OF_KEY and not self._open.after_gap:
            return False
        if swap := self._shorthand.swap(line.text):
            self._findings.add_line(Key.SWAP, line, swap)
        return swap is not None

    def _read_shorthand(self, line: OrderLine) -> bool:
        text = line.text
        lines = self._shorthand.instructions(text) or self._mixed.beside_chat(text)
        if not lines or (
            lines == [text.strip()] and not keyword_at(text) and not self._matches.is_heading(text)
        ):
            return False
        if (
            self._findings.after_press
            and not label_of(text)
            and (_FIRST_PERSON.search(text) or text.endswith((".", "!")))
        ):
            return False  # A whole sentence here may still be press text.
        self._read_instead(line, lines, may_rewrite=False)
        self._open.close()
        return True

    def _read_data_row(self, line: OrderLine) -> bool:
        """Read a player whose row is given only by his data, as in `Meier T II 9`."""
        last = self._findings.last
        if last is not None and not (isinstance(last, Statement) and last.key in (Key.HEADING, *ROW_KEYS)):
            return False
        rows = row_from_data(line, last.key if last else None, self._below, self._notes)
        if rows:
            self._findings.add_line(Key(rows[0]), line)
        return rows is not None

    def _read_heading(self, line: OrderLine, may_rewrite: bool) -> bool:
        """Read a heading and return True.

        Lines that name the club or the round were read earlier, and also return True.
        """
        text = line.text
        parts = read_club_and_round(text, self._matches.clubs)
        start = parts.end if parts else 0
        keyword = keyword_at(text, start)
        if parts:
            self._findings.end_paragraph()
            if remark := self._remark_on_club(parts):
                self._read_instead(line, [text.replace(remark[0], "", 1), remark[1]], may_rewrite=False)
                return True
            if keyword:
                self._start(line, keyword)
                return True
        if keyword and keyword.has_colon:
            return False
        inner = [
            k for k in inner_keywords(text, start) if k.key in ROW_KEYS or text[k.value_start :].strip(" )")
        ]
        end = inner[0].start if inner else len(text)
        is_comment = small_talk.is_comment(text)
        heading = self._matches.heading(text[start:end])
        if heading is None and not is_comment and self._starts.read_same_as(line):
            return True
        is_player = heading and self._open.key in PLAYER_KEYS and self._lists.all_match(text, Key.V)
        if heading is None or (is_player and (heading.rest or self._open.expects_more(text))):
            if parts and text[start:].strip():
                self._findings.set_aside(line)
            return bool(parts)
        if is_comment and heading.rest:
            return False
        if heading.rest and may_rewrite and not parts and self._read_shorthand(line):
            return True
        self._findings.add_heading(LinePart(line.number, start, text[start:end]), heading)
        if inner:
            self._start(line, inner[0])
        return True

    def _remark_on_club(self, parts: ClubAndRound) -> re.Match[str] | None:
        """The words in brackets after the club's name, unless they belong to it."""
        found = _IN_BRACKETS.search(parts.club or "")
        if found is None or any(fold(found[0]) in fold(name) for name in self._matches.clubs):
            return None
        return found

    def _read_comment(self, line: OrderLine) -> None:
        is_own = line.origin != LineOrigin.FORM and not keyword_at(line.text.lstrip(" #/"))
        above = self._before.text if self._before else ""
        is_under_trade = self._open.key in FINAL_KEYS and above.strip() and not small_talk.is_comment(above)
        may_limit = self._open.is_directly_above() and (
            CONDITION_OPENING.match(line.text.lstrip(" #/(")) or (is_own and is_under_trade)
        )
        if may_limit or self._harmless.is_typed_into_comment(line, self._quotes_gm):
            self._findings.set_aside(line)
        else:
            self._harmless.check_comment(line, self._bounds.starts_statement)

    def _read_harmless(self, line: OrderLine) -> bool:
        text, neighbours = line.text, [*filter(None, [self._before]), *self._below[:1]]
        if (standing := read_standing_mark(text)) is not None:
            self.standing = standing
            self._notes.understand(line.number, standing_line(standing))
            self._findings.end_paragraph()
        elif self._open.is_underlined_by(text, self._below):
            pass
        elif (
            self._open.statement
            and says_nothing(text)
            and not self._open.statement.value
            and text.strip() != "--"
        ) or (
            signatures.is_closing(text) and self._open.expects_more(text) and self._open.takes_as_value(text)
        ):
            self._continue(line)
        elif self._open.doubts_closing(line) or self._harmless.is_frame(line, neighbours):
            self._findings.end_paragraph()
        else:
            return False
        return True

    def _start(self, line: OrderLine, first: Keyword) -> None:
        for keyword, value in keywords_with_values(line.text, first):
            is_text = keyword.key in TEXT_KEYS
            pieces = (
                [LinePart(line.number, keyword.value_start, value)] if value.strip() and not is_text else []
            )
            statement = Statement(keyword.key, line.number, keyword.start, pieces, keyword.has_colon)
            self._open.statement = self._findings.add(statement)
            if is_text:
                self._add_free_text(line, keyword.value_start)

    def _continue(self, line: OrderLine) -> None:
        statement = self._open.statement
        assert statement is not None
        takes_rows = statement.key not in PLAYER_KEYS
        inner = [k for k in inner_keywords(line.text, 0) if not (takes_rows and k.key in ROW_KEYS)]
        statement.pieces.append(LinePart(line.number, 0, line.text[: inner[0].start] if inner else line.text))
        statement.paragraph = self._findings.paragraph
        if inner:
            self._start(line, inner[0])
