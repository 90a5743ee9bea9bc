"""Words the question about a text that was not understood, and the GM's answers to it."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from model.orders.condition_reading import course_of_play_fault
from model.orders.keywords import Key
from model.orders.parser.clauses import is_clause
from model.orders.parser.earlier_order import takes_back_text
from model.orders.parser.free_text import without_bar
from model.orders.parser.notes import AnswerRole, FaultAnswer, ParseNotes, excerpt, pass_over
from model.orders.parser.parts import END, Edit, line_number
from model.orders.parser.signals import has_qualifier
from model.orders.parser.statements import BLOCK_KEYS, Aside, Statement, lines_of
from resources.i18n import _, plural


def ask_about_aside(
    aside: Aside,
    held: Sequence[Statement],
    limited: Sequence[Statement],
    guesses: Sequence[FaultAnswer],
    notes: ParseNotes,
) -> None:
    """`held` wait for the answer. A skip or a note for later takes the `limited` ones along with the text."""
    own = [line.number for line in aside.lines]
    together = [*own, *lines_of(limited)]
    choices = [
        *(guess for guess in guesses if guess.is_guess),
        notes.for_later(together),
        pass_over(together, _("Pass over the text and the instruction") if limited else ""),
        *(guess for guess in guesses if not guess.is_guess),
        *(_places_for_clause(aside, limited) if is_clause(aside) else ()),
    ]
    if limited or (held and not guesses):
        alone = notes.for_later(own).edits
        choices.append(FaultAnswer(_("The instruction counts as it stands"), alone, role=AnswerRole.OTHER))
    if aside.after_press:
        barred = (
            Edit(line.number, f"| {line.text}") for line in aside.lines if without_bar(line.text) is None
        )
        choices.append(FaultAnswer(_("It is press text"), tuple(barred), role=AnswerRole.OTHER))
    notes.hold_back([*own, *lines_of(held)])
    notes.fault(own[0], _question(aside, held), *choices)


def ask_about_withdrawal(aside: Aside, ordered: Mapping[Key, Sequence[str]], notes: ParseNotes) -> None:
    """Ask whether a mail without an instruction takes back the sales or bids that the club has `ordered`."""
    first, *others = own = [line.number for line in aside.lines]
    withdrawals = [
        FaultAnswer(
            _("It is withdrawn") if len(ordered) == 1 else f"{key.word}: -",
            (Edit(first, f"{key.word}: -"), *map(Edit, others)),
            role=AnswerRole.OTHER,
        )
        for key in ordered
    ]
    text = takes_back_text([line for lines in ordered.values() for line in lines])
    notes.fault(first, text, *withdrawals, notes.for_later(own), pass_over(own))


def not_understood(text: str) -> str:
    return _('"{text}" was not understood.', text=excerpt(text))


def _question(aside: Aside, held: Sequence[Statement]) -> str:
    text = aside.text
    reason = course_of_play_fault(text) if has_qualifier(text) else None
    if not held and aside.after_press:
        return _('"{text}" may be press text, or be meant for the GM.', text=excerpt(text))
    if not held:
        return reason or not_understood(text)
    numbers = sorted({line_number(line) for line in lines_of(held)})
    question = plural(
        '"{text}" may change the meaning of line {lines}, which does not count until that is settled.',
        '"{text}" may change the meaning of lines {lines}, which do not count until that is settled.',
        len(numbers),
        text=excerpt(text),
        lines=_ranges(numbers),
    )
    return f"{question} {reason}" if reason else question


def _ranges(numbers: Sequence[int]) -> str:
    """Print rising numbers as `2–5, 8`."""
    groups = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    runs = ([number for _place, number in group] for _key, group in groups)
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def _places_for_clause(aside: Aside, held: Sequence[Statement]) -> list[FaultAnswer]:
    """The answers that move a clause to the end of one instruction, or of all that it may govern."""
    clause = " " + aside.text.strip(" :()")
    has_heading = any(each.key == Key.HEADING for each in held)
    targets = [each for each in held if not each.clause and not (has_heading and each.key in BLOCK_KEYS)]
    removed = [Edit(line.number) for line in aside.lines]
    moves = {each: Edit(each.pieces[-1].line, clause, END) for each in targets}
    answers = [
        FaultAnswer(
            _("It is the condition of line {n}", n=line_number(each.line)),
            (*removed, move),
            role=AnswerRole.OTHER,
        )
        for each, move in list(moves.items())[:4]
    ]
    if len(moves) > 1:
        edits = (*removed, *moves.values())
        answers.append(FaultAnswer(_("It is the condition of them all"), edits, role=AnswerRole.OTHER))
    return answers
