"""Functions that return a line-up with one edit applied. They do not check it; the engine does that."""

from dataclasses import replace

from engine.match.record import TeamRecord
from engine.match.setup import Lineup
from engine.players import FIELD_ROWS, Row


def with_player(lineup: Lineup, player: int, row: Row, instead_of: int | None = None) -> Lineup:
    """Put a player in a row, from the bench or from another row.

    `instead_of` is an index into `lineup.players`. Whoever stood there takes the newcomer's old place, or
    goes to the bench. Goal and sweeper have one place each, so naming somebody there replaces its holder.
    """
    players = list(lineup.players)
    if instead_of is None:
        if (row, player) in players:
            return lineup
        if row not in FIELD_ROWS:
            instead_of = next((place for place, named in enumerate(players) if named[0] == row), None)
    was_at = next((place for place, named in enumerate(players) if named[1] == player), None)
    if instead_of is None:
        players = [*(named for named in players if named[1] != player), (row, player)]
    elif was_at is None:
        players[instead_of] = (row, player)
    else:
        players[was_at] = (players[was_at][0], players[instead_of][1])
        players[instead_of] = (row, player)
    return _with_players(lineup, players)


def without_place(lineup: Lineup, place: int) -> Lineup:
    return _with_players(lineup, [named for at, named in enumerate(lineup.players) if at != place])


def without_player(lineup: Lineup, player: int) -> Lineup:
    return _with_players(lineup, [named for named in lineup.players if named[1] != player])


def without_row(lineup: Lineup, row: Row) -> Lineup:
    return _with_players(lineup, [named for named in lineup.players if named[0] != row])


def _with_players(lineup: Lineup, players: list[tuple[Row, int]]) -> Lineup:
    """Replace the players. One who leaves the pitch is no longer doped.

    He stays captain or specialist, which is shown as a fault until he returns.
    """
    playing = {player for _row, player in players}
    return replace(lineup, players=tuple(players), doped=tuple(p for p in lineup.doped if p in playing))


def with_specialist(lineup: Lineup, record: TeamRecord, place: int, player: int | None) -> Lineup:
    """Name the specialist for a place, or remove him with None.

    Earlier places for which nobody was named go to the players who hold them by the rules.
    """
    named = list(lineup.specialists)
    if player is None:
        return replace(lineup, specialists=tuple(named[:place] + named[place + 1 :]))
    named += [held for held in record.specialists if held not in (*named, player)][
        : max(place - len(named), 0)
    ]
    if place >= len(named):
        return replace(lineup, specialists=(*(held for held in named if held != player), player))
    if player in named:
        named[named.index(player)] = named[place]
    named[place] = player
    return replace(lineup, specialists=tuple(named))


def with_doping_toggled(lineup: Lineup, player: int) -> Lineup:
    others = tuple(doped for doped in lineup.doped if doped != player)
    return replace(lineup, doped=others if player in lineup.doped else (*others, player))


def repaired(lineup: Lineup, record: TeamRecord) -> Lineup:
    """Return the line-up as the match would field it, with the engine's repairs written into it."""
    players = [(fielded.row, fielded.player) for fielded in record.players]
    return replace(
        _with_players(lineup, players),
        hardness=record.hardness,
        home=record.home,
        motivation=record.motivation,
        bonuses=tuple(bonus for bonus in lineup.bonuses if bonus.row in record.bonuses),
        captain=None if lineup.captain is None else record.captain,
        specialists=record.specialists[: len(lineup.specialists)],
    )
