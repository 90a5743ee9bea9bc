"""The league's settings, to hand to its managers."""

from collections.abc import Iterator
from itertools import groupby

from engine.rules import Rules
from model.league.rule_sets import RULE_SETS, load_rules, rules_title
from model.league.rule_text import GROUPS, MARK_MEANINGS, Setting, all_settings, changed_settings, value_text
from model.league.settings import current_rules
from model.store.league_file import League
from reports import document as d
from reports.page_setup import new_document, reading_for_report
from resources.i18n import _


def house_rules_document(league: League) -> d.Document:
    with reading_for_report(league):
        rules = current_rules(league)
        return new_document(league, _("House rules"), rules_title(rules), d.Audience.PUBLIC, _blocks(rules))


def _blocks(rules: Rules) -> Iterator[d.Block]:
    base = min(map(load_rules, RULE_SETS), key=lambda base: len(changed_settings(rules, base)))
    changed = changed_settings(rules, base)
    yield d.Prose(
        _("These are the numbers and choices by which this league is played. Wn is a die with n sides."),
        "lead",
    )
    marks = d.Facts(tuple((f"[{mark}]", _(meaning)) for mark, meaning in MARK_MEANINGS.items()))
    yield d.Columns((d.Contents(_("Contents")), marks))
    if changed:
        yield d.Section(_("Where this league differs"))
        columns = (
            d.ReportColumn(_("rules|Rule")),
            d.ReportColumn(_("rules|Setting"), grow=True),
            d.ReportColumn(_("rules|Here"), grow=True, strong=True),
            d.ReportColumn(rules_title(base), grow=True),
        )
        yield d.table(columns, ((s.rule, _(s.title), _value(rules, s), _value(base, s)) for s in changed))
    for group, settings in groupby(all_settings(), key=lambda setting: setting.group):
        yield d.Section(_(GROUPS[group]))
        columns = (
            d.ReportColumn(),
            d.ReportColumn(grow=True, strong=True),
            d.ReportColumn(grow=True),
            d.ReportColumn(grow=True),
        )
        lines = (
            (
                f"{s.rule} {'•' if s in changed else f'[{s.mark}]'}",
                _(s.title),
                _value(rules, s),
                _(s.explanation),
            )
            for s in settings
        )
        yield d.table(columns, lines)
    if changed:
        yield d.Prose(_("• A house rule of this league."), "note")


def _value(rules: Rules, setting: Setting) -> str:
    return value_text(getattr(rules, setting.key))
