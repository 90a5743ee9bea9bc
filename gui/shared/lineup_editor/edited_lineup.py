"""The line-up that is being edited, with its squad, the rules, and the repairs that the engine would make."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from engine.match.levels import effective_level, is_in_position, may_play
from engine.match.lineup import check_lineup
from engine.match.record import Repair, RepairCode, TeamRecord
from engine.match.setup import Lineup
from engine.players import Player, Row
from engine.rules import Rules
from model.matches.lineups import LineupPlan
from model.names import fold
from model.orders.name_matching import SquadNames, spellings

# With one of these faults, a player who is named in the line-up does not play.
_STRIKING_OUT_FAULTS = (
    RepairCode.UNKNOWN,
    RepairCode.BANNED,
    RepairCode.INJURED,
    RepairCode.FROZEN,
    RepairCode.TOO_MANY_TALENTS,
    RepairCode.FORBIDDEN_ROW,
    RepairCode.ROW_TAKEN,
    RepairCode.TOO_MANY,
)


@dataclass(frozen=True, slots=True)
class Shirt:
    """A player as he is drawn in a row."""

    id: int
    row: Row
    name: str
    player: Player | None  # The player is None if he is no longer in the squad.
    place: int | None  # His index in `Lineup.players`, or None if only a repair puts him here.
    level: int
    struck_out: bool = False  # He is named, but a fault keeps him from playing.
    out_of_position: bool = False
    role_marks: str = ""  # "C" for the captain, and a specialist's number
    doped: bool = False


@dataclass(frozen=True)
class EditedLineup:
    plan: LineupPlan
    lineup: Lineup
    rules: Rules
    names: Mapping[int, str]  # The names of the squad, and of anybody else whom the line-up names.

    @property
    def doping(self) -> bool:
        return self.rules.doping != "off"

    @cached_property
    def squad(self) -> dict[int, Player]:
        return {player.id: player for player in self.plan.squad}

    @cached_property
    def record(self) -> TeamRecord:
        lineup = self.lineup if self.doping else replace(self.lineup, doped=())
        return check_lineup(replace(self.plan.team, lineup=lineup), self.plan.allowance, self.rules)

    @property
    def faults(self) -> list[Repair]:
        return [repair for repair in self.record.repairs if not repair.is_note]

    @property
    def lot_is_due(self) -> bool:
        return any(repair.code == RepairCode.MOVED_BY_LOT for repair in self.record.repairs)

    def row_of(self, player: int) -> Row | None:
        return next((row for row, named in self.lineup.players if named == player), None)

    def shirts(self, row: Row) -> list[Shirt]:
        """Return the players named for the row, followed by those whom the repairs will put there."""
        repairs, named = self.record.repairs, self.lineup.players
        struck_out = {
            (repair.row, repair.player) for repair in repairs if repair.code in _STRIKING_OUT_FAULTS
        }
        struck_out |= {
            (repair.row, repair.player) for repair in repairs if repair.code == RepairCode.SENT_BACK
        }
        shirts = []
        for place, (named_row, player) in enumerate(named):
            if named_row == row:
                again = any(earlier[1] == player and earlier not in struck_out for earlier in named[:place])
                shirts.append(self._shirt(player, row, place, again or (row, player) in struck_out))
        for repair in repairs:
            added = repair.code in (RepairCode.KEEPER_ADDED, RepairCode.FILLED_UP) and repair.row == row
            if repair.player is not None and (added or repair.to_row == row):
                shirts.append(self._shirt(repair.player, row, None, False))
        return shirts

    def _shirt(self, id_: int, row: Row, place: int | None, struck_out: bool) -> Shirt:
        player, lineup = self.squad.get(id_), self.lineup
        role_marks = "C" * (lineup.captain == id_)
        role_marks += str(lineup.specialists.index(id_) + 1) if id_ in lineup.specialists else ""
        level = effective_level(player, row, self.rules) if player else 0
        out_of_position = player is not None and not is_in_position(player, row)
        doped = self.doping and id_ in lineup.doped
        return Shirt(
            id_,
            row,
            self.short_names[id_],
            player,
            place,
            level,
            struck_out,
            out_of_position,
            role_marks,
            doped,
        )

    @cached_property
    def short_names(self) -> dict[int, str]:
        """Each player's surname, with an initial if two players share it."""
        surnames = {id_: name.split()[-1] for id_, name in self.names.items()}
        count = Counter(surnames.values())
        return {
            id_: surname
            if count[surname] == 1 or surname == self.names[id_]
            else f"{self.names[id_][0]}. {surname}"
            for id_, surname in surnames.items()
        }

    @cached_property
    def _squad_names(self) -> SquadNames:
        return SquadNames(self.plan.squad)

    def candidates(self, typed: str, row: Row | None) -> list[Player]:
        """List the players whom the typed text can mean, the likeliest first.

        `row` is the row to be filled. It is None when the captain or a specialist is being named.
        """

        def unlikeliness(player: Player) -> tuple[bool, ...]:
            now = self.row_of(player.id)
            if row is None:
                return (now is None, not player.available)
            taken = now is not None
            return (not may_play(player, row), not player.available, not is_in_position(player, row), taken)

        ranked = sorted(self.plan.squad, key=lambda player: (unlikeliness(player), -player.level))
        if not fold(typed):
            return [player for player in ranked if row is None or may_play(player, row)]
        exact = self._squad_names.fitting(typed)
        found = [player for player in ranked if player in exact]
        found += [
            player for player in ranked if player not in exact and _words_begin_name(player.name, typed)
        ]
        return found or [player for player in ranked if fold(typed) in fold(player.name)]

    def only_candidate(self, typed: str, row: Row | None) -> Player | None:
        """Return the only player whom the text can mean. If several fit, return None so that the GM chooses."""
        found = self._squad_names.fitting(typed) or self.candidates(typed, row)
        return found[0] if len(found) == 1 else None

    def lookalikes(self, typed: str) -> list[Player]:
        return self._squad_names.suggestions(typed)


def _words_begin_name(name: str, typed: str) -> bool:
    """Tell whether each typed word begins a word of the name, as `j mue` does for Jan Müller."""
    words = {word for spelling in spellings(name) for word in spelling.split()}
    return any(
        all(any(word.startswith(part) for word in words) for part in spelling.split())
        for spelling in spellings(typed)
    )
