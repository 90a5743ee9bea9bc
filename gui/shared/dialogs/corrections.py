"""The dialogs by which the GM reopens a match or a round, or awards a result."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QSpinBox

from gui.base.context import Context
from gui.widgets.buttons import button
from gui.widgets.dialogs import FormDialog, inform
from model.competitions.fixtures import fixture_view
from model.desk.queries import begun_ties
from model.league.calendar import current_round, last_closed_round
from model.matches import awards
from model.matches.records import played_match
from model.rounds import close
from model.store.league_file import League
from model.tables.states import ResultSource
from resources.i18n import N_, _


def add_note_field(dialog: FormDialog) -> QLineEdit:
    note = QLineEdit(placeholderText=_("Why? The note goes into the journal."))
    dialog.add_field(_("Note"), note)
    return note


def _reopen(context: Context, title: str, text: str, reopen: Callable[[str], list[str]]) -> bool:
    warnings: list[str] = []
    dialog = FormDialog(
        context.window, title, _("Reopen"), text, submit=lambda: warnings.extend(reopen(note.text()))
    )
    note = add_note_field(dialog)
    note.setFocus()
    if not dialog.ask():
        return False
    if warnings:
        inform(context.window, _("Please check"), "\n".join(warnings))
    return True


def _closing_taken_back(league: League) -> str:
    text = _(
        "Bans, injuries, training, transfers, money and cup draws from closing the round are taken back, "
        "and worked out anew when you close it again. Later orders and your own edits stay."
    )
    if begun := begun_ties(league):
        with league.rehearse() as db:
            close.reopen_round(db)
            kept = {fixture.id for fixture in begun_ties(db)}
        warning = N_(
            "{pairing} follows from this round, and goes. Your dice for it are back if closing draws it again."
        )
        text += "".join(f"\n\n{_(warning, pairing=f.pairing)}" for f in begun if f.id not in kept)
    return text


def reopen_round(context: Context) -> None:
    league = context.league
    if obstacle := close.obstacle_to_reopening(league):
        context.refuse(obstacle)
    elif last := last_closed_round(league):
        title = _("Reopen round {n}", n=last.number)
        _reopen(context, title, _closing_taken_back(league), lambda note: close.reopen_round(league, note))


def reopen_match(context: Context, fixture_id: int) -> None:
    league = context.league
    if obstacle := close.obstacle_to_correcting(league, fixture_id):
        context.refuse(obstacle)
        return
    fixture = fixture_view(league, fixture_id)
    text = _(
        "The result goes, with its cards and flags. The dice stay the same: only what you correct can change it."
    )
    if (played := played_match(league, fixture_id)) and played.edited:
        text += " " + _("Your corrections to its events go too.")
    if fixture.round_closed:
        text += f"\n\n{_('Round {n} is reopened for this.', n=fixture.round)} {_closing_taken_back(league)}"
    title = _("Reopen {pairing}", pairing=fixture.pairing)
    if _reopen(context, title, text, lambda note: close.reopen_match(league, fixture_id, note)):
        context.toast(_("Correct the line-ups, then evaluate the match again."))


def award_result(context: Context, fixture_id: int) -> None:
    league = context.league
    fixture = fixture_view(league, fixture_id)
    result = fixture.result
    home, away = (QSpinBox(maximum=awards.MOST_GOALS) for _side in range(2))

    def award() -> None:
        awards.award_result(league, fixture_id, home.value(), away.value(), note.text())

    def withdraw() -> None:
        if reason := context.ask_note(_("Withdraw award"), fixture.pairing, _("Withdraw award")):
            dialog.reject()
            context.run(lambda: awards.withdraw_award(league, fixture_id, reason))

    text = _(
        "The awarded result counts in the table or the tie. Scorers, cards and WP already earned stay as they are."
    )
    if fixture.season != current_round(league).season:
        text += " " + _(
            "Season {n} has ended: its titles, promotions and relegations stay too.", n=fixture.season
        )
    dialog = FormDialog(context.window, _("Award result"), _("Award result"), text, submit=award)
    dialog.add_field(fixture.home.name, home)
    dialog.add_field(fixture.away.name, away)
    note = add_note_field(dialog)
    if result:
        home.setValue(result.home_goals)
        away.setValue(result.away_goals)
    if result and result.source == ResultSource.AWARDED:
        dialog.buttons.insertWidget(0, button(_("Withdraw award"), withdraw, role="quiet"))
    home.setFocus()
    dialog.ask()
