"""The shootout and the Hoeneß rule (P)."""

from engine.match.record import Hoeness, Kick, KickOutcome, Shootout
from engine.match.rolls import Phase, Purpose, RollSubject
from engine.match.setup import Side
from engine.match.shooters import corner_ranks, highest_ranked, scorer_bonuses
from engine.match.state import MatchState, TeamState
from engine.players import Row


def toss(state: MatchState, subject: RollSubject, purpose: Purpose) -> Side:
    """Choose a side with a W2, where 1 is the home side."""
    return Side.HOME if state.roller.against(subject, purpose, 2, 1) else Side.AWAY


class ShootoutState:
    """Plays a shootout and keeps its takers and kicks, so that a paused match can show them."""

    def __init__(self, state: MatchState) -> None:
        self._game = state
        self.takers: dict[Side, tuple[int, ...]] = {}
        self.kicks: list[Kick] = []

    def play(self) -> Shootout:
        state = self._game
        first = toss(state, RollSubject("shootout", Phase.TAKERS), Purpose.FIRST_KICK)
        for side, team in state.sides.items():
            self.takers[side] = self._order(team)
        if all(self.takers.values()) and (winner := self._take_kicks(first)):
            return Shootout(first, tuple(self.kicks), winner, False, self._hoeness(winner.other), self.takers)
        winner = toss(state, RollSubject("shootout", Phase.SHOOTOUT), Purpose.WINNER_LOT)
        return Shootout(first, tuple(self.kicks), winner, True, None, self.takers)

    def _order(self, team: TeamState) -> tuple[int, ...]:
        """Return the kicking order: the captain, the specialists, then the others by a roll as at a corner (P3)."""
        state, side = self._game, team.side
        left = [fielded for fielded in team.players if fielded not in team.sent_off]
        able = {f.player: f for f in [f for f in left if f.player not in team.flagged] or left}
        named = dict.fromkeys((team.kick_off.captain, *team.kick_off.specialists))
        order = [player for player in named if player is not None and player in able]
        rest = [fielded for player, fielded in able.items() if player not in order]
        subject = RollSubject(f"shootout/{side}", Phase.TAKERS, side)
        ranks = corner_ranks(state, subject, Purpose.ORDER, rest, scorer_bonuses(state.rules))
        while ranks:
            place = len(order) + 1
            lot = RollSubject(f"shootout/{side}/{place}", Phase.TAKERS, side, number=place)
            order.append(highest_ranked(state.roller, lot, Purpose.ORDER_LOT, ranks))
            del ranks[order[-1]]
        return tuple(order)

    def _take_kicks(self, first: Side) -> Side | None:
        """Kick in turn until one side cannot catch up, and return the winner, or None if all pairs end level (P1)."""
        rules = self._game.rules
        goals, taken = dict.fromkeys(Side, 0), dict.fromkeys(Side, 0)
        for number in range(1, rules.shootout_kicks + rules.shootout_max_pairs + 1):
            due = max(number, rules.shootout_kicks)
            for side in (first, first.other):
                self.kicks.append(self._kick(side, number))
                taken[side] += 1
                goals[side] += self.kicks[-1].outcome == KickOutcome.GOAL
                for leader in Side:
                    if goals[leader] > goals[leader.other] + due - taken[leader.other]:
                        return leader
        return None

    def _kick(self, side: Side, number: int) -> Kick:
        """Play one kick, which goes wide, goes straight at the keeper, is saved or is a goal (P2)."""
        rules, roller = self._game.rules, self._game.roller
        player = self.takers[side][(number - 1) % len(self.takers[side])]
        subject = RollSubject(f"shootout/{side}/{number}", Phase.SHOOTOUT, side, number=number)
        wide = rules.shootout_wide_percent
        if wide_or_at_keeper := min(100, wide + rules.shootout_at_keeper_percent):
            roll = roller.roll(subject, Purpose.KICK, 100, player, threshold=wide, second=wide_or_at_keeper)
            if roll <= wide_or_at_keeper:
                return Kick(side, player, KickOutcome.WIDE if roll <= wide else KickOutcome.AT_KEEPER)
        defence = self._game.sides[side.other]
        keeper_sent_off = any(fielded.row == Row.T for fielded in defence.sent_off)
        value, keeper = (
            (0, None) if keeper_sent_off else (defence.values[Row.T], defence.back_players.get(Row.T))
        )
        if keeper is not None and not any(team.values[Row.T] for team in self._game.sides.values()):
            value = rules.shootout_level_of_two_zeros
        die = rules.shootout_keeper_die
        saved = roller.against(subject, Purpose.KICK_KEEPER, die, value + rules.keeper_bonus, named=keeper)
        return Kick(side, player, KickOutcome.SAVED if saved else KickOutcome.GOAL)

    def _hoeness(self, loser: Side) -> Hoeness | None:
        """Roll whether the losing side's last player to fail never takes a penalty again (P4)."""
        rules, team = self._game.rules, self._game.sides[loser]
        kicks = self.kicks[-1:] if rules.hoeness_last_kick_only else self.kicks
        failed = [kick.player for kick in kicks if kick.side == loser and kick.outcome != KickOutcome.GOAL]
        if not rules.hoeness_rule or not failed or failed[-1] in team.flagged:
            return None
        player = next(player for player in team.setup.squad if player.id == failed[-1])
        percent = min(100, rules.hoeness_percent + rules.hoeness_per_level * player.level)
        subject = RollSubject(f"shootout/{loser}", Phase.HOENESS, loser)
        roll = self._game.roller.roll(subject, Purpose.HOENESS, 100, player.id, threshold=percent)
        return Hoeness(loser, player.id, percent, roll)
