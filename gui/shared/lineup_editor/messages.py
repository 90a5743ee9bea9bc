"""The warnings, tooltips and notices that the editor shows about a line-up."""

from engine.match.lineup import has_field_player, rows_at_zero
from engine.match.record import RowValueStep
from engine.players import Row
from gui.shared.lineup_editor.edited_lineup import EditedLineup, Shirt
from gui.widgets.players import player_badges
from gui.widgets.theme import Tone
from model.matches.lineups import LineupPlan
from model.matches.text import repair_text, row_name, step_name
from model.tables.states import LineupSource
from resources.i18n import _


def findings(edited_lineup: EditedLineup) -> list[tuple[Tone, str]]:
    """List the warnings that no repair can answer, then each fault with its repair, then cuts by the 3:1 rule."""
    record = edited_lineup.record
    found: list[tuple[Tone, str]] = []
    if not has_field_player(record):
        found.append(("danger", _("With no field player the club loses the match without playing.")))
    else:
        found += [
            (
                "danger",
                _("{row} adds up to 0, so the 3:1 rule cuts the other rows to 0 as well.", row=row_name(row)),
            )
            for row in rows_at_zero(record)
        ]
    found += [("warning", repair_text(repair, edited_lineup.names)) for repair in edited_lineup.faults]
    if not rows_at_zero(record):
        found += [
            ("info", _("The 3:1 rule takes {n} from {row}.", n=lost, row=row_name(row)))
            for row in Row
            if (lost := lost_to_ratio(edited_lineup, row))
        ]
    return found


def lost_to_ratio(edited_lineup: EditedLineup, row: Row) -> int:
    after = edited_lineup.record.values_after
    first = after(RowValueStep.LEVELS)[row] - after(RowValueStep.RATIO)[row]
    return first + after(RowValueStep.BONUSES)[row] - after(RowValueStep.RATIO_AGAIN)[row]


def value_tip(edited_lineup: EditedLineup, row: Row) -> str:
    return "\n".join(f"{step_name(step.step)}: {step.values[row]}" for step in edited_lineup.record.steps)


def shirt_tip(shirt: Shirt, edited_lineup: EditedLineup) -> str:
    player = shirt.player
    lines = [f"{player.name} · {player.data}" if player else edited_lineup.names[shirt.id]]
    lines += [badge.tip for badge in player_badges(player)] if player else []
    if shirt.out_of_position and not shirt.struck_out:
        lines.append(_("Out of position: he counts {level}.", level=shirt.level))
    lines += [
        repair_text(repair, edited_lineup.names)
        for repair in edited_lineup.faults
        if repair.player == shirt.id
    ]
    return "\n".join(lines)


def source_icon(plan: LineupPlan) -> tuple[str, Tone]:
    """Return the name and the tone of the icon that shows where a line-up comes from."""
    if plan.fixture.result:
        return "lock", "muted"
    marks: dict[LineupSource, tuple[str, Tone]] = {
        LineupSource.ORDERED: ("check", "good"),
        LineupSource.LENT: ("copy", "info"),
        LineupSource.STANDING: ("copy", "good"),
    }
    return marks.get(plan.source, ("clock", "warning"))


def source_text(plan: LineupPlan, is_draft: bool) -> tuple[str, Tone]:
    if plan.source == LineupSource.ORDERED:
        return _("The club's order for this match. Every change is stored at once."), "good"
    if plan.source == LineupSource.LENT:
        return _("Lent from the club's order for another match. It plays unless you change it."), "info"
    if plan.source == LineupSource.STANDING:
        return _("From the club's standing order. It plays unless you change it."), "info"
    if is_draft:
        return _(
            "No order yet, so the stand-in plays. Shown is the last line-up: any change makes it the order."
        ), "warning"
    return _("No order yet. This is the stand-in's line-up: any change makes it the order."), "warning"
