"""A cup stage as a table, wherever it is not drawn."""

from reports.document import Column, Stage, Table, table


def stage_table(stage: Stage) -> Table:
    columns = (
        Column(align="right", grow=True),
        Column(align="center", strong=True),
        Column(grow=True),
        Column(),
    )
    rows = (
        (tie.home, f"{tie.home_score}:{tie.away_score}" if tie.home_score else "–", tie.away, tie.note)
        for tie in stage.ties
        if tie.home
    )
    return table(columns, rows, stage.name)
