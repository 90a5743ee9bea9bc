"""Shows a cup stage as a table, for plain text and for stages that are too large to draw."""

from reports.document import BracketStage, ReportColumn, ReportTable, table


def stage_table(stage: BracketStage) -> ReportTable:
    columns = (
        ReportColumn(align="right", grow=True),
        ReportColumn(align="center", strong=True),
        ReportColumn(grow=True),
        ReportColumn(),
    )
    rows = (
        (tie.home, f"{tie.home_score}:{tie.away_score}" if tie.home_score else "–", tie.away, tie.note)
        for tie in stage.ties
        if tie.home
    )
    return table(columns, rows, stage.name)
