"""Repairing the list of players in a line-up, so that a legal team plays (L5 a to e)."""

from collections.abc import Callable, Sequence

from engine.match.levels import (
    counts_as_out_of_position,
    effective_level,
    is_in_position,
    may_play,
    own_field_rows,
)
from engine.match.record import Fielded, Repair, RepairCode
from engine.match.setup import Team
from engine.players import FIELD_ROWS, Player, Row
from engine.rules.match import MatchRules

# Given a short row, the place to fill in it and the candidates, this draws the player who moves there.
# It returns None when a line-up is only checked and no dice are rolled.
DrawByLot = Callable[[Row, int, Sequence[int]], int | None]


class Selection:
    def __init__(self, team: Team, rules: MatchRules) -> None:
        self._team = team
        self._rules = rules
        self._squad = {player.id: player for player in team.squad}
        self._rows: dict[int, Row] = {}  # each player's row, in the order in which the players were named
        self.repairs: list[Repair] = []

    def fielded(self) -> tuple[Fielded, ...]:
        return tuple(
            Fielded(player, row, effective_level(self._squad[player], row, self._rules))
            for row in Row
            for player in self._in_row(row)
        )

    def take_as_named(self) -> None:
        self._rows = {player: row for row, player in self._team.lineup.players if player in self._squad}

    def repair(self, lot: DrawByLot) -> None:
        self._strike_out()
        self._add_keeper()
        self._fill_up()
        self._send_back()
        self._fill_short_rows(lot)

    def _in_row(self, row: Row) -> list[int]:
        return [player for player, held in self._rows.items() if held == row]

    def _strength(self, row: Row) -> int:
        return sum(effective_level(self._squad[player], row, self._rules) for player in self._in_row(row))

    def _is_short(self, row: Row) -> bool:
        return len(self._in_row(row)) < self._rules.min_per_row

    def _first_row_to_fill(self, rows: Sequence[Row]) -> Row:
        """Choose a short row if there is one, and among equals the row with the lowest value."""
        return min(rows, key=lambda row: (not self._is_short(row), self._strength(row)))

    def _free_places(self) -> int:
        """Return the number of places outside the goal that are still free."""
        return self._rules.team_size - 1 - len(self._rows) + (Row.T in self._rows.values())

    def _bench(self) -> list[Player]:
        bench = [player for player in self._team.squad if player.available and player.id not in self._rows]
        return [player for player in bench if not self._is_talent_too_many(player)]

    def _is_talent_too_many(self, player: Player) -> bool:
        """Whether he is a talent and the team has as many as it may field (O4)."""
        limit = self._rules.talents_fielded
        return bool(limit) and player.age == 0 and sum(self._squad[p].age == 0 for p in self._rows) >= limit

    def _strike_out(self) -> None:
        for row, player in self._team.lineup.players:
            if fault := self._fault(self._squad.get(player), row):
                self.repairs.append(Repair(fault, player, row))
            else:
                self._rows[player] = row

    def _fault(self, player: Player | None, row: Row) -> RepairCode | None:
        if player is None:
            return RepairCode.UNKNOWN
        if player.frozen:
            return RepairCode.FROZEN
        if not player.available:
            return RepairCode.BANNED if player.banned else RepairCode.INJURED
        if player.id in self._rows:
            return RepairCode.NAMED_TWICE
        if not may_play(player, row):
            return RepairCode.FORBIDDEN_ROW
        if row not in FIELD_ROWS and row in self._rows.values():
            return RepairCode.ROW_TAKEN
        if row != Row.T and self._free_places() == 0:
            return RepairCode.TOO_MANY
        return RepairCode.TOO_MANY_TALENTS if self._is_talent_too_many(player) else None

    def _add(self, fault: RepairCode, player: Player, row: Row) -> None:
        self._rows[player.id] = row
        self.repairs.append(Repair(fault, player.id, row))

    def _add_keeper(self) -> None:
        if Row.T in self._rows.values():
            return
        if keepers := [player for player in self._bench() if may_play(player, Row.T)]:
            self._add(RepairCode.KEEPER_ADDED, max(keepers, key=lambda keeper: keeper.level), Row.T)
        else:
            self.repairs.append(Repair(RepairCode.EMPTY_GOAL, row=Row.T))

    def _fill_up(self) -> None:
        while self._free_places() and (choice := self._next_substitute()):
            self._add(RepairCode.FILLED_UP, *choice)

    def _next_substitute(self) -> tuple[Player, Row] | None:
        """Choose the next player to add and his row: short rows first, in position if possible, strongest first."""
        bench = [player for player in self._bench() if Row.T not in player.rows]
        short = [row for row in FIELD_ROWS if self._is_short(row)]
        allowed = [(player, row) for player in bench for row in short if may_play(player, row)]
        options = [option for option in allowed if is_in_position(*option)] or allowed
        if not options and Row.A not in self._rows.values():
            sweepers = [player for player in bench if Row.A in player.rows]
            talents = [player for player in sweepers if player.is_new_talent]
            # A sweeper who is a new talent may play only in A. If every player is needed, he gets that place.
            if talents and len(bench) - len(talents) < self._free_places():
                return talents[0], Row.A
            options = [(player, Row.A) for player in sweepers]
            options += [
                (player, row) for player in bench if player not in sweepers for row in own_field_rows(player)
            ]
        options = options or [(player, row) for player in bench for row in own_field_rows(player)]
        if not options:
            return None
        best = max(options, key=lambda o: (effective_level(o[0], o[1], self._rules), -bench.index(o[0])))[0]
        rows = [row for player, row in options if player is best]
        return best, Row.A if Row.A in rows else self._first_row_to_fill(rows)

    def _send_back(self) -> None:
        """Move the players who are out of position beyond the limit back to a row of their own."""
        out_of_position = [
            player
            for player, row in self._rows.items()
            if counts_as_out_of_position(self._squad[player], row)
        ]
        for player in reversed(out_of_position[self._rules.max_out_of_position :]):
            own_row = self._first_row_to_fill(own_field_rows(self._squad[player]))
            self.repairs.append(Repair(RepairCode.SENT_BACK, player, self._rows[player], own_row))
            self._rows[player] = own_row

    def _movable(self, source: Row, target: Row) -> list[int]:
        """List the players who may move from `source` to `target`.

        They are in squad order, so that the lot does not depend on the order in which the manager named them.
        """
        players = self._in_row(source)
        if len(players) <= self._rules.min_per_row:
            return []
        return [player.id for player in self._team.squad if player.id in players and may_play(player, target)]

    def _fill_short_rows(self, lot: DrawByLot) -> None:
        for target in FIELD_ROWS:
            while self._is_short(target):
                sources = [row for row in FIELD_ROWS if self._movable(row, target)]
                if not sources:
                    self.repairs.append(Repair(RepairCode.ROW_SHORT, row=target))
                    break
                source = max(sources, key=self._strength)
                movable = self._movable(source, target)
                drawn = lot(target, len(self._in_row(target)) + 1, movable)
                self._rows[movable[0] if drawn is None else drawn] = target
                self.repairs.append(Repair(RepairCode.MOVED_BY_LOT, drawn, source, target))
