"""The field for a house formula, which shows what the formula gives while it is typed."""

from engine.formulas import FormulaError
from engine.rules.formulas import FORMULA_EXAMPLES, example_result
from gui.shared.rule_editor.fields import TextField
from gui.widgets.labels import label, restyle
from model.league.formulas import VALUE_MEANINGS, formula_fault_text
from model.league.rule_text import Setting
from resources.i18n import _, local_digits


class FormulaField(TextField):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        values = FORMULA_EXAMPLES[setting.key].items()
        legend = "\n".join(f"{name} = {value}  ({_(VALUE_MEANINGS[name])})" for name, value in values)
        self.example = label(wrap=True)
        self.body.addWidget(self.example)
        self.body.addWidget(label(legend, "small", tone="muted", wrap=True))
        self.box.textChanged.connect(self._show_example)

    def _show_example(self, formula: str) -> None:
        try:
            result = local_digits(f"{example_result(self.setting.key, formula.strip() or '0'):,}")
            text, tone = _("With the values below, this gives {result}.", result=result), "good"
        except FormulaError as error:
            text, tone = formula_fault_text(self.setting.key, error), "danger"
        self.example.setText(text)
        restyle(self.example, tone=tone)
