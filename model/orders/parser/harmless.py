"""Decides which lines of a mail can be passed over without telling anybody.

Each word of such a line is known, except for two names: the GM's in the greeting, and the sender's at the end.
"""

import re
from collections.abc import Callable, Sequence

from model.names import fold
from model.orders.keywords import ROW_KEYS, Key, inner_keywords, keyword_at
from model.orders.name_matching import SquadNames
from model.orders.parser import news, signals, signatures, small_talk
from model.orders.parser.club_and_round import read_title, round_in_sentence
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
_LABEL_OF_NAME = re.compile(r"(?i)\W*(?:manager(?:in)?|name|absender|liga|league|staffel|division):")
_WROTE = re.compile(r"(?:On [0-9]{1,2} )?(?:[A-ZÄÖÜ]\w+,? ){1,3}(?:wrote|schrieb):")
_ON_BEHALF = re.compile(r"^(?:i\. ?[av]\.|ppa\.|dr\.) ")
_SHORT_ROUND = re.compile(r"\bR ?([0-9]{1,3})\b")  # As in the title `R4 Nordstern`.
_JOINED_FROM = 40  # Outlook joins a line of this many characters or more to the next.


class HarmlessLines:
    def __init__(
        self, names: SquadNames, notes: ParseNotes, club: str, people: Sequence[str], round_: int | None
    ) -> None:
        """`round_` is the round that a title may name. With None it may name any."""
        self._names = names
        self._notes = notes
        self._club = club
        self._round = round_
        self._people = set(re.findall(r"\w+", fold(" ".join(people))))
        self._own_words = self._people | set(
            re.findall(r"\w+", fold(club))
        )  # The sender may sign with these.
        self.in_signature = False
        self.may_greet = True  # True until the sender's own text has begun.
        self._may_sign = False  # True between the last words of a mail and the name under them.
        self._is_signed = False

    def start_over(self) -> None:
        """A quote or a header has ended, so a greeting may follow."""
        self.may_greet = True

    def note_instruction(self, line_origin: LineOrigin | None) -> None:
        self.in_signature = self._may_sign = self._is_signed = False
        self.may_greet = line_origin == LineOrigin.FORM

    def is_news(self, text: str, *, may_greet: bool, may_be_press: bool = False) -> bool:
        return self._names_no_other_round(text, may_greet) and news.is_news(
            text, self._own_words, may_greet=may_greet, may_be_press=may_be_press
        )

    def is_pleasantry(self, text: str, *, may_greet: bool) -> bool:
        return small_talk.is_pleasantry(text, self._own_words, may_greet=may_greet)

    def _names_no_other_round(self, text: str, is_opening: bool) -> bool:
        """A season in a sentence is read only where it opens the mail."""
        plain = fold(text[:300])
        rounds = {round_in_sentence(text), *map(int, re.findall(r"(?:runde|round) ?([0-9]{1,4})", plain))}
        is_read = is_opening or not re.search(r"\b(?:zug|orders?)\b.*\b(?:saison|season)\b", plain)
        return self._round is None or (is_read and rounds <= {None, self._round})

    def is_signature(self, text: str) -> bool:
        """Whether a line is the manager's own name. The club's name may be a headline."""
        return set(re.findall(r"\w+", fold(text))) <= self._people

    def is_senders_name(self, text: str) -> bool:
        words = set(re.findall(r"\w+", _ON_BEHALF.sub("", fold(text))))
        return bool(words) and words <= self._own_words

    def is_title(self, text: str) -> bool:
        return read_title(text, [self._club]) is not None

    def is_frame(self, line: OrderLine, neighbours: Sequence[OrderLine]) -> bool:
        """Whether a line is a closing, a divider, a contact or a line that a program wrote."""
        text = line.text
        if attachment := ATTACHMENT_LINE.fullmatch(text):
            self.in_signature, self.may_greet = False, True
            if attachment["unread"]:
                fault = _("The attachment {name} cannot be read. Open it yourself.", name=attachment["name"])
                remark = self._notes.note if _PICTURE.search(attachment["name"]) else self._notes.fault
                remark(line.number, fault, pass_over([line.number]))
            return True
        keyword = keyword_at(text)
        if keyword and keyword.has_colon:
            return keyword.key in (*ROW_KEYS, Key.HOME) and signatures.is_contact(text)
        if (name := signatures.name_in_closing(text)) is not None:
            self.in_signature = True
            self._may_sign = not self._is_signed and (bool(name) or not self.may_greet)
            return not name or self._is_name_under_closing(name, text)
        if _WROTE.fullmatch(text.strip()) and any(each.depth > line.depth for each in neighbours):
            return True
        if is_mail_program_line(text):
            # Alone, `An: Aue` may name a buyer.
            is_header = introduces_quote(text) or any(is_mail_program_line(each.text) for each in neighbours)
            self.may_greet = self.may_greet or is_header
            return is_header
        return small_talk.is_divider(text) or (keyword is None and signatures.is_contact(text))

    def _is_name_under_closing(self, name: str, line: str) -> bool:
        """Whether these words are the sender's name. One that is not known is accepted once, and must be short."""
        words = name.split()
        is_written_so = all(word[0].isupper() for word in words) or (line.islower() and len(words) == 1)
        is_unknown_name = (
            self._may_sign
            and len(words) <= 2
            and is_written_so
            and re.fullmatch(r"[^\W\d][\w .'’-]*", name)
            and not (signals.has_qualifier(name) or signals.has_instruction_words(name))
        )
        if self.is_senders_name(name) or is_unknown_name or self._shortens_senders_name(name):
            self._may_sign, self._is_signed = False, True
            return True
        return False

    def _shortens_senders_name(self, name: str) -> bool:
        return any(word.startswith(fold(name).rstrip(".") or " ") for word in self._people)

    def is_chat(self, line: OrderLine) -> bool:
        """Whether a line is a pleasantry, a title, or a part of the signature."""
        text = line.text.strip()
        if self.is_title(text):
            return True
        if self.may_greet and (short := _SHORT_ROUND.search(text)):
            is_this_round = self._round in (None, int(short[1]))
            if is_this_round and self.is_senders_name(text.replace(short[0], " ", 1)):
                return True
        if len(text.split()) == 1 and self._names.match(text) and not self.is_senders_name(text):
            return False
        may_greet = self.may_greet and not (text.startswith("Lieber") and self._names.mentioned_in(text))
        if not self.is_senders_name(text) and small_talk.is_pleasantry(
            text, self._own_words, may_greet=may_greet
        ):
            name = "" if small_talk.is_pleasantry(text, self._own_words) else re.split(r"[,.!:]", text)[0]
            self._may_sign = not (self._is_signed or self.may_greet or self._people)
            is_plain = not (
                signals.has_qualifier(name) or small_talk.hedges(text) or small_talk.corrects(text)
            )
            return is_plain and self._names_no_other_round(text, may_greet)
        if label := _LABEL_OF_NAME.match(text):
            value = text[label.end() :].strip()
            return self.is_senders_name(value) or (self.may_greet and signals.could_be_a_name(value))
        if self._is_name_under_closing(text, text):
            self.in_signature = self.in_signature or not self.may_greet
            return True
        self._may_sign = False
        return self.in_signature and signatures.is_signature_line(text, self._own_words)

    def is_typed_into_comment(self, line: OrderLine, quotes_gm: bool) -> bool:
        """Whether the manager has changed one of the form's comments, or written an instruction beside one."""
        text = line.text[:300]
        keyword = keyword_at(text.lstrip(" #/"))
        if quotes_gm and line.origin == LineOrigin.OWN and not (keyword and keyword.has_colon):
            return bool(text.strip(" #/")) and not inner_keywords(text, _JOINED_FROM)
        is_marked = _ARROW.search(text) or _SQUAD_LINE.match(text)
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
