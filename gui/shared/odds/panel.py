"""The card on the match page that shows a played match's odds."""

from engine.match.rows import factor_rows
from engine.match.setup import Side
from engine.odds.values import Odds
from gui.base.context import Context
from gui.shared.odds.bar import OddsBar
from gui.widgets.buttons import button
from gui.widgets.cards import Card
from gui.widgets.labels import label, muted, plain_tip
from gui.widgets.layout import boxed, column, row
from model.matches.records import PlayedMatch
from model.odds.text import goals_text, percent_text
from resources.i18n import _


class OddsPanel(Card):
    def __init__(self, context: Context) -> None:
        super().__init__(_("Odds after 90 minutes"))
        self._fixture_id = 0
        self.before, self.after = _OddsLine(), _OddsLine()
        self.verdict = label(wrap=True)
        self.what_if_button = button(
            _("What if…"), lambda: context.go("what-if", self._fixture_id), icon="chart"
        )
        self.add(self.before.box, self.after.box, self.verdict, row(self.what_if_button, None))

    def set(self, played: PlayedMatch) -> None:
        self._fixture_id = played.fixture.id
        self.verdict.setText(_verdict(played))
        cup = factor_rows(played.setup.kind, played.rules)
        self.before.show(_("From the line-ups"), played.odds)
        self.after.show(
            _("After factors and cards") if cup else _("After the cards"), played.odds_after_cards
        )


class _OddsLine:
    def __init__(self) -> None:
        self.title, self.goals, self.bar = muted(wrap=False), muted(wrap=False), OddsBar(12)
        self.goals.setToolTip(plain_tip(_("Expected goals")))
        home, draw, away = self.figures = label(role="strong"), muted(wrap=False), label(role="strong")
        figures = row(home, None, draw, None, away)
        self.box = boxed(column(row(self.title, None, self.goals), self.bar, figures, spacing=3))

    def show(self, title: str, odds: Odds) -> None:
        self.title.setText(title)
        self.goals.setText(_("{goals} goals", goals=goals_text(odds.home_goals, odds.away_goals, 1)))
        self.bar.set_odds(odds)
        home, draw, away = map(percent_text, self.bar.shares)
        for figure, text in zip(self.figures, (home, f"{_('odds|Draw')} {draw}", away), strict=True):
            figure.setText(text)


def _verdict(played: PlayedMatch) -> str:
    lead = played.match.goals_after_90(Side.HOME) - played.match.goals_after_90(Side.AWAY)
    if not lead:
        return _("The chance of a draw was {percent}.", percent=percent_text(played.odds.draw))
    winner = Side.HOME if lead > 0 else Side.AWAY
    club, percent = played.fixture.club(winner).name, percent_text(played.odds.win(winner))
    if played.odds.win(winner.other) > 2 * played.odds.win(winner):
        return _("An upset: {club} had a chance of only {percent}.", club=club, percent=percent)
    return _("{club} had a chance of {percent} to win.", club=club, percent=percent)
