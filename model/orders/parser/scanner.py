"""Groups the lines of an order into statements."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from model.names import fold
from model.orders.keywords import (
    KIND_OF_KEY,
    PLAYER_KEYS,
    POINT_KEYS,
    ROW_KEYS,
    TALENT_KEYS,
    TEXT_KEYS,
    Key,
    Keyword,
    inner_keywords,
    keyword_at,
    label_of,
    says_nothing,
)
from model.orders.parser import small_talk
from model.orders.parser.amounts import read_points
from model.orders.parser.club_and_round import read_club_and_round
from model.orders.parser.headings import MatchHeading, read_heading, read_same_as, resembles_heading
from model.orders.parser.lines import ATTACHMENT_LINE, LineOrigin, OrderLine, is_mail_program_line
from model.orders.parser.notes import (
    AnswerRole,
    Edit,
    FaultAnswer,
    ParseNotes,
    excerpt,
    pass_over,
    player_answer,
)
from model.orders.parser.player_lists import LinePart, PlayerLists
from model.orders.parser.shapes import shape_of
from model.orders.parser.statements import LONGEST_LINE, Statement, ends_free_text, is_misspelt_keyword
from model.orders.parser.suggestions import guesses_for
from resources.i18n import _

_INNER_HEADING = re.compile(r"(?<= )(?:(?:Matchday|Spieltag|Relegation) [0-9]+|Cup|Pokal)(?= +T:)")
_PICTURE = re.compile(r"(?i)\.(?:jpe?g|png|gif|heic|webp|bmp)$|^image/")  # A picture is seldom the order.
_ONE_PLAYER_KEYS = (Key.T, Key.A, Key.CAPTAIN)


class StatementScanner:
    def __init__(
        self, lists: PlayerLists, notes: ParseNotes, clubs: Sequence[str], people: Sequence[str]
    ) -> None:
        self._lists = lists
        self._notes = notes
        self._clubs = clubs
        self._own_words = set(re.findall(r"\w+", fold(" ".join(people))))  # The sender may sign with these.
        self._statements: list[Statement] = []
        self._open: Statement | None = None
        self._after_gap = False
        self._in_signature = False
        self._after_press = 0  # This is the number of the line that ended a free text.

    def scan(self, lines: Sequence[OrderLine], depth: int) -> list[Statement]:
        """Read the lines that are quoted no deeper than `depth`."""
        lines = [line for line in lines if not line.passed_over]
        double_spaced = len(lines) > 8 and not any(a.text and b.text for a, b in pairwise(lines))
        for before, line in zip([None, *lines], lines, strict=False):
            if line.depth > depth or (before and line.depth != before.depth and self._open_key in TEXT_KEYS):
                self._open = None
            if line.depth > depth or line.origin == LineOrigin.SENT:
                self._open = None
                continue
            if self._open and self._open.key in TEXT_KEYS and not self._ends_press(line.text):
                self._open.pieces.append(LinePart(line.number, 0, re.sub(r"^\| ?", "", line.text)))
            elif not line.text.strip():
                self._after_gap = not double_spaced or not (before and before.text)
            else:
                self._after_press = line.number if self._open_key in TEXT_KEYS else 0
                self._read_run_together(line)
                self._after_gap = False
                if self._open_key == Key.CODE or (line.corrected and self._open_key == Key.MESSAGE):
                    self._open = None
        return self._statements

    @property
    def _open_key(self) -> Key | None:
        return self._open.key if self._open else None

    def _ends_press(self, text: str) -> bool:
        if text.startswith("|"):
            return False
        keyword, heading = keyword_at(text), read_heading(text[:LONGEST_LINE], self._clubs)
        is_instruction = keyword and self._is_value(keyword.key, text[keyword.value_start :][:LONGEST_LINE])
        return bool(is_instruction or (heading and not heading.rest) or ends_free_text(text))

    def _is_value(self, key: Key, text: str) -> bool:
        """Whether a text is clearly a value for this keyword."""
        if key in PLAYER_KEYS:
            return self._lists.all_match(text, key)
        if key in POINT_KEYS:
            return read_points(text) is not None
        return key in KIND_OF_KEY and shape_of(KIND_OF_KEY[key]).recognises(text)

    def _read_run_together(self, line: OrderLine) -> None:
        """Read a line, split at any headings inside it. These occur when a mail has lost its line breaks."""
        text, start = line.text, 0
        for inner in _INNER_HEADING.finditer(text, 0, LONGEST_LINE):
            before = " " * start + text[start : inner.start()]
            if self._lists.names.mentioned_in(before) and not re.search(r"(?i)presse?\s*:", before):
                self._read(replace(line, text=before.rstrip()))
                self._open, start = None, inner.start()
        self._read(replace(line, text=" " * start + text[start:]))

    def _read(self, line: OrderLine) -> None:
        text = line.text
        keyword = keyword_at(text)
        if len(text) > LONGEST_LINE and not (keyword and keyword.key in TEXT_KEYS):
            self._open = None
            self._notes.fault(line.number, _("This line is too long to read."), pass_over([line.number]))
        elif (self._open_key in POINT_KEYS and self._starts_with_points(text)) or self._ends_a_name(text):
            self._continue(line)
        elif not (self._read_heading(line) or self._read_line_without_instruction(line)):
            if keyword and self._is_keyword(keyword, line):
                self._start(line, keyword)
            elif self._continues(text):
                self._continue(line)
            elif self._is_senders_name(text) and self._could_be_listed(text):
                self._open = None
                fault = _('"{text}" may be a player or a signature.', text=excerpt(text))
                self._notes.fault(
                    line.number, fault, player_answer(line.number, text), pass_over([line.number])
                )
            else:
                self._read_ordinary_text(line, keyword)

    def _ends_a_name(self, text: str) -> bool:
        """Whether a line starts with the rest of a wrapped name that looks like a keyword or greeting, as in
        `Sam` / `Best`.
        """
        if not (self._open and self._open.key in PLAYER_KEYS and self._open.pieces) or self._after_gap:
            return False
        names, given = self._lists.names, re.split(r"[,;]", self._open.pieces[-1].text)[-1].strip()
        if not given or names.match(given) or label_of(text):
            return False
        return names.match(f"{given} {re.split(r'[,;]', text)[0]}") is not None

    def _starts_with_points(self, text: str) -> bool:
        others = (keyword.start for keyword in inner_keywords(text, 0) if keyword.key not in ROW_KEYS)
        return bool(read_points(text[: next(others, len(text))]))

    def _read_heading(self, line: OrderLine) -> bool:
        """Read a heading and return True.

        Lines that name the club or the round were read earlier, and also return True.
        """
        text = line.text
        parts = read_club_and_round(text, self._clubs)
        start = parts.end if parts else 0
        if parts:
            self._open = None
            if keyword := keyword_at(text, start):
                self._start(line, keyword)
                return True
        inner = [
            k for k in inner_keywords(text, start) if k.key in ROW_KEYS or text[k.value_start :].strip(" )")
        ]
        end = inner[0].start if inner else len(text)
        heading = read_heading(text[start:end], self._clubs)
        if heading is None and (same_as := read_same_as(text)) is not None:
            last = self._statements[-1] if self._statements else None
            if last and last.heading:
                last.heading = MatchHeading(last.heading.slots, last.heading.every_match, same_as)
                last.pieces.append(LinePart(line.number, 0, text))
                return True
        is_player = self._open_key in PLAYER_KEYS and self._lists.all_match(text, Key.V)
        if heading is None or (is_player and self._expects_more(text)) or (heading.rest and is_player):
            if parts and text[start:].strip():
                self._report_not_understood(line)
            return bool(parts)
        if heading.rest and small_talk.is_comment(text):
            return False
        piece = LinePart(line.number, start, text[start:end])
        self._statements.append(Statement(Key.HEADING, line.number, start, [piece], heading=heading))
        self._open, self._in_signature = None, False
        if inner:
            self._start(line, inner[0])
        return True

    def _read_line_without_instruction(self, line: OrderLine) -> bool:
        text = line.text
        if small_talk.is_comment(text):
            if (keyword := keyword_at(text.lstrip(" #/"))) and keyword.has_colon:
                self._notes.note(line.number, _("This line is a comment, and was not read."))
            if self._open_key in TEXT_KEYS:
                self._open = None
            return True
        if attachment := ATTACHMENT_LINE.fullmatch(text):
            self._in_signature = False
            if attachment["unread"]:
                fault = _("The attachment {name} is not text. Open it yourself.", name=attachment["name"])
                remark = self._notes.note if _PICTURE.search(attachment["name"]) else self._notes.fault
                remark(line.number, fault, pass_over([line.number]))
        elif self._open and says_nothing(text) and not self._open.value and text.strip() != "--":
            self._continue(line)
        elif small_talk.is_closing(text) and not (
            self._expects_more(text) and self._lists.all_match(text, Key.V)
        ):
            self._in_signature = True
            if self._could_be_listed(text):
                fault = _('"{text}" may be a player or a greeting.', text=excerpt(text))
                self._notes.fault(
                    line.number, fault, player_answer(line.number, text), pass_over([line.number])
                )
            elif small_talk.has_instruction_words(text):
                self._report_not_understood(line)
        elif not (small_talk.is_divider(text) or is_mail_program_line(text) or self._is_contact(text)):
            return False
        self._open = None
        return True

    def _could_be_listed(self, text: str) -> bool:
        has_room = self._open_key in PLAYER_KEYS and self._open_key not in _ONE_PLAYER_KEYS
        return has_room and not self._after_gap and self._lists.all_match(text, Key.V)

    def _is_contact(self, text: str) -> bool:
        keyword = keyword_at(text)
        return small_talk.is_contact(text) and (keyword is None or keyword.key in (*ROW_KEYS, Key.HOME))

    def _expects_more(self, text: str) -> bool:
        """Whether indentation or a trailing comma shows that this line continues the open statement."""
        if self._open is None:
            return False
        last = self._open.pieces[-1].text.rstrip() if self._open.pieces else ""
        is_indented = len(text) - len(text.lstrip()) > self._open.start and not self._after_gap
        return is_indented or not last or last.endswith((",", ";", " und", " and"))

    def _is_keyword(self, keyword: Keyword, line: OrderLine) -> bool:
        """Whether a word is meant as a keyword.

        Without a colon, `Sturm` may be a surname and `A Meier` a name with an initial.
        """
        if keyword.has_colon:
            return True
        value = line.text[keyword.value_start :]
        is_players = self._open_key in PLAYER_KEYS and self._lists.all_match(line.text, Key.V)
        if not is_players or self._open is None or self._after_gap:
            if keyword.key in PLAYER_KEYS and not self._in_signature and len(value.split()) <= 12:
                parts = re.split(r"[,;\t]", value)
                if any(self._lists.all_match(part, keyword.key) for part in parts):
                    return True
            is_bare = not value.strip() and not self._in_signature
            return is_bare or says_nothing(value) or self._is_value(keyword.key, value)
        if value.strip() and not self._is_value(keyword.key, value):
            return False
        if self._open.value and self._open.key in _ONE_PLAYER_KEYS:
            return True
        if self._expects_more(line.text):
            return False
        if value.strip() and not self._open.has_colon:
            return True
        self._open = None
        as_keyword = Edit(line.number, f"{keyword.key.word}: {value}")
        self._notes.fault(
            line.number,
            _('"{text}" may be a player or a keyword.', text=excerpt(line.text)),
            player_answer(line.number, line.text),
            FaultAnswer(_("A keyword"), (as_keyword,), role=AnswerRole.OTHER),
        )
        return False

    def _start(self, line: OrderLine, keyword: Keyword) -> None:
        text = line.text
        self._in_signature = False
        for following in inner_keywords(text, keyword.value_start):
            value = text[keyword.value_start : following.start]
            takes_rows = keyword.key in (*POINT_KEYS, *TALENT_KEYS) and following.key in ROW_KEYS
            if keyword.key in TEXT_KEYS:
                break
            if takes_rows and (
                keyword.key in TALENT_KEYS or re.match(r"\+?[0-9]", text[following.value_start :])
            ):
                continue
            if value.strip() or keyword.key in ROW_KEYS:
                self._add(line, keyword, value.rstrip(" ,;|/\t"))
                keyword = following
        self._add(line, keyword, text[keyword.value_start :])

    def _add(self, line: OrderLine, keyword: Keyword, value: str) -> None:
        pieces = [LinePart(line.number, keyword.value_start, value)] if value.strip() else []
        self._open = Statement(keyword.key, line.number, keyword.start, pieces, keyword.has_colon)
        self._statements.append(self._open)

    def _continues(self, text: str) -> bool:
        statement = self._open
        if statement is None or statement.key in TEXT_KEYS:
            return False
        if inner := inner_keywords(text, 0):
            text = text[: inner[0].start]
        if self._is_value(statement.key, text):
            is_full = statement.key in _ONE_PLAYER_KEYS and self._is_value(statement.key, statement.value)
            return self._expects_more(text) or not (self._after_gap or is_full or self._is_senders_name(text))
        if self._after_gap or label_of(text) or resembles_heading(text):
            return False
        word, _space, more = text.strip().partition(" ")
        if more and is_misspelt_keyword(f"{word}:") and not self._lists.names.shares_a_word_with(word):
            return False
        if self._is_senders_name(text) or small_talk.has_instruction_words(
            re.sub(r"\b[A-Z]+\b|\bnT\b", "", text)
        ):
            return False
        is_short = len(text.split()) <= 3 and not text.endswith((".", "!", "?"))
        names_somebody = statement.key in PLAYER_KEYS and self._lists.names.shares_a_word_with(text)
        return names_somebody or is_short or (self._expects_more(text) and bool(statement.pieces))

    def _is_senders_name(self, text: str) -> bool:
        words = set(re.findall(r"\w+", fold(text)))
        return bool(words) and words <= self._own_words

    def _continue(self, line: OrderLine) -> None:
        assert self._open is not None
        takes_rows = self._open.key not in PLAYER_KEYS
        inner = [k for k in inner_keywords(line.text, 0) if not (takes_rows and k.key in ROW_KEYS)]
        self._open.pieces.append(
            LinePart(line.number, 0, line.text[: inner[0].start] if inner else line.text)
        )
        if inner:
            self._start(line, inner[0])

    def _read_ordinary_text(self, line: OrderLine, keyword: Keyword | None) -> None:
        text, names = line.text, self._lists.names
        follows_statement = self._open is not None and not self._after_gap
        self._open = None
        if self._notes.remarks and self._notes.remarks[-1].line == line.number:
            return
        is_name_below = self._in_signature and len(text.split()) <= 4 and not label_of(text)
        if (
            is_name_below
            or small_talk.is_greeting(text)
            or (self._is_senders_name(text) and not follows_statement)
        ):
            is_doubtful = small_talk.has_instruction_words(text) and not self._is_senders_name(text)
        elif not self._notes.has_too_many_faults and resembles_heading(text):
            self._statements.append(Statement(Key.HEADING, line.number, 0, [LinePart(line.number, 0, text)]))
            return
        else:
            starts_like_one = keyword is not None and (len(text.split()) <= 4 or "," in text[:30])
            is_doubtful = starts_like_one or small_talk.looks_like_instruction(text, names)
            is_doubtful = is_doubtful or read_same_as(text) is not None or is_misspelt_keyword(text)
            is_doubtful = is_doubtful or any(shape_of(kind).recognises(text) for kind in KIND_OF_KEY.values())
        if is_doubtful:
            self._report_not_understood(line)
        elif len(text.split()) > 8 and self._statements and self._statements[-1].key in TEXT_KEYS:
            self._notes.note(line.number, _("The press text has ended above, so this is no part of it."))

    def _report_not_understood(self, line: OrderLine) -> None:
        choices = [] if self._notes.has_too_many_faults else guesses_for(line, self._lists.names)
        if self._after_press == line.number:
            choices.append(
                FaultAnswer(
                    _("It is press text"), (Edit(line.number, f"| {line.text}"),), role=AnswerRole.OTHER
                )
            )
        fault = _('"{text}" looks like an instruction, but was not understood.', text=excerpt(line.text))
        self._notes.fault(line.number, fault, *choices, pass_over([line.number]))
