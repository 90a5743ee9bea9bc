"""What the inbox asks the GM about a message, and what each answer does."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from gui.base.context import Context
from gui.screens.inbox import dialogs
from gui.widgets.theme import Tone
from model.inbox import actions as inbox
from model.inbox.messages import Decision, Hold, MessageState
from model.inbox.review import Question, Review
from model.orders.order import Order
from model.orders.parser.notes import FaultAnswer, Remark
from resources.i18n import _

_ACCEPTING = {Hold.LATE: Decision.ACCEPT_LATE, Hold.EARLY: Decision.KEEP, Hold.QUOTED: Decision.ACCEPT_QUOTED}


@dataclass(frozen=True, slots=True)
class Answer:
    label: str
    act: Callable[[], object]


@dataclass(frozen=True, slots=True)
class Prompt:
    text: str
    tone: Tone
    answers: tuple[Answer, ...] = ()


def prompt_for(context: Context, review: Review, line: int | None) -> Prompt | None:
    """The next question about a message.

    Decisions come first, then the selected line's faults, then the other faults.
    """
    if not review.is_open:
        return None
    decide = partial(_decision, context, review)
    if review.state == MessageState.DISCARDED:
        text = _("This order is set aside, and does not count.")
        return Prompt(text, "muted", (decide(_("Let it count again"), Decision.DISCARD, take_back=True),))
    if review.is_stale:
        again = Answer(_("Read it again"), lambda: inbox.read_again(context.league, review.id))
        return Prompt(_("The league has changed since this order was read."), "warning", (again,))
    if review.state == MessageState.KEPT:
        text = _("This order is kept for round {n}, and is read again then.", n=review.reading.round)
        return Prompt(text, "info", (decide(_("Decide anew"), Decision.KEEP, take_back=True),))
    if review.questions:
        return _question(context, review, review.questions[0])
    here = sorted((r for r in review.reading.remarks if r.line == line), key=lambda r: not r.is_fault)
    open_faults = review.reading.faults if review.state != MessageState.READ else ()
    remark = next((r for r in (*here, *open_faults) if r.is_fault or r.choices), None)
    return _remark(context, review, remark) if remark else None


def _decision(
    context: Context, review: Review, label: str, decision: Decision, take_back: bool = False
) -> Answer:
    return Answer(label, lambda: inbox.decide(context.league, review.id, decision, take_back=take_back))


def _question(context: Context, review: Review, question: Question) -> Prompt:
    decide = partial(_decision, context, review)
    if question.hold == Hold.SENDER:
        adopt = Answer(
            _("Accept it, and keep the address"), lambda: inbox.adopt_address(context.league, review.id)
        )
        answers = [decide(_("Accept it"), Decision.TRUST_SENDER), adopt]
    elif question.hold == Hold.ROUND:
        keep = decide(_("Keep it for round {n}", n=review.reading.round), Decision.KEEP)
        answers = [keep] * review.can_be_kept + [decide(_("Use it for the open round"), Decision.USE_NOW)]
    else:
        answers = [decide(_("Accept it"), _ACCEPTING[question.hold])]
    return Prompt(question.text, "warning", (*answers, decide(_("Set it aside"), Decision.DISCARD)))


def _remark(context: Context, review: Review, remark: Remark) -> Prompt:
    def accept(choice: FaultAnswer) -> Answer:
        return Answer(choice.label, lambda: inbox.accept_choice(context.league, review.id, choice))

    answers = [accept(choice) for choice in remark.choices]
    if (place := remark.name_at) is not None:
        other = Answer(_("Another player…"), lambda: dialogs.pick_player(context, review, place))
        answers.insert(len(answers) - 1, other)
    elif review.club is None:
        answers.append(Answer(_("Another club…"), lambda: dialogs.pick_club(context, review)))
    elif remark.is_fault:
        retype = Answer(_("Retype the line…"), lambda: dialogs.retype_line(context, review, remark.line))
        answers += [retype] if review.reading.order != Order() or remark.choices else []
    if review.club is None or (review.reading.order == Order() and not remark.choices):
        answers.append(_decision(context, review, _("Set it aside"), Decision.DISCARD))
    text = _("Line {n}: {text}", n=remark.line, text=remark.text)
    return Prompt(text, "danger" if remark.is_fault else "warning", tuple(answers))
