"""Decides which lines of a mail can be passed over without telling anybody."""

import re
from collections.abc import Callable, Sequence

from model.names import fold
from model.orders.keywords import ROW_KEYS, Key, inner_keywords, keyword_at, label_of
from model.orders.name_matching import SquadNames
from model.orders.parser import signals, small_talk
from model.orders.parser.club_and_round import read_title
from model.orders.parser.lines import (
    ATTACHMENT_LINE,
    LineOrigin,
    OrderLine,
    introduces_quote,
    is_mail_program_line,
)
from model.orders.parser.notes import AnswerRole, FaultAnswer, ParseNotes, pass_over
from model.orders.parser.parts import Edit
from resources.i18n import _

_PICTURE = re.compile(r"(?i)\.(?:jpe?g|png|gif|heic|webp|bmp)$|^image/")  # A picture is seldom the order.
_ARROW = re.compile(r"<[-=]|[-=]>|[←→]")
_SQUAD_LINE = re.compile(r"\s*# [TAVMS]{1,4} (?:nT|[IVX]+) [0-9]")
_JOINED_FROM = 40  # Outlook joins a line of this many characters or more to the next.


class HarmlessLines:
    def __init__(self, names: SquadNames, notes: ParseNotes, club: str, people: Sequence[str]) -> None:
        self._names = names
        self._notes = notes
        self._club = club
        self._own_words = set(
            re.findall(r"\w+", fold(" ".join((club, *people))))
        )  # The sender may sign with these.
        self._people = set(re.findall(r"\w+", fold(" ".join(people))))
        self.in_signature = False

    def is_signature(self, text: str) -> bool:
        """Whether a line is the manager's own name. The club's name may be a headline."""
        return set(re.findall(r"\w+", fold(text))) <= self._people

    def is_senders_name(self, text: str) -> bool:
        words = set(re.findall(r"\w+", fold(text)))
        return bool(words) and words <= self._own_words

    def is_title(self, text: str) -> bool:
        return read_title(text, [self._club]) is not None

    def is_frame(self, line: OrderLine, is_under_instruction: bool) -> bool:
        """Whether a line is a closing, a divider, a contact or a line that a program wrote."""
        text = line.text
        if attachment := ATTACHMENT_LINE.fullmatch(text):
            self.in_signature = False
            if attachment["unread"]:
                fault = _("The attachment {name} cannot be read. Open it yourself.", name=attachment["name"])
                remark = self._notes.note if _PICTURE.search(attachment["name"]) else self._notes.fault
                remark(line.number, fault, pass_over([line.number]))
            return True
        keyword = keyword_at(text)
        if keyword and keyword.has_colon:
            return keyword.key in (*ROW_KEYS, Key.HOME) and small_talk.is_contact(text)
        if small_talk.is_closing(text):
            self.in_signature = True
            is_limited = signals.has_qualifier(re.sub(r"(?i)^\s*bis (?:zum )?nächsten?", "", text))
            return not (signals.has_instruction_words(text) or is_limited)
        if is_mail_program_line(text):
            # Under a sale, `An: Aue` names a buyer.
            return introduces_quote(text) or not is_under_instruction
        return small_talk.is_divider(text) or (keyword is None and small_talk.is_contact(text))

    def is_chat(self, line: OrderLine) -> bool:
        """Whether a line is a pleasantry, a title, a name under a closing, or text of the form."""
        text = line.text
        if line.origin == LineOrigin.FORM or self.is_senders_name(text) or self.is_title(text):
            return True
        if self.in_signature and small_talk.is_job_title(text):
            return True
        if small_talk.is_pleasantry(text, self._own_words):
            is_addressed = small_talk.starts_with_greeting(text) or not self._names.mentioned_in(text)
            is_limited = signals.has_qualifier(text) and not small_talk.keeps_the_rest(text)
            return is_addressed and not is_limited and not signals.names_an_order(text)
        if len(text.split()) == 1 and self._names.match(text):
            return False
        is_short = len(text.split()) <= 4 and not (
            label_of(text) or small_talk.is_postscript(text) or "?" in text
        )
        return (
            self.in_signature
            and is_short
            and small_talk.could_be_signature(text)
            and not (signals.has_instruction_words(text) or signals.has_qualifier(text))
        )

    def is_typed_into_comment(self, line: OrderLine, quotes_gm: bool) -> bool:
        """Whether the manager has written an instruction beside one of the form's comments."""
        text = line.text[:300]
        keyword = keyword_at(text.lstrip(" #/"))
        is_changed = quotes_gm and line.origin == LineOrigin.OWN and not (keyword and keyword.has_colon)
        is_marked = is_changed or _ARROW.search(text) or _SQUAD_LINE.match(text)
        return bool(is_marked) and (signals.names_an_order(text) or signals.places_somebody(text))

    def check_comment(self, line: OrderLine, starts_statement: Callable[[str], bool]) -> None:
        """Remark on an instruction in a comment. It may have been commented out, or joined to the comment."""
        text = line.text
        if (keyword := keyword_at(text.lstrip(" #/"))) and keyword.has_colon:
            if line.origin != LineOrigin.FORM:
                self._notes.note(line.number, _("This line is a comment, and was not read."))
            return
        for inner in inner_keywords(text, _JOINED_FROM) if not re.search(r'["„“]', text) else ():
            if starts_statement(text[inner.start :]):
                parted = (Edit(line.number, "\n", inner.start, inner.start),)
                self._notes.fault(
                    line.number,
                    _("An instruction stands in this comment. The mail program may have joined two lines."),
                    FaultAnswer(_("Read the instruction"), parted, role=AnswerRole.OTHER),
                    pass_over([line.number]),
                )
                return
