"""The dialogs for adopting a whole rule set, and for choosing a rule file to import or export."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QGridLayout, QWidget

from engine.rules import Rules
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import label
from gui.widgets.layout import scrolled
from model.league.rule_text import changed_settings, value_text
from resources.i18n import _, plural


class DifferencesDialog(FormDialog):
    """Lists every setting that another rule set would change, and asks whether to adopt it."""

    def __init__(self, parent: QWidget, name: str, now: Rules, new: Rules) -> None:
        changes = changed_settings(new, now)
        text = plural("One setting changes.", "{n} settings change.", len(changes))
        super().__init__(parent, _("Adopt the rules of {name}?", name=name), _("rules|Adopt"), text)
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 8, 0)
        grid.setHorizontalSpacing(14)
        grid.setColumnStretch(1, 1)
        for line, setting in enumerate(changes):
            before, after = (value_text(getattr(rules, setting.key)) for rules in (now, new))
            grid.addWidget(label(setting.rule, tone="muted"), line, 0)
            grid.addWidget(label(_(setting.title), wrap=True), line, 1)
            grid.addWidget(label(f"{before}  →  {after}", "strong", wrap=len(before + after) > 30), line, 2)
        grid.setRowStretch(len(changes), 1)
        self.body.addWidget(scrolled(grid))
        self.resize(680, min(560, 200 + 26 * len(changes)))
        self.ok_button.setFocus()


def ask_rule_file(parent: QWidget, *, saving: bool) -> Path | None:
    dialog = QFileDialog(parent, _("Export the rules") if saving else _("Import rules"))
    dialog.setNameFilters([_("Rule sets") + " (*.toml)", _("rules|All files") + " (*)"])
    if saving:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("toml")
        dialog.selectFile(_("house-rules.toml"))
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
