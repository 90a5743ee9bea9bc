"""Reads and checks the table of competitions, which an export writes (K).

Each competition has one row with its `format`, which is `SavedCompetition` as JSON, and a row for each of its matches.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, ValidationError

from engine.competitions.format import CompetitionFormat, StageFormat, StageKind
from model.competitions.definitions import checked_format
from model.errors import Refusal
from model.spreadsheets.findings import CellPlace, Findings
from model.spreadsheets.rows import ImportedRow
from resources.i18n import _


class SavedCompetition(BaseModel):
    """Clubs are given by name here, because their ids differ from file to file."""

    model_config = ConfigDict(extra="forbid", defer_build=True)
    key: str = Field(pattern=r"^cup( [0-9]{1,4})?$")
    definition: CompetitionFormat | None = None  # for the seasons to come
    listed: list[str] = []  # the single clubs that the definition names
    this_season: CompetitionFormat | None = None
    entered: list[str] = []
    first_round: int = Field(1, ge=1, le=200)
    amateurs: dict[str, str] = {}  # the club of each amateur side
    row_values: dict[
        str, Annotated[tuple[NonNegativeInt, ...], Field(min_length=5, max_length=5)]
    ] = {}  # by club


@dataclass(slots=True)
class PlannedCompetition:
    saved: SavedCompetition
    place: CellPlace
    stages: dict[int, list[list[ImportedRow]]] = field(default_factory=dict)  # the rows of each tie, by stage


def plan_competitions(
    rows: Sequence[ImportedRow], clubs: Collection[str], findings: Findings
) -> list[PlannedCompetition]:
    by_name = defaultdict(list)
    for row in rows:
        by_name[row["competition"]].append(row)
    planned = []
    for name, own in by_name.items() if all(row.is_valid for row in rows) else ():
        formats = [row for row in own if row["format"]]
        try:
            saved = SavedCompetition.model_validate_json(formats[0]["format"] if len(formats) == 1 else "")
        except ValidationError:
            text = _(
                '{competition} needs one row with its "format", exactly as an export wrote it.',
                competition=name,
            )
            findings.fault(own[0].place, text)
            continue
        planned.append(
            PlannedCompetition(saved, formats[0].place, _ties([row for row in own if row is not formats[0]]))
        )
    for each in planned:
        for place, fault in _faults(each, planned, clubs):
            findings.fault(place, fault)
    return planned


def _ties(rows: list[ImportedRow]) -> dict[int, list[list[ImportedRow]]]:
    """Two legs, or a match and its replay, make one tie. In a group, each match is a tie."""
    stages: dict[int, dict[object, list[ImportedRow]]] = defaultdict(lambda: defaultdict(list))
    for row in sorted(
        rows, key=lambda row: (row["stage"] or 0, bool(row["third_place"]), row["cup_group"] or 0)
    ):
        tie = id(row) if row["cup_group"] else frozenset((row["home"], row["away"]))
        stages[row["stage"] or 0][tie].append(row)
    return {stage: list(ties.values()) for stage, ties in stages.items()}


def sides_of(row: ImportedRow) -> list[str]:
    return [name for name in (row["home"], row["away"]) if name]


def stage_format(format_: CompetitionFormat, stage: int, ties: list[list[ImportedRow]]) -> StageFormat:
    clubs = {name for tie in ties if not tie[0]["third_place"] for name in sides_of(tie[0])}
    return format_.stage(stage, max(len(clubs), 2))


def _faults(
    own: PlannedCompetition, every: list[PlannedCompetition], clubs: Collection[str]
) -> Iterator[tuple[CellPlace, str]]:
    saved, others = own.saved, [each.saved for each in every if each is not own]
    formats = {each.key: format_ for each in others if (format_ := each.definition or each.this_season)}
    try:
        for format_ in filter(None, (saved.definition, saved.this_season)):
            checked_format(format_, saved.key, formats)
    except Refusal as refusal:
        yield own.place, str(refusal)
        return
    if saved.key in [each.key for each in others] or (own.stages and saved.this_season is None):
        yield own.place, _("This format does not fit the other rows of the table.")
    rows = [row for ties in own.stages.values() for tie in ties for row in tie]
    in_format = (*saved.listed, *saved.entered, *saved.amateurs.values(), *saved.row_values)
    named = [(own.place, name) for name in in_format]
    named += [(row.place, name) for row in rows for name in sides_of(row) if name not in saved.amateurs]
    yield from (
        (place, _('There is no club "{name}".', name=name)) for place, name in named if name not in clubs
    )
    for stage, ties in own.stages.items() if saved.this_season else ():
        kind = stage_format(saved.this_season or CompetitionFormat(), max(stage, 1), ties).kind
        entries = Counter(
            (name, tie[0]["leg"] if kind.has_groups else 0) for tie in ties for name in sides_of(tie[0])
        )
        for tie in ties:
            twice = any(
                entries[name, tie[0]["leg"] if kind.has_groups else 0] > 1 for name in sides_of(tie[0])
            )
            if not stage or twice or not _fits(tie, kind):
                yield tie[0].place, _("This match does not fit its stage of the competition.")


def _fits(tie: list[ImportedRow], kind: StageKind) -> bool:
    first, legs = tie[0], [row["leg"] for row in tie]
    if not first["home"] or bool(first["cup_group"]) != kind.has_groups:
        return False
    if not first["away"]:
        return len(tie) == 1 and not kind.has_groups and first["home_goals"] is None
    if not all(row["in_round"] and row["winner"] in (None, *sides_of(row)) for row in tie):
        return False
    if kind.has_groups:
        return bool(first["leg"])
    if kind == StageKind.TWO_LEGS and not first["third_place"]:
        return legs == [1, 2] and tie[1]["home"] == first["away"]
    return legs in ([None], [None, None])
