"""What the inbox asks the GM about a message, and what each answer does."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from gui.base.context import Context
from gui.screens.inbox import dialogs
from gui.widgets.theme import Tone
from model.inbox import actions as inbox
from model.inbox.messages import Decision, Hold, MessageState
from model.inbox.replies import LineAuthor
from model.inbox.review import Question, Review
from model.orders.keywords import ROW_KEYS, keyword_at
from model.orders.name_matching import SquadNames
from model.orders.order import Order
from model.orders.parser.notes import AnswerRole, Edit, FaultAnswer, Remark
from model.orders.parser.player_lists import choose_player
from resources.i18n import _

_MOST_FREE_PLAYERS = 4
_ACCEPTING = {
    Hold.CODE: Decision.TRUST_SENDER,
    Hold.LATE: Decision.ACCEPT_LATE,
    Hold.EARLY: Decision.KEEP,
    Hold.QUOTED: Decision.ACCEPT_QUOTED,
}


@dataclass(frozen=True, slots=True)
class Answer:
    label: str
    act: Callable[[], object]
    is_recommended: bool = False  # Only an answer that can do no harm is.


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
        again = Answer(_("Read it again"), lambda: inbox.read_again(context.league, review.id), True)
        return Prompt(_("The league has changed since this order was read."), "warning", (again,))
    if review.state == MessageState.KEPT:
        text = _("This order is kept for round {n}, and is read again then.", n=review.reading.round)
        return Prompt(text, "info", (decide(_("Decide anew"), Decision.KEEP, take_back=True),))
    if review.questions:
        return _question(context, review, review.questions[0])
    here = sorted((r for r in review.reading.remarks if r.line == line), key=lambda r: not r.is_fault)
    open_faults = review.reading.faults if review.state != MessageState.READ else ()
    remark = next((r for r in (*here, *open_faults) if r.is_fault or r.choices), None)
    if remark and remark.is_fault and review.state == MessageState.ASKED:
        prompt = _remark(context, review, remark)
        return replace(prompt, text=f"{prompt.text} {_('You have asked the manager.')}", tone="info")
    if remark:
        return _remark(context, review, remark)
    if review.reading.order == Order() and {LineAuthor.UNTOUCHED, LineAuthor.EARLIER} & {
        *review.authors.values()
    }:
        text = _("This reply orders nothing, because nothing was changed in the text that it quotes.")
        return Prompt(text, "info", (decide(_("Read the quoted lines too"), Decision.READ_QUOTES),))
    return None


def answer_with_role(remarks: Iterable[Remark], line: int, role: AnswerRole) -> FaultAnswer | None:
    """The parser's own way to skip or put off a faulty line, which may spare the rest of the line."""
    choices = (choice for remark in remarks if remark.line == line for choice in remark.choices)
    return next((c for c in choices if c.role == role and any(edit.line == line for edit in c.edits)), None)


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
        answers = [decide(_("Accept it"), Decision.TRUST_SENDER), *[adopt] * ("@" in review.address)]
    elif question.hold == Hold.ONLY_EARLIER:
        no_order = decide(_("It is no order"), Decision.ACCEPT_QUOTED)
        answers = [no_order, decide(_("Read the quoted lines too"), Decision.READ_QUOTES)]
    elif question.hold == Hold.ROUND:
        keep = decide(_("Keep it for round {n}", n=review.reading.round), Decision.KEEP)
        answers = [replace(keep, is_recommended=True)] * review.can_be_kept + [
            decide(_("Use it for the open round"), Decision.USE_NOW)
        ]
    else:
        answers = [decide(_("Accept it"), _ACCEPTING[question.hold])]
    return Prompt(question.text, "warning", (*answers, decide(_("Set it aside"), Decision.DISCARD)))


def _free_players(review: Review, place: Edit) -> list[FaultAnswer]:
    """For an unknown name in a row of a line-up, the best players of that row who are still free."""
    line = next((line for line in review.reading.lines if line.number == place.line), None)
    keyword = keyword_at(line.text) if line else None
    if review.club is None or keyword is None or keyword.key not in ROW_KEYS:
        return []
    teams = [{id_ for _row, id_ in lineup.players} for lineup in review.reading.order.lineups.values()]
    free = [
        player
        for player in review.club.squad
        if keyword.key.value in player.rows and not (teams and all(player.id in team for team in teams))
    ]
    free.sort(key=lambda player: (not player.available, -player.level))
    names = SquadNames(review.club.squad, review.club.nicknames)
    return [choose_player(names, place, player.id) for player in free[:_MOST_FREE_PLAYERS]]


def _remark(context: Context, review: Review, remark: Remark) -> Prompt:
    """Skipping the line and putting it off have keys of their own, so they get no number."""

    def accept(choice: FaultAnswer) -> Answer:
        is_likeliest = choice.is_guess and choice == remark.choices[0]
        return Answer(
            choice.label, lambda: inbox.accept_choice(context.league, review.id, choice), is_likeliest
        )

    with_own_key = [
        answer_with_role([remark], remark.line, role) for role in (AnswerRole.SKIP, AnswerRole.LATER)
    ]
    answers = [accept(choice) for choice in remark.choices if choice not in with_own_key]
    if (place := remark.name_at) is not None:
        if not any(choice.is_guess for choice in remark.choices):
            answers += [
                accept(choice) for choice in _free_players(review, place) if choice not in remark.choices
            ]
        answers.append(Answer(_("Another player…"), lambda: dialogs.pick_player(context, review, place)))
    elif review.club is None:
        answers.append(Answer(_("Another club…"), lambda: dialogs.pick_club(context, review)))
    if review.club is None or (review.reading.order == Order() and not remark.choices):
        answers.append(_decision(context, review, _("Set it aside"), Decision.DISCARD))
    text = _("Line {n}: {text}", n=remark.line, text=remark.text)
    return Prompt(text, "danger" if remark.is_fault else "warning", tuple(answers))
