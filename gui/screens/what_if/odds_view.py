"""Shows a pairing's exact odds at once, and the simulated chance of going through a moment later."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QWidget

from engine.match.play import has_shootout
from engine.match.setup import MatchKind
from engine.odds.exact import from_pairing
from engine.odds.pairing import Pairing
from engine.odds.simulation import TieSimulation, is_knock_out, simulate_tie
from engine.odds.values import Odds
from engine.rules import Rules
from gui.base.context import Context
from gui.screens.what_if.score_map import ScoreMap
from gui.shared.odds.bar import OddsBar
from gui.widgets.cards import Card, separator
from gui.widgets.labels import BadgeLabel, ElidedLabel, heading, label, muted, plain_tip
from gui.widgets.layout import boxed, column, row
from model.odds.text import decimal_text, goals_text, percent_text
from resources.i18n import _

# These are the numbers of ties to simulate. The first gives a quick figure, and the second a closer one.
TIES = (300, 3000)
_PAUSE_MS = 250
_SEED = "what-if"  # Every simulation uses the same dice, so that a change in the figure comes from the edit.


class OddsView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._pairing_and_rules: tuple[Pairing, Rules] | None = None
        self._names = ("", "")
        self._running = False
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._simulate)
        self.odds: Odds | None = None
        self.figures = [label(role="figure") for _result in range(3)]
        self.captions = [ElidedLabel(tone="muted") for _result in range(3)]
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        edges = (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight)
        for place, edge in enumerate(edges):
            for line, part in enumerate((self.figures[place], self.captions[place])):
                part.setAlignment(edge | Qt.AlignmentFlag.AlignVCenter)
                grid.addWidget(part, line, place)
            grid.setColumnStretch(place, 1 if place == 1 else 2)
        self.bar, self.goals, self.change = OddsBar(16), label(), ElidedLabel(tone="muted")
        self.through, self.sample = ElidedLabel(role="strong"), BadgeLabel("", "warning")
        self.details = muted()
        self.knock_out = boxed(column(separator(), row(self.through, None, self.sample), self.details))
        top = row(heading(_("Odds after 90 minutes")), None, BadgeLabel(_("odds|Exact"), "good"))
        odds = Card("", top, grid, self.bar, row(self.goals, None, self.change), self.knock_out, None)
        odds.body.setSpacing(10)
        self.scores = ScoreMap()
        halves = row(spacing=12)
        for card in (odds, Card(_("Each score"), self.scores)):
            halves.addWidget(card, 1)
        self.setLayout(halves)

    def show_pairing(
        self, pairing: Pairing, rules: Rules, names: tuple[str, str], before: Odds | None
    ) -> None:
        """Show the odds of a pairing. `before` holds the odds of the match as it was played, for comparison."""
        self.stop()
        self.setEnabled(True)
        self._pairing_and_rules, self._names = (pairing, rules), names
        forecast = from_pairing(pairing, rules)
        odds = self.odds = forecast.odds
        shares = (odds.home_win, odds.draw, odds.away_win)
        for place, caption in enumerate((names[0], _("odds|Draw"), names[1])):
            self.figures[place].setText(percent_text(shares[place], 1))
            self.captions[place].setText(caption)
        self.bar.set_odds(odds)
        self.scores.set_forecast(forecast)
        self.goals.setText(_("Expected goals {goals}", goals=goals_text(odds.home_goals, odds.away_goals)))
        self.change.clear()
        if before is not None and before != odds:
            played = (percent_text(share) for share in (before.home_win, before.draw, before.away_win))
            self.change.setText(_("As played: {odds}", odds=" · ".join(played)))
        self.knock_out.setVisible(is_knock_out(pairing.kind, pairing.ending))
        if is_knock_out(pairing.kind, pairing.ending):
            self.through.setText(_("Who goes through?"))
            self.sample.set(_("Simulating…"), "warning")
            self.details.setText(_assumption(pairing, rules))
            self._pause.start()

    def show_nothing(self) -> None:
        """Clear the figures while a line-up is invalid, since they belong to an earlier line-up."""
        self.stop()
        self._pairing_and_rules = self.odds = None
        self.setEnabled(False)
        for figure in self.figures:
            figure.setText("–")
        self.goals.clear()
        self.change.clear()
        self.knock_out.hide()

    def stop(self) -> None:
        self._pause.stop()
        if self._running:
            # Starting an empty job cancels the simulation, and keeps its outcome from being shown.
            self._running = False
            self._context.compute(self, lambda _progress: None, lambda _nothing: None)

    def _simulate(self, stage: int = 0) -> None:
        if self._pairing_and_rules is None:
            return
        pairing, rules = self._pairing_and_rules
        self._running = True

        def done(tie: TieSimulation) -> None:
            self._running = False
            self._show_tie(tie, _assumption(pairing, rules))
            if stage + 1 < len(TIES):
                self._simulate(stage + 1)

        self._context.compute(
            self, lambda watch: simulate_tie(pairing, rules, TIES[stage], _SEED, watch), done
        )

    def _show_tie(self, tie: TieSimulation, assumption: str) -> None:
        name, share = max(
            zip(self._names, (tie.home_through, 1 - tie.home_through), strict=True), key=lambda p: p[1]
        )
        self.through.setText(_("{percent} to go through: {name}", name=name, percent=percent_text(share)))
        margin = decimal_text(max(1, 100 * tie.margin), 0)
        tip = _(
            "Counted in {n} played ties. 19 times in 20, the true figure lies within the margin.", n=tie.ties
        )
        self.sample.set(_("Simulated, ± {margin}%", margin=margin), "warning", tip)
        course = _(
            "Extra time {extra}, shootout {shootout}.",
            extra=percent_text(tie.extra_time),
            shootout=percent_text(tie.shootout),
        )
        self.details.setText(f"{course} {assumption}")
        self.details.setToolTip(
            plain_tip(
                _(
                    "A further match is needed in {percent} of the ties. Its home advantage is spread evenly.",
                    percent=percent_text(tie.further_match),
                )
            )
        )


def _assumption(pairing: Pairing, rules: Rules) -> str:
    if leg := pairing.first_leg:
        return _("The first leg ended {home}:{away} for today's home side.", home=leg.home, away=leg.away)
    if pairing.kind == MatchKind.RELEGATION:
        return _("Taken as the first leg; the further matches have the same line-ups.")
    return (
        _("A replay has the same line-ups.") if not has_shootout(pairing.kind, rules, pairing.ending) else ""
    )
