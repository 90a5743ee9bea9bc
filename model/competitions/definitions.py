"""The competitions that a league plays each season, and the GM's actions on them (K2).

A definition lasts from season to season. Each season gets an edition with a copy of it, so a later change leaves
begun and past competitions as they are.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count

from sqlalchemy import func, update
from sqlmodel import Session, col, select

from engine.competitions.format import CompetitionFormat, Entrants, league_cup
from engine.match.setup import MatchKind
from model import tables as t
from model.competitions.cup import add_edition, arrange_cups
from model.competitions.editions import (
    LEAGUE_CUP,
    edition_row,
    format_from_json,
    format_json,
    season_editions,
)
from model.competitions.entrants import entering_clubs
from model.competitions.progress import EditionProgress
from model.competitions.schedule import arrange_fixtures
from model.competitions.ties import drop_ties
from model.errors import Refusal
from model.league.calendar import open_round, require_open_round, season_row
from model.league.journal import write_journal
from model.league.settings import current_rules, get_option, league_row, set_option
from model.names import fold
from model.orders.keywords import keyword_at
from model.orders.slots import slot_of
from model.store.league_file import action, query
from model.store.validation import checked_name, checked_number
from model.tables.competitions import CupEdition
from resources.i18n import N_, _

MOST_STAGES, MOST_GROUPS, MOST_PLACES, LONGEST_GAP, LAST_ROUND = 8, 32, 64, 6, 99
_OPTION = "competitions"
_OTHER_HEADINGS = re.compile(r"(?:pokal|cup|pokalspiel)$|(?:spieltag|matchday|relegation|benefiz|charity)\b")


@query
def defined_competitions(db: Session) -> dict[str, CompetitionFormat]:
    """Return the competitions that the GM has set up, by key. The league's cup follows from the rules."""
    return {key: format_from_json(json.dumps(stored)) for key, stored in get_option(db, _OPTION, {}).items()}


def store_definitions(db: Session, formats: Mapping[str, CompetitionFormat]) -> None:
    set_option(db, _OPTION, {key: json.loads(format_json(each)) for key, each in formats.items()})


def draw_cup(db: Session, season: t.Season, club_ids: Sequence[int], round_number: int) -> None:
    """Give a season the league's cup, as the rules have it now."""
    add_edition(db, season, LEAGUE_CUP, league_cup(current_rules(db)), club_ids, round_number)
    arrange_cups(db, season)


def start_competitions(db: Session, season: t.Season, round_number: int) -> None:
    """Give a new season an edition of each competition that the GM has set up."""
    if defined := defined_competitions(db):
        for key, format_ in defined.items():
            add_edition(db, season, key, format_, entering_clubs(db, season, format_.entrants), round_number)
        arrange_cups(db, season)


@query
def has_begun(db: Session, key: str) -> bool:
    """Say whether a match of this competition, or of one that it qualifies for, has a result this season."""
    season = season_row(db)
    return any(
        EditionProgress(db, season, edition).has_results
        for edition in season_editions(db, season).values()
        if key in (edition.key, edition.format.entrants.qualifier)
    )


def _drop_edition(db: Session, season: t.Season, key: str) -> None:
    if edition := season_editions(db, season).get(key):
        drop_ties(db, EditionProgress(db, season, edition).ties)
    if row := edition_row(db, season, key):
        db.delete(row)
        db.flush()


@action("Draw the cup")
def start_cup(db: Session) -> None:
    """Draw a cup for a season that began without one. It begins in the open round, and later seasons get one too."""
    now, season = require_open_round(db), season_row(db)
    if (
        edition_row(db, season, LEAGUE_CUP)
        or EditionProgress(db, season, season_editions(db, season)[LEAGUE_CUP]).ties
    ):
        raise Refusal(_("This season has a cup already."))
    league_row(db).has_cup = True
    draw_cup(db, season, entering_clubs(db, season, Entrants(everyone=True)), now.number)


@query
def cup_can_follow_rules(db: Session) -> bool:
    """Say whether this season's cup has no result yet, and was drawn under other rules than today's."""
    season = season_row(db)
    run = EditionProgress(db, season, season_editions(db, season)[LEAGUE_CUP])
    exists = bool(run.ties or run.edition.club_ids)
    return exists and not run.has_results and run.format != league_cup(current_rules(db))


@action("Draw the cup again")
def redraw_cup(db: Session) -> None:
    """Draw this season's cup under today's rules. The dice are the same, so the same rules give the same draw."""
    now, season = require_open_round(db), season_row(db)
    if has_begun(db, LEAGUE_CUP):
        raise Refusal(_("The cup has begun, so changed rules apply from the next season."))
    clubs = season_editions(db, season)[LEAGUE_CUP].club_ids
    _drop_edition(db, season, LEAGUE_CUP)
    draw_cup(db, season, clubs or entering_clubs(db, season, Entrants(everyone=True)), now.number)
    arrange_fixtures(db)
    write_journal(db, N_("The GM had the cup drawn again under changed rules."))


@action("Save competition")
def save_competition(
    db: Session, format_: CompetitionFormat, key: str | None = None, *, this_season: bool = True
) -> str:
    """Add a competition, or change the one with this key. Returns its key.

    With `this_season` it is drawn at once, or drawn again, unless it has begun or the season is played out.
    """
    defined, season, now = defined_competitions(db), season_row(db), open_round(db)
    if key is not None and key not in defined:
        raise Refusal(_("This entry no longer exists."))
    key = key or free_key(db)
    others = {other: each for other, each in defined.items() if other != key}
    editions = season_editions(db, season)
    format_ = checked_format(
        format_, key, others, [each.format.name for each in editions.values() if each.key != key]
    )
    store_definitions(db, defined | {key: format_})
    if this_season and now and not has_begun(db, key):
        _drop_edition(db, season, key)
        add_edition(db, season, key, format_, entering_clubs(db, season, format_.entrants), now.number)
        if key in editions:
            _rename_slot(db, now.id, editions[key].format.name, format_.name)
            write_journal(
                db, N_("The GM changed {competition} and had it drawn again."), competition=format_.name
            )
        arrange_fixtures(db)
    return key


def free_key(db: Session) -> str:
    taken = {*defined_competitions(db), *db.exec(select(CupEdition.key).distinct())}
    return next(key for n in count(2) if (key := f"cup {n}") not in taken)


def _rename_slot(db: Session, from_round_id: int, old: str, new: str) -> None:
    """Keep the line-ups and conditions that managers have already sent under the old name."""
    row, slots = t.OrderSection, [slot_of(MatchKind.CUP, 0, name) for name in (old, new)]
    quoted = [json.dumps(slot, ensure_ascii=False) for slot in slots]
    coming = update(row).where(col(row.round_id) >= from_round_id)
    db.exec(
        coming.where(col(row.section).endswith(slots[0], autoescape=True)).values(
            section=func.replace(row.section, *slots)
        )
    )
    db.exec(coming.values(data=func.replace(row.data, *quoted)))


@action("Remove competition")
def remove_competition(db: Session, key: str) -> None:
    """Play a competition no more. If it has begun this season, it is played to its end. Its past stays."""
    defined = defined_competitions(db)
    if defined.pop(key, None) is None:
        raise Refusal(_("This entry no longer exists."))
    for other in defined.values():
        if other.entrants.qualifier == key:
            raise Refusal(
                _("{competition} takes its clubs from it. Change that first.", competition=other.name)
            )
    store_definitions(db, defined)
    if not has_begun(db, key):
        _drop_edition(db, season_row(db), key)
        arrange_fixtures(db)


def checked_format(
    format_: CompetitionFormat, key: str, others: Mapping[str, CompetitionFormat], names: Sequence[str] = ()
) -> CompetitionFormat:
    """Return the format as it is to be stored, or refuse it. `names` are taken, as are those of `others`."""
    if key != LEAGUE_CUP:
        format_ = replace(
            format_, name=checked_name(format_.name, _("The competition's name")), amateurs=False
        )
    checked_number(len(format_.stages), _("The number of stages"), 0, MOST_STAGES)
    checked_number(format_.places, _("The number of clubs that are left in the end"), 1, MOST_PLACES)
    checked_number(format_.gap, _("Rounds from one stage to the next"), 0, LONGEST_GAP)
    for stage in (*format_.stages, format_.final):
        checked_number(stage.round, _("The round of a stage"), 0, LAST_ROUND)
        checked_number(stage.groups, _("The number of groups"), 1, MOST_GROUPS)
        checked_number(stage.going_on, _("The number of clubs that go on from a group"), 1, MOST_PLACES)
    taken = [*names, *(each.name for each in others.values())]
    if faults := [*_name_faults(format_.name, taken), *_format_faults(format_, key, others)]:
        raise Refusal(*faults)
    return format_


def _name_faults(name: str, taken: Sequence[str]) -> Iterator[str]:
    """The name is the heading of a line-up in an order, so it must not look like any other line."""
    if fold(name) in map(fold, taken):
        yield _('There is already a competition called "{name}".', name=name)
    elif name and (
        ":" in name or not name[0].isalpha() or _OTHER_HEADINGS.match(fold(name)) or keyword_at(f"{name}:")
    ):
        yield _(
            'In an order, "{name}" could be taken for another line. Choose a name that begins with a letter, has no '
            "colon, and is no keyword.",
            name=name,
        )


def _format_faults(
    format_: CompetitionFormat, key: str, others: Mapping[str, CompetitionFormat]
) -> Iterator[str]:
    qualifier = format_.entrants.qualifier
    if format_.entrants == Entrants():
        yield _("Say who enters the competition.")
    if format_.final.kind.has_groups:
        yield _("A final is one match or two legs.")
    if qualifier and qualifier not in others:
        yield _("The competition that it takes its clubs from no longer exists.")
    elif qualifier and (
        others[qualifier].entrants.qualifier
        or any(each.entrants.qualifier == key for each in others.values())
    ):
        yield _("A qualifying tournament cannot have a qualifying tournament of its own.")
    rounds = [stage.round for stage in (*format_.stages, format_.final) if stage.round]
    if rounds != sorted(set(rounds)):
        yield _("Each stage must begin in a later round than the one before it.")
