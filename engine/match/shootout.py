"""P: the shootout and the Hoeneß rule."""

from engine.match.record import Hoeness, Kick, KickOutcome, Shootout
from engine.match.rolls import Phase, Purpose, RollSubject
from engine.match.setup import Side
from engine.match.shooters import corner_ranks, highest, scorer_bonuses
from engine.match.state import Eleven, Game
from engine.players import Row


def toss(game: Game, scene: RollSubject, purpose: Purpose) -> Side:
    """A W2: 1 is the home side."""
    return Side.HOME if game.roller.against(scene, purpose, 2, 1) else Side.AWAY


class Kicks:
    """A shootout that can be looked at after any roll."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.first: Side | None = None
        self.takers: dict[Side, tuple[int, ...]] = {}
        self.kicks: list[Kick] = []

    def play(self) -> Shootout:
        game = self._game
        first = self.first = toss(game, RollSubject("shootout", Phase.TAKERS), Purpose.FIRST_KICK)
        for side, eleven in game.sides.items():
            self.takers[side] = self._order(eleven)
        if all(self.takers.values()) and (winner := self._kick_it_out(first)):
            return Shootout(first, tuple(self.kicks), winner, False, self._hoeness(winner.other), self.takers)
        winner = toss(game, RollSubject("shootout", Phase.SHOOTOUT), Purpose.WINNER_LOT)
        return Shootout(first, tuple(self.kicks), winner, True, None, self.takers)

    def _order(self, eleven: Eleven) -> tuple[int, ...]:
        """P3."""
        game, side = self._game, eleven.side
        left = [fielded for fielded in eleven.players if fielded not in eleven.sent_off]
        able = {f.player: f for f in [f for f in left if f.player not in eleven.flagged] or left}
        named = dict.fromkeys((eleven.kick_off.captain, *eleven.kick_off.specialists))
        order = [player for player in named if player is not None and player in able]
        rest = [fielded for player, fielded in able.items() if player not in order]
        scene = RollSubject(f"shootout/{side}", Phase.TAKERS, side)
        ranks = corner_ranks(game, scene, Purpose.ORDER, rest, scorer_bonuses(game.rules))
        while ranks:
            place = len(order) + 1
            lot = RollSubject(f"shootout/{side}/{place}", Phase.TAKERS, side, number=place)
            order.append(highest(game.roller, lot, Purpose.ORDER_LOT, ranks))
            del ranks[order[-1]]
        return tuple(order)

    def _kick_it_out(self, first: Side) -> Side | None:
        """P1: it ends as soon as one side cannot catch up with the kicks it has left."""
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
        """P2."""
        rules, roller = self._game.rules, self._game.roller
        player = self.takers[side][(number - 1) % len(self.takers[side])]
        scene = RollSubject(f"shootout/{side}/{number}", Phase.SHOOTOUT, side, number=number)
        wide = rules.shootout_wide_percent
        if weak := min(100, wide + rules.shootout_at_keeper_percent):
            roll = roller.roll(scene, Purpose.KICK, 100, player, threshold=wide, second=weak)
            if roll <= weak:
                return Kick(side, player, KickOutcome.WIDE if roll <= wide else KickOutcome.AT_KEEPER)
        defence = self._game.sides[side.other]
        gone = any(fielded.row == Row.T for fielded in defence.sent_off)
        value, keeper = (0, None) if gone else (defence.values[Row.T], defence.back.get(Row.T))
        die = rules.shootout_keeper_die
        saved = roller.against(scene, Purpose.KICK_KEEPER, die, value + rules.keeper_bonus, named=keeper)
        return Kick(side, player, KickOutcome.SAVED if saved else KickOutcome.GOAL)

    def _hoeness(self, loser: Side) -> Hoeness | None:
        """P4."""
        rules, eleven = self._game.rules, self._game.sides[loser]
        kicks = self.kicks[-1:] if rules.hoeness_last_kick_only else self.kicks
        failed = [kick.player for kick in kicks if kick.side == loser and kick.outcome != KickOutcome.GOAL]
        if not rules.hoeness_rule or not failed or failed[-1] in eleven.flagged:
            return None
        player = next(player for player in eleven.team.squad if player.id == failed[-1])
        percent = min(100, rules.hoeness_percent + rules.hoeness_per_level * player.level)
        scene = RollSubject(f"shootout/{loser}", Phase.HOENESS, loser)
        roll = self._game.roller.roll(scene, Purpose.HOENESS, 100, player.id, threshold=percent)
        return Hoeness(loser, player.id, percent, roll)
