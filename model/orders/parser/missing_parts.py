"""Asks when a mail points to a line-up that it does not hold, as when the attachment was forgotten."""

import re
from collections.abc import Sequence

from model.names import fold
from model.orders.keywords import TEXT_KEYS
from model.orders.parser.lines import ATTACHMENT_LINE, LineOrigin, OrderLine
from model.orders.parser.notes import AnswerRole, FaultAnswer, ParseNotes
from model.orders.parser.parts import Edit, line_number
from model.orders.parser.statements import Statement, lines_of
from resources.i18n import _

_ATTACHED = re.compile(
    r"\b(?:anhang|angehae?ngt|hae?ng(?:t|en) (?:\w+ )?(?:an|dran)|als (?:datei|tabelle|pdf)|attached|attachment)\b"
)
_BELOW = re.compile(r"\b(?:wie (?:unten|im formular)|as below|as [io]n the form)\b")


def ask_about_missing_lineup(
    lines: Sequence[OrderLine], statements: Sequence[Statement], notes: ParseNotes
) -> None:
    """Call this for a club that has no line-up."""
    prose = set(map(line_number, lines_of(each for each in statements if each.key in TEXT_KEYS)))
    has_attachment = any(ATTACHMENT_LINE.fullmatch(line.text) for line in lines)
    for line in lines:
        if line.origin not in (None, LineOrigin.OWN) or line.depth or line.corrected or line.number in prose:
            continue
        plain = fold(line.text[:300])
        if _BELOW.search(plain) or (_ATTACHED.search(plain) and not has_attachment and len(plain) < 100):
            text = _("This points to an attachment or a form, but the mail holds no line-up.")
            kept = (Edit(line.number, line.text),)
            notes.fault(
                line.number, text, FaultAnswer(_("Go on without a line-up"), kept, role=AnswerRole.OTHER)
            )
            return
