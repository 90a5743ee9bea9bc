"""Writes the story of a match. It mentions only players and events that are in the match record."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from engine.match.record import NORMAL_TIME, Match, Outcome, Play
from engine.match.setup import Side
from engine.odds.values import Odds
from reports.stories.moments import SENT_OFF, Moment, moments, select_moments
from reports.stories.phrasebook import Phrasebook

ROUT = 4  # A win by this many goals is a rout.
HAT_TRICK = 3
ROUGH = 5  # A match with this many cards is called rough.
UPSET_CHANCE = 0.2  # A win is an upset if the winner's chance was below this and the loser's was much higher.


@dataclass(frozen=True, slots=True)
class StoryFacts:
    """A match, with the names and circumstances that its story needs."""

    match: Match
    home: str
    away: str
    names: Mapping[int, str]
    odds: Odds | None = None  # These are the odds that the line-ups gave before the match.
    neutral: bool = False
    cup_final: bool = False


@dataclass(frozen=True, slots=True)
class Story:
    headline: str
    text: str


def write_match_story(facts: StoryFacts, book: Phrasebook, place: int) -> Story:
    """`place` is the match's position in the list of its matchday's fixtures."""
    return _StoryWriter(facts, book, place).story()


class _StoryWriter:
    def __init__(self, facts: StoryFacts, book: Phrasebook, place: int) -> None:
        self.facts, self.match, self.book, self.place = facts, facts.match, book, place
        self.moments = moments(facts.match)
        self.goals = [moment for moment in self.moments if moment.is_goal]
        self.chosen = select_moments(self.moments)
        self.winner = facts.match.winner
        self._turn = place

    def story(self) -> Story:
        about = self.winner or Side.HOME
        if self.match.forfeit:
            return Story("", self._say("forfeit" if self.winner else "no_match", about))
        plain = "win" if self.winner and not self.match.shootout else self._opening()
        opening = self._say(self._opening(), about) or self._say(plain, about, needed=True)
        sentences = [opening, *self._course(), *self._closing()]
        return Story(self._headline(), " ".join(filter(None, sentences)))

    def _say(self, key: str, side: Side, /, *, needed: bool = False, **more: str | int) -> str:
        facts, match = self.facts, self.match
        clubs = {Side.HOME: facts.home, Side.AWAY: facts.away}
        own, other = match.team(side).goals, match.team(side.other).goals
        values: dict[str, str | int] = {
            **dict.fromkeys(("player", "players", "taker", "when", "When", "effect", "minute"), ""),
            "home": facts.home,
            "away": facts.away,
            "team": clubs[side],
            "opponent": clubs[side.other],
            "score": f"{match.home.goals}:{match.away.goals}",
            "side": self._side(side),
            "result": f"{own}:{other}",
            "reverse": f"{other}:{own}",
            "goals": own + other,
            "chances": f"{self._chances(side)}:{self._chances(side.other)}",
            "count": 0,
            "metres": 0,
        }
        return self.book.say(key, self.place, values | more, needed=needed)

    def _side(self, side: Side) -> str:
        if self.facts.neutral:
            return self.book.grammar.club_as_object(self.facts.home if side is Side.HOME else self.facts.away)
        return self.book.part("hosts" if side is Side.HOME else "visitors", self._turn, {})

    def _chances(self, side: Side) -> int:
        return sum(event.side == side and event.play != Play.CARD for event in self.match.events)

    def _name(self, player: int | None) -> str:
        return "" if player is None else self.facts.names[player]

    def _names(self, players: Iterable[int | None]) -> str:
        return self.book.grammar.join_names([self._name(player) for player in players])

    @property
    def _margin(self) -> int:
        return abs(self.match.home.goals - self.match.away.goals)

    def _is_upset(self) -> bool:
        odds, winner = self.facts.odds, self.winner
        if odds is None or winner is None:
            return False
        return odds.win(winner) < UPSET_CHANCE and odds.win(winner.other) > 2 * odds.win(winner) + 0.1

    def _is_comeback(self) -> bool:
        return any(goal.event.side != self.winner and goal.margin > 0 for goal in self.goals)

    def _best_scorer(self) -> tuple[Side, str, int]:
        tally = Counter((goal.event.side, goal.event.player) for goal in self.goals)
        (side, player), count = tally.most_common(1)[0] if tally else ((Side.HOME, None), 0)
        return side, self._name(player), count

    def _opening(self) -> str:
        if self.match.shootout:
            return "level"
        if self.winner is None:
            return "draw" if self.goals else "goalless"
        occasions = (
            ("upset", self._is_upset()),
            ("win_in_extra_time", self.match.extra_time),
            ("rout", self._margin >= ROUT),
            ("comeback", self._is_comeback()),
            ("narrow_win", self._margin == 1),
        )
        return next((key for key, holds in occasions if holds), "win")

    def _headline(self) -> str:
        last = self.goals[-1] if self.goals and self.goals[-1].decisive else None
        scorer = self._name(last.event.player) if last else ""
        final_period = bool(
            last and last.is_late and self.match.extra_time == (last.event.minute > NORMAL_TIME)
        )
        if self.winner is None:
            if last and final_period:
                return self._say("head_late_equaliser", last.event.side, player=scorer)
            return self._say("head_draw" if self.goals else "head_goalless", Side.HOME)
        side, best, count = self._best_scorer()
        candidates = (
            ("head_cup", self.facts.cup_final, ""),
            ("head_shootout", self.match.shootout is not None, ""),
            ("head_upset", self._is_upset(), ""),
            ("head_late_winner", final_period and self._margin == 1, scorer),
            ("head_hat_trick", count >= HAT_TRICK and side == self.winner, best),
            ("head_rout", self._margin >= ROUT, ""),
            ("head_comeback", self._margin > 0 and self._is_comeback(), ""),
            ("head_scorer", last is not None and self._margin == 1, scorer),
            ("head_win", True, ""),
        )
        for key, holds, player in candidates:
            if holds and (headline := self._say(key, self.winner, player=player, count=count)):
                return headline
        return ""

    def _course(self) -> Iterator[str]:
        yield from self._period(moment for moment in self.chosen if moment.event.minute <= NORMAL_TIME)
        if self.match.extra_time:
            score = f"{self.match.goals_after_90(Side.HOME)}:{self.match.goals_after_90(Side.AWAY)}"
            yield self._say("extra_time", Side.HOME, score=score)
        yield from self._period(moment for moment in self.chosen if moment.event.minute > NORMAL_TIME)
        if shootout := self.match.shootout:
            won, lost = shootout.goals(shootout.winner), shootout.goals(shootout.winner.other)
            key = "lot" if shootout.by_lot else "shootout"
            yield self._say(
                key, shootout.winner, needed=True, result=f"{won}:{lost}", reverse=f"{lost}:{won}"
            )
            if hoeness := shootout.hoeness:
                key = "hoeness" if hoeness.flagged else "hoeness_spared"
                yield self._say(key, hoeness.side, needed=hoeness.flagged, player=self._name(hoeness.player))

    def _period(self, chosen: Iterable[Moment]) -> Iterator[str]:
        """Write the sentences for normal time or for extra time.

        A goal whose own phrases are used up gets a general one. The phrases for `again` say "he", so they are
        used only if the sentence before them was written.
        """
        sentence = ""
        for moment in chosen:
            sentence = self._moment(moment) if sentence or moment.occasion != "again" else ""
            if not sentence and moment.is_goal and not moment.scorers:
                sentence = self._moment(replace(moment, occasion="another_goal"))
            yield sentence

    def _moment(self, moment: Moment) -> str:
        self._turn += 1
        event, book = moment.event, self.book
        number = event.stoppage or event.minute
        time: dict[str, str | int] = {"minute": number, "ordinal": book.grammar.ordinal(number)}
        when = book.part("when_stoppage" if event.stoppage else "when", self._turn, time)
        score = f"{moment.home_goals}:{moment.away_goals}"
        effect = {0: "effect_level", 1: "effect_lead"}.get(moment.margin, "effect_other")
        return self._say(
            moment.occasion,
            event.side,
            player=self._name(event.player),
            players=self._names(moment.scorers),
            taker=self._name(event.taker),
            metres=event.metres or 0,
            minute=event.clock,
            when=when,
            When=when[:1].upper() + when[1:],
            score=score,
            effect=book.part(effect, self._turn, {"score": score, "side": self._side(event.side)})
            * moment.is_goal,
        )

    def _closing(self) -> Iterator[str]:
        mentioned = [moment.event for moment in self.chosen]
        dismissals = [event for event in self.match.events if event.outcome in SENT_OFF]
        unmentioned = [event.player for event in dismissals if event not in mentioned]
        if 0 < len(unmentioned) < len(dismissals):
            yield self._say("more_red", Side.HOME, players=self._names(unmentioned))
        side, best, count = self._best_scorer()
        if count >= HAT_TRICK:
            yield self._say("hat_trick", side, player=best, count=count)
        cards = sum(
            1 + (e.outcome == Outcome.SECOND_YELLOW) for e in self.match.events if e.play == Play.CARD
        )
        if cards >= ROUGH:
            yield self._say("rough", Side.HOME, count=cards)
        more_active = max(Side, key=self._chances)
        more, fewer = self._chances(more_active), self._chances(more_active.other)
        if more >= fewer + 4 and 2 * more >= 3 * fewer and not self.match.shootout:
            yield self._say("dominant" if more_active == self.winner else "wasteful", more_active)
