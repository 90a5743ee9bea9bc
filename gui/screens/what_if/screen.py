"""The what-if screen, which shows the odds of two line-ups while they are edited. It never changes the league."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QSizePolicy, QStackedWidget, QTabBar

from engine.match.chances import count_chances
from engine.match.record import RowValueStep, TeamRecord
from engine.match.setup import MatchKind, Side
from engine.odds.exact import from_pairing
from engine.odds.pairing import Pairing
from engine.odds.values import Odds
from engine.players import Row
from engine.rules import Rules
from gui.base.context import Context
from gui.base.screen import DraftKeeper, Screen
from gui.screens.what_if.match_picker import MatchPicker
from gui.screens.what_if.odds_view import OddsView
from gui.screens.what_if.sheet_editor import SheetEditor, TypedSheet
from gui.screens.what_if.stopping_tables import StoppingTables
from gui.widgets.buttons import button, icon_button
from gui.widgets.layout import column, row, scrolled
from model.competitions.fixtures import FixtureView
from model.errors import Refusal
from model.files import write_whole
from model.league.rule_sets import RULE_SETS, load_rules
from model.league.settings import current_rules
from model.matches.text import kind_name
from model.odds.from_played import played_pairing
from model.odds.match_file import match_file_text, read_match_file
from model.odds.team_sheets import EXAMPLE, adapted_sheet, sheet_faults, sheet_remarks
from resources.i18n import N_, _

# Beside the bundled rule sets, the list offers the league's rules and those of a loaded match.
_LEAGUE, _LOADED = "league", "brought"


class _WhatIfDraft(NamedTuple):
    filled: Pairing
    origin: Callable[[], str]
    names: tuple[str, str] | None
    typed: list[TypedSheet]
    match: tuple[int, bool]  # The place of the kind of match in its list, and whether the ground is neutral.
    rules: tuple[str, Rules, str]  # The chosen entry, its rules, and the title of loaded rules.
    as_played: Odds | None
    hardness: int


class WhatIfScreen(Screen, DraftKeeper):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("What if"))
        self._rule_sets = {name: load_rules(name) for name in RULE_SETS}
        self._as_played: Odds | None = None
        self._loaded_title = ""
        self.take_button = button(_("Played match…"), self._pick, icon="search")
        self.open_button = icon_button("open", _("Open a match file"), self._open)
        self.save_button = icon_button("export", _("Save as a match file"), self._save)
        self.header.add(self.take_button, self.open_button, self.save_button)
        self.take_button.setVisible(context.has_league)

        self.kind, self.neutral, self.rule_set = QComboBox(), QCheckBox(_("Neutral ground")), QComboBox()
        self.kind.setAccessibleName(_("Kind of match"))
        for kind in MatchKind:
            self.kind.addItem(kind_name(kind), kind.value)
        self.rule_set.setAccessibleName(_("Rule set"))
        self.rule_set.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        if context.has_league:
            self.rule_set.addItem(_("The league's rules"), _LEAGUE)
        for name, title in RULE_SETS.items():
            self.rule_set.addItem(_(title), name)
        self.swap_button = button(_("Swap sides"), self._swap, role="quiet")

        self._filled = EXAMPLE
        self.editors = {side: SheetEditor() for side in Side}
        self.odds_view = OddsView(context)
        self.stopping = StoppingTables(context, load_rules())
        sides = row(spacing=12)
        for editor in self.editors.values():
            editor.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            editor.changed.connect(self._recompute)
            sides.addWidget(editor, 1)
        self.tabs, self._pages = QTabBar(expanding=False), QStackedWidget()
        for title, page in (
            (_("what-if|Match"), column(sides, self.odds_view, spacing=12)),
            (_("Stopping tables"), column(self.stopping)),
        ):
            self.tabs.addTab(title)
            self._pages.addWidget(scrolled(page))
        controls = (self.swap_button, self.neutral, self.kind, self.rule_set)
        self.body.addLayout(row(self.tabs, None, *controls, spacing=10))
        self.body.addWidget(self._pages, 1)
        self.setFocusProxy(self.editors[Side.HOME].levels[Row.T])

        self._fill(EXAMPLE, _invitation)
        self.kind.currentIndexChanged.connect(self._recompute)
        self.neutral.toggled.connect(self._recompute)
        self.rule_set.currentIndexChanged.connect(self.invalidate)
        self.tabs.currentChanged.connect(self._show_tab)

    @property
    def rules(self) -> Rules:
        return self._rule_sets[self.rule_set.currentData()]

    def pairing(self) -> Pairing:
        home, away = (editor.sheet() for editor in self.editors.values())
        kind, neutral = MatchKind(self.kind.currentData()), self.neutral.isChecked()
        if kind == self._filled.kind:  # A second leg stays one until another kind of match is chosen.
            return replace(self._filled, home=home, away=away, neutral=neutral)
        return Pairing(kind, home, away, neutral)

    def enter(self, fixture_id: int | None = None) -> None:
        if fixture_id is not None:
            # The match is dropped from the history, so that coming back here does not replace the edits.
            self.context.remember()
            with self.context.attempt():
                self._take_match(fixture_id)

    def draft(self) -> _WhatIfDraft:
        names, chosen = self._names(), self.rule_set.currentData()
        return _WhatIfDraft(
            self._filled,
            self._origin,
            None if names == _plain_names() else names,
            [editor.typed() for editor in self.editors.values()],
            (self.kind.currentIndex(), self.neutral.isChecked()),
            (chosen, self.rules, self._loaded_title),
            self._as_played,
            self.stopping.hardness.value(),
        )

    def take_draft(self, draft: _WhatIfDraft) -> None:
        self._fill(draft.filled, draft.origin, draft.names)
        self._as_played = draft.as_played
        for editor, typed in zip(self.editors.values(), draft.typed, strict=True):
            editor.type_again(typed)
        with QSignalBlocker(self.kind), QSignalBlocker(self.neutral):
            self.kind.setCurrentIndex(draft.match[0])
            self.neutral.setChecked(draft.match[1])
        chosen, rules, title = draft.rules
        self._use_rules(rules, title)
        self.rule_set.setCurrentIndex(max(self.rule_set.findData(chosen), 0))
        self.stopping.hardness.setValue(draft.hardness)

    def refresh(self) -> None:
        self._read_league_rules()
        self.stopping.set_rules(self.rules)
        self._recompute()

    def drop_files(self, paths: list[Path]) -> None:
        with self.context.attempt():
            pairing, rules = read_match_file(paths[0])
            self._fill(pairing, lambda: paths[0].name)
            self._use_rules(rules, N_("The file's rules"))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._recompute()

    def hideEvent(self, event: QHideEvent) -> None:
        self.odds_view.stop()
        super().hideEvent(event)

    def _read_league_rules(self) -> None:
        if self.context.has_league:
            self._rule_sets[_LEAGUE] = current_rules(self.context.league)

    def _show_tab(self, tab: int) -> None:
        self._pages.setCurrentIndex(tab)
        for control in (self.swap_button, self.neutral, self.kind):
            control.setVisible(tab == 0)

    def _fill(
        self, pairing: Pairing, origin: Callable[[], str], names: tuple[str, str] | None = None
    ) -> None:
        self._filled = pairing
        self._show_origin(origin)
        for side, name in zip(Side, names or _plain_names(), strict=True):
            self.editors[side].set_sheet(name, pairing.sheet(side))
        with QSignalBlocker(self.kind), QSignalBlocker(self.neutral):
            self.kind.setCurrentIndex(self.kind.findData(pairing.kind.value))
            self.neutral.setChecked(pairing.neutral)

    def _show_origin(self, origin: Callable[[], str]) -> None:
        """The origin is a function, so that it can be worded again in another language."""
        self._as_played, self._origin = None, origin
        self.header.set(_("What if"), origin())

    def _use_rules(self, rules: Rules, title: str) -> None:
        """Choose the entry that has these rules, or add one with this title."""
        self._read_league_rules()
        with QSignalBlocker(self.rule_set):
            self.rule_set.removeItem(self.rule_set.findData(_LOADED))
            offered = [self._rule_sets[self.rule_set.itemData(n)] for n in range(self.rule_set.count())]
            if rules not in offered:
                self._rule_sets[_LOADED], self._loaded_title = rules, title
                self.rule_set.addItem(_(title), _LOADED)
            self.rule_set.setCurrentIndex([*offered, rules].index(rules))
        self.tabs.setCurrentIndex(0)
        self.invalidate()

    def _pick(self) -> None:
        picker = MatchPicker(self.context)
        if not picker.ask() or (fixture := picker.table.current) is None:
            return
        with self.context.attempt():
            if len(picker.sides) == len(Side):
                self._take_match(fixture.id)
                return
            [(side, source)] = picker.sides.items()
            sheet = played_pairing(self.context.league, fixture.id).pairing.sheet(source)
            sheet = adapted_sheet(
                sheet, side, MatchKind(self.kind.currentData()), self.neutral.isChecked(), self.rules
            )
            self.editors[side].set_sheet(fixture.club(source).name, sheet)
            self._show_origin(_invitation)
            self._recompute()

    def _take_match(self, fixture_id: int) -> None:
        played = played_pairing(self.context.league, fixture_id)
        fixture = played.fixture
        self._fill(played.pairing, partial(_match_origin, fixture), (fixture.home.name, fixture.away.name))
        self._as_played = from_pairing(played.pairing, played.rules).odds
        self._use_rules(played.rules, N_("The rules of that day"))

    def _swap(self) -> None:
        with self.context.attempt():
            now, names = self.pairing(), self._names()
            home, away = (
                adapted_sheet(now.sheet(side.other), side, now.kind, now.neutral, self.rules) for side in Side
            )
            swapped = None if names == _plain_names() else (names[1], names[0])
            leg = now.first_leg and replace(now.first_leg, home=now.first_leg.away, away=now.first_leg.home)
            self._fill(replace(now, home=home, away=away, first_leg=leg), self._origin, swapped)
            self._recompute()

    def _open(self) -> None:
        if path := self.context.ask_open_path(_("Open a match file"), _("Match files") + " (*.json)"):
            self.drop_files([path])

    def _save(self) -> None:
        name = " - ".join(self._names()) + ".json"
        if path := self.context.ask_save_path(
            _("Save as a match file"), name, _("Match files") + " (*.json)"
        ):
            with self.context.attempt():
                write_whole(path, match_file_text(self.pairing(), self.rules).encode())
                self.context.toast(_("The match is saved in {file}.", file=path.name))

    def _names(self) -> tuple[str, str]:
        return self.editors[Side.HOME].name.text(), self.editors[Side.AWAY].name.text()

    def _recompute(self) -> None:
        rules, playable = self.rules, True
        for editor in self.editors.values():
            try:
                faults = sheet_faults(editor.sheet(), rules)
            except Refusal as refusal:
                faults = list(refusal.reasons)
            editor.show_remarks(faults, "danger")
            editor.clear_values()
            playable &= not faults
        self.save_button.setEnabled(playable)
        if not playable:
            self.odds_view.show_nothing()
            return
        pairing = self.pairing()
        teams = {side: pairing.sheet(side).record(side, rules) for side in Side}
        for side, editor in self.editors.items():
            editor.show_remarks(sheet_remarks(pairing, side, rules), "warning")
            editor.show_values(teams[side], _chances(teams[side], teams[side.other], rules))
        self.odds_view.show_pairing(pairing, rules, self._names(), self._as_played)


def _invitation() -> str:
    return _("Type the players' levels and watch the odds.")


def _match_origin(fixture: FixtureView) -> str:
    when = _("Season {season}, round {round}", season=fixture.season, round=fixture.round)
    return " · ".join([when, fixture.occasion, *([fixture.result.text] if fixture.result else [])])


def _plain_names() -> tuple[str, str]:
    return _("Home side"), _("Visitors")


def _chances(own: TeamRecord, opposing: TeamRecord, rules: Rules) -> dict[Row, str]:
    ours, theirs = (team.values_after(RowValueStep.RATIO_AGAIN) for team in (own, opposing))
    chances = {each: str(count) for each, count in count_chances(ours, theirs, rules).items()}
    if rules.level_midfield_chance and ours[Row.M] == theirs[Row.M]:
        chances[Row.M] = "½"  # When the midfields are level, a toss gives one side a chance (rule C2).
    return chances
