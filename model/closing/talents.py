"""Discovers talents, gives first levels and new rows (E2), and finds talents for clubs without an order (E5)."""

import json
from collections import Counter
from collections.abc import Sequence

from sqlmodel import Session, col, select

from engine.club.progress import counts_as_practice, has_earned_first_level, qualified_rows, room_for_talents
from engine.club.stand_in import talent_rows
from engine.match.lineup import check_lineup
from engine.players import FIELD_ROWS, Row, home_rows
from model import tables as t
from model.closing.context import ClosingContext
from model.clubs.causes import Cause, Reason
from model.clubs.clubs import club_keys
from model.clubs.new_players import name_inventor, names_in_league
from model.clubs.squads import as_player, squad_rows
from model.errors import Refusal
from model.league.calendar import require_open_round, season_rounds
from model.league.settings import current_rules
from model.matches.late_transfers import books_for_a_move
from model.matches.lineups import round_plans
from model.names import fold, tidy
from model.orders.kinds import TALENT
from model.orders.order import Talent
from model.store.league_file import action, query
from model.store.read_cache import once_per_read
from model.store.validation import LONGEST_NAME, checked_name, existing
from resources.i18n import _

_COUNTER_OF = {Row.V: "matches_v", Row.M: "matches_m", Row.S: "matches_s"}


def practice_of(player: t.Player) -> dict[Row, int]:
    """A new talent's appearances towards his first level, or another player's towards each field row."""
    return _practice(player, as_player(player).is_new_talent)


def _practice(player: t.Player, is_new_talent: bool) -> dict[Row, int]:
    if is_new_talent:
        return {Row(home_rows(player.rows)[0]): player.talent_matches}
    return {row: getattr(player, _COUNTER_OF[row]) for row in FIELD_ROWS}


def settle_practice(closing: ClosingContext) -> None:
    gained: Counter[tuple[int, str]] = Counter()
    for match_side in (each for each in closing.match_sides if each.fixture.counts.appearances):
        squad = {player.id: player for player in match_side.team.squad}
        hardness = match_side.opposing_hardness
        for each in match_side.record.players:
            player = squad[each.player]
            if counts_as_practice(player, each.row, match_side.fixture.kind, hardness, closing.rules):
                gained[player.id, "talent_matches" if player.is_new_talent else _COUNTER_OF[each.row]] += 1
    for (player_id, counter), matches in gained.items():
        if player_id in closing.players:
            closing.add(closing.players[player_id], counter, matches, Cause.TALLY)
    for row in closing.players.values():
        player = as_player(row)
        practice = _practice(row, player.is_new_talent)
        if has_earned_first_level(player, practice, closing.rules):
            closing.change(row, "level", closing.rules.talent_level, Cause.PLAYED_IN)
        closing.change(row, "rows", qualified_rows(player, practice, closing.rules), Cause.QUALIFIED)


def about_to_be_played_in(db: Session, club_id: int, squad: Sequence[t.Player]) -> set[int]:
    """The talents who will get their first level at closing, judging by the open round's matches and line-
    ups.
    """
    talents = [row for row in squad if as_player(row).is_new_talent]
    if not talents:
        return set()
    rules, a = current_rules(db), t.Appearance
    plans = [plan for plan in round_plans(db, club_id) if plan.fixture.counts.appearances]
    matches = Counter(
        db.exec(select(a.player_id).where(col(a.fixture_id).in_([p.fixture.id for p in plans])))
    )
    for plan in plans:
        if not plan.fixture.result:
            matches.update(each.player for each in check_lineup(plan.team, plan.allowance, rules).players)
    return {row.id for row in talents if row.talent_matches + matches[row.id] >= rules.talent_appearances}


@query
def talents_used(db: Session) -> Counter[int]:
    """How many talents each club has discovered this season, including those from before an import."""
    rounds = [each.id for each in season_rounds(db)]
    p, c = t.PlayerEvent, t.ClubEvent
    found = db.exec(select(p.club_id).where(col(p.round_id).in_(rounds), p.cause == Cause.DISCOVERED))
    used = Counter(club_id or 0 for club_id in found)
    for event in db.exec(select(c).where(col(c.round_id).in_(rounds), c.cause == Cause.EARLIER_TALENTS)):
        used[event.club_id] += json.loads(event.detail)["count"]
    return used


@query
@once_per_read
def talents_left(db: Session) -> dict[int, int]:
    used, allowed = talents_used(db), current_rules(db).talents_per_season
    return {club_id: max(allowed - used[club_id], 0) for club_id in club_keys(db)}


def _new_talent(club_id: int, talent: Talent, squad: Sequence[t.Player], origin: str | None) -> t.Player:
    position = max((player.position for player in squad), default=0) + 1
    name = tidy(talent.name)[:LONGEST_NAME]
    return t.Player(
        name=name, rows=talent.row.value, age=0, level=0, club_id=club_id, position=position, origin=origin
    )


def _is_taken(name: str, squad: Sequence[t.Player]) -> bool:
    return any(fold(player.name) == fold(name) for player in squad)


def settle_discoveries(closing: ClosingContext) -> None:
    ordered = {club_id: order.talents for club_id, order in closing.orders() if order.talents}
    without_order = set() if closing.round.closing else closing.without_order
    if not ordered and not without_order:
        return
    left = talents_left(closing.db)
    known = names_in_league(closing.db) if without_order else set()
    known.update(talent.name for talents in ordered.values() for talent in talents)
    found: list[t.Player] = []
    for club_id, key in closing.keys.items():
        own: list[t.Player] = []
        for talent in (
            _stand_in_talents(closing, club_id, left[club_id], known)
            if club_id in without_order
            else ordered.get(club_id, ())
        ):
            squad = [*closing.squads[club_id], *own]
            if len(own) >= left[club_id]:
                closing.refuse(club_id, TALENT, talent.name, Reason.NO_TALENT_LEFT)
            elif not room_for_talents([as_player(row) for row in squad if row.club_id], closing.rules):
                closing.refuse(club_id, TALENT, talent.name, Reason.TOO_MANY_TALENTS)
            elif _is_taken(talent.name, squad):
                closing.refuse(club_id, TALENT, talent.name, Reason.NAME_TAKEN)
            else:
                origin = f"talent/{closing.round.season}/{closing.round.number}/{len(own)}/{key}"
                own.append(_new_talent(club_id, talent, squad, origin))
        found += own
    for row in closing.books.add_players(found, Cause.DISCOVERED):
        closing.squads[row.club_id or 0].append(row)
        closing.players[row.id] = row


def _stand_in_talents(closing: ClosingContext, club_id: int, left: int, known: set[str]) -> list[Talent]:
    """The talents that the stand-in discovers.

    He respects the squad limit, except to replace a missing keeper. Ordinary names avoid those in `known`, and are
    added to it. The made-up surnames of the first release stay as they were.
    """
    squad = [as_player(row) for row in closing.squads[club_id]]
    rows = talent_rows(squad, min(left, room_for_talents(squad, closing.rules)), closing.rules)
    rows = rows[: max(closing.rules.squad_limit - len(squad), Row.T in rows)]
    names = name_inventor(closing.db).names(
        closing.dice("talents", closing.keys[club_id]),
        len(rows),
        [player.name for player in squad],
        known if closing.rules.ordinary_names else (),
    )
    known.update(names)
    return [Talent(row, name) for row, name in zip(rows, names, strict=True)]


def check_talent(db: Session, club_id: int, name: str, ordered: Sequence[str] = ()) -> None:
    """Raise a refusal unless the club can discover this talent.

    `ordered` names the talents that it has ordered already.
    """
    club = existing(db, t.Club, club_id)
    require_open_round(db)  # After the last round, a new talent would retire without having played.
    if talents_left(db)[club_id] <= len(ordered):
        raise Refusal(_("{club} has no talent left this season.", club=club.name))
    squad = squad_rows(db, [club_id])[club_id]
    if room_for_talents([as_player(row) for row in squad], current_rules(db)) <= len(ordered):
        raise Refusal(_("{club} owns as many talents as it may.", club=club.name))
    if _is_taken(name, squad) or fold(name) in map(fold, ordered):
        raise Refusal(
            _('The club has a "{name}" already, and an order could not tell them apart.', name=name)
        )


@action("Discover talent")
def discover_talent(db: Session, club_id: int, row: Row, name: str) -> int:
    """Discover a talent at once, so that he can play in the open round.

    An ordered talent joins only at closing.
    """
    check_talent(db, club_id, checked_name(name, _("Name")))
    talent = _new_talent(club_id, Talent(row, name), squad_rows(db, [club_id])[club_id], None)
    with books_for_a_move(db, [club_id]) as books:
        return books.add_players([talent], Cause.DISCOVERED)[0].id
