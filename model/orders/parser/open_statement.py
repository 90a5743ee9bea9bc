"""Decides whether a line continues the statement above it."""

import re
from collections.abc import Sequence

from model.orders.keywords import (
    PLAYER_KEYS,
    POINT_KEYS,
    ROW_KEYS,
    TEXT_KEYS,
    Key,
    Keyword,
    inner_keywords,
    label_of,
    says_nothing,
)
from model.orders.parser import signals, signatures, small_talk
from model.orders.parser.amounts import read_points
from model.orders.parser.harmless import HarmlessLines
from model.orders.parser.headings import resembles_heading
from model.orders.parser.lines import OrderLine
from model.orders.parser.notes import AnswerRole, FaultAnswer, ParseNotes, excerpt, pass_over, player_answer
from model.orders.parser.parts import Edit
from model.orders.parser.player_lists import PlayerLists
from model.orders.parser.section_titles import is_underline
from model.orders.parser.shorthand import Shorthand
from model.orders.parser.statements import Statement, is_misspelt_keyword
from resources.i18n import _

_ONE_PLAYER_KEYS = (Key.T, Key.A, Key.CAPTAIN)


class OpenStatement:
    def __init__(
        self, lists: PlayerLists, shorthand: Shorthand, harmless: HarmlessLines, notes: ParseNotes
    ) -> None:
        self._lists = lists
        self._is_value = shorthand.is_value
        self._harmless = harmless
        self._notes = notes
        self.statement: Statement | None = None
        self.after_gap = False

    @property
    def key(self) -> Key | None:
        return self.statement.key if self.statement else None

    def close(self) -> None:
        self.statement = None

    def _last_text(self) -> str:
        return self.statement.pieces[-1].text.rstrip() if self.statement and self.statement.pieces else ""

    def is_wrapped(self) -> bool:
        return self._last_text().endswith((",", ";", " und", " and"))

    def is_directly_above(self) -> bool:
        return bool(self._last_text()) and not self.after_gap

    def expects_more(self, text: str) -> bool:
        """Whether indentation or a trailing comma shows that this line continues the statement."""
        if self.statement is None:
            return False
        is_indented = len(text) - len(text.lstrip()) > self.statement.start and not self.after_gap
        return is_indented or not self._last_text() or self.is_wrapped()

    def is_certainly_continued_by(self, text: str) -> bool:
        """Whether a line gives more points, or the rest of a wrapped name, even if it looks like something else."""
        if self.key in POINT_KEYS:
            others = (keyword.start for keyword in inner_keywords(text, 0) if keyword.key not in ROW_KEYS)
            return bool(read_points(text[: next(others, len(text))])) and not re.match(r"(?i)\s*all", text)
        if self.key not in PLAYER_KEYS or self.after_gap or label_of(text):
            return False
        names, given = self._lists.names, re.split(r"[,;]", self._last_text())[-1].strip()
        if not given or names.match(given):
            return False
        return names.match(f"{given} {re.split(r'[,;]', text)[0]}") is not None

    def takes_as_value(self, text: str) -> bool:
        """Whether a line is more of the statement's value, and stands where that can be."""
        statement, text = self.statement, _before_keywords(text)
        if statement is None or statement.key in TEXT_KEYS or not self._is_value(statement.key, text):
            return False
        is_full = statement.key in _ONE_PLAYER_KEYS and self._is_value(statement.key, statement.value)
        is_doubtful = self.after_gap or is_full or self._harmless.is_senders_name(text)
        return self.expects_more(text) or not is_doubtful

    def may_be_continued_by(self, text: str) -> bool:
        """Whether a line that is no clean value is best taken as a faulty part of the statement."""
        statement, text, names = self.statement, _before_keywords(text), self._lists.names
        if statement is None or statement.key in TEXT_KEYS or self._is_value(statement.key, text):
            return False
        if self.after_gap or label_of(text) or resembles_heading(text) or signals.has_qualifier(text):
            return False
        word, _space, more = text.strip().partition(" ")
        if more and is_misspelt_keyword(f"{word}:") and not names.shares_a_word_with(word):
            return False
        is_harmless = self._harmless.is_senders_name(text) or small_talk.is_pleasantry(text)
        if is_harmless or signals.has_instruction_words(re.sub(r"\b[A-Z]+\b|\bnT\b", "", text)):
            return False
        is_short = len(text.split()) <= 3 and not text.endswith((".", "!", "?"))
        if statement.key not in PLAYER_KEYS:
            return (is_short and (statement.is_blank or any(map(str.isdigit, text)))) or self.is_wrapped()
        is_name = is_short and signals.could_be_a_name(text)
        return (
            is_name or names.shares_a_word_with(text) or (self.expects_more(text) and not statement.is_blank)
        )

    def is_underlined_by(self, text: str, lines_below: Sequence[OrderLine]) -> bool:
        """Whether a line only underlines a keyword that is used as a title, and has its value directly below."""
        title = self.statement
        if title is None or title.has_colon or not title.is_blank or self.after_gap or not is_underline(text):
            return False
        return any(self._is_value(title.key, line.text) for line in lines_below[:1])

    def _could_be_listed(self, text: str) -> bool:
        has_room = self.key in PLAYER_KEYS and self.key not in _ONE_PLAYER_KEYS
        return has_room and not self.after_gap and self._lists.all_match(text, Key.V)

    def doubts_signature(self, line: OrderLine) -> bool:
        """Ask about the sender's name if it is also that of a player who could be in the list above."""
        if not (self._harmless.is_senders_name(line.text) and self._could_be_listed(line.text)):
            return False
        self._ask(line, _('"{text}" may be a player or a signature.', text=excerpt(line.text)))
        return True

    def doubts_closing(self, line: OrderLine) -> bool:
        """Ask about a closing word such as `Best` if it is also a player who could be in the list above."""
        text = line.text
        if not (signatures.is_closing(text) and self._could_be_listed(text)):
            return False
        self._ask(line, _('"{text}" may be a player or a greeting.', text=excerpt(text)))
        return True

    def _ask(self, line: OrderLine, question: str) -> None:
        self._notes.fault(
            line.number, question, player_answer(line.number, line.text), pass_over([line.number])
        )

    def is_keyword(self, keyword: Keyword, line: OrderLine) -> bool:
        """Whether a word is meant as a keyword.

        Without a colon, `Sturm` may be a surname and `A Meier` a name with an initial.
        """
        if keyword.has_colon:
            return True
        value, in_signature = line.text[keyword.value_start :], self._harmless.in_signature
        is_players = self.key in PLAYER_KEYS and self._lists.all_match(line.text, Key.V)
        if not is_players or self.statement is None or self.after_gap:
            if keyword.key in PLAYER_KEYS and not in_signature and len(value.split()) <= 12:
                parts = re.split(r"[,;\t]", value)
                if any(self._lists.all_match(part, keyword.key) for part in parts):
                    return True
            is_bare = not value.strip() and not in_signature
            return is_bare or says_nothing(value) or self._is_value(keyword.key, value)
        if value.strip() and not self._is_value(keyword.key, value):
            return False
        if self.statement.value and self.key in _ONE_PLAYER_KEYS:
            return True
        if self.expects_more(line.text):
            return False
        if value.strip() and not self.statement.has_colon:
            return True
        self.close()
        as_keyword = Edit(line.number, f"{keyword.key.word}: {value}")
        self._notes.fault(
            line.number,
            _('"{text}" may be a player or a keyword.', text=excerpt(line.text)),
            player_answer(line.number, line.text),
            FaultAnswer(_("A keyword"), (as_keyword,), role=AnswerRole.OTHER),
        )
        return False


def _before_keywords(text: str) -> str:
    inner = inner_keywords(text, 0)
    return text[: inner[0].start] if inner else text
