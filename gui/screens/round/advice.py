"""The sentences that tell the GM what to do next in the round."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from gui.widgets.times import local_time
from model.rounds.checklist import Checklist, RoundStep
from resources.i18n import _, plural

_MOST_NAMES = 6  # A long list of clubs is cut after this many names.


class Advice(NamedTuple):
    headline: str
    text: str
    verb: str


def shortened_list(names: Sequence[str]) -> str:
    if len(names) <= _MOST_NAMES + 1:
        return ", ".join(names)
    return _("{names} and {n} more", names=", ".join(names[:_MOST_NAMES]), n=len(names) - _MOST_NAMES)


def deadline_title(deadline: str | None, now: datetime) -> str:
    """Describe the deadline in this computer's time zone. `now` must have a time zone."""
    if not deadline:
        return _("Set a deadline…")
    moment = datetime.fromisoformat(deadline).astimezone()
    when = local_time(moment, _("ddd d MMM, HH:mm"))
    return _("Deadline: {when}", when=when) if now <= moment else _("The deadline was {when}", when=when)


def warnings_before_evaluating(round_state: Checklist) -> list[str]:
    """List what the GM should know before he evaluates the round."""
    warnings = []
    if round_state.open_messages:
        warnings.append(_open_decisions_text(round_state) + ".")
    if round_state.waiting:
        text = _(
            "Mail that does not count in full yet is waiting from: {clubs}.",
            clubs=shortened_list(round_state.waiting),
        )
        warnings.append(text)
    if round_state.stand_ins:
        warnings.append(
            plural(
                "The stand-in will act for {n} club.",
                "The stand-in will act for {n} clubs.",
                round_state.stand_ins,
            )
        )
    if round_state.forfeiting:
        warnings.append(
            _(
                "Without a field player, and so bound to lose: {clubs}.",
                clubs=shortened_list(round_state.forfeiting),
            )
        )
    return warnings


def _open_decisions_text(round_state: Checklist) -> str:
    return plural("{n} order needs your decision", "{n} orders need your decision", round_state.open_messages)


def advice_for(round_state: Checklist) -> Advice:
    step, last = round_state.next_step, round_state.reported.number if round_state.reported else 0
    if step == RoundStep.ORDERS and round_state.open_messages:
        return Advice(
            _open_decisions_text(round_state),
            _("Doubtful lines are marked, and one key accepts a suggestion."),
            _("Open the inbox"),
        )
    if step == RoundStep.ORDERS:
        headline = plural("{n} order is missing", "{n} orders are missing", len(round_state.missing))
        text = _(
            "Fetch the mail (F9), drop it on this window, or paste it. The stand-in acts for a club without an order."
        )
        return Advice(headline, f"{shortened_list(round_state.missing)}\n{text}", _("Open the inbox"))
    if step == RoundStep.LINEUPS:
        text = _("Whatever you leave as it is, the rules repair or the stand-in decides.")
        return Advice(_("Some line-ups deserve a look"), text, _("Check line-ups"))
    if step == RoundStep.EVALUATE and all(fixture.on_desk for fixture in round_state.unplayed):
        headline = plural(
            "{n} match waits for your dice", "{n} matches wait for your dice", len(round_state.unplayed)
        )
        return Advice(headline, round_state.unplayed[0].pairing, _("Go to the dice desk"))
    if step == RoundStep.EVALUATE:
        due = sum(not fixture.on_desk for fixture in round_state.unplayed)
        text = _("To roll a match yourself, select it and tick “Keep for the desk” first.")
        return Advice(plural("{n} match is ready", "{n} matches are ready", due), text, _("Evaluate round"))
    if step == RoundStep.REVIEW:
        text = _("Look through the results, then see what closing the round will change.")
        return Advice(_("All matches are played"), text, _("Review and close"))
    if step == RoundStep.REPORT:
        text = _("The report is written. Add your editorial, then save or print it.")
        if round_state.round and not round_state.round.deadline:
            text += " " + _("It names no deadline yet.")
        return Advice(_("Round {n} is closed", n=last), text, _("Open the report"))
    if step == RoundStep.SEND:
        text = _("Each manager gets the report and his own club sheet.")
        return Advice(_("The report of round {n} is ready to go", n=last), text, _("Send the report"))
    if step == RoundStep.WEBSITE:
        text = _("Only the pages that have changed are written and uploaded.")
        return Advice(_("The website lacks round {n}", n=last), text, _("Update the website"))
    text = _("Crown the champions, confirm promotion and relegation, and draw the new fixtures.")
    if round_state.reported and not round_state.is_done(RoundStep.SEND):
        text += "\n" + _("Send the report afterwards: it then carries the new squads and order forms.")
    return Advice(_("The season is played out"), text, _("End the season"))
