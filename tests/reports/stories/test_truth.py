"""Plays thousands of matches, and checks each claim of their stories against the record.

The checks here read the events afresh and share no code with the stories.
"""

import random
import re
from dataclasses import replace
from functools import cache

import pytest

from engine.dice import Dice
from engine.match.play import play_match
from engine.match.record import Outcome, Play, RowStep, RowValueStep
from engine.match.setup import Ending, FirstLeg, MatchKind, Side
from engine.odds.exact import after_cards, from_lineups, from_pairing
from engine.odds.pairing import Pairing, TeamSheet
from engine.players import Row
from model.league.rule_sets import load_rules
from model.report_data.german_articles import DeclinedName
from model.report_data.match_background import MatchBackground, MatchStake
from reports.stories.claims import Claim, MatchOdds, StoryFacts
from reports.stories.moments import moments
from tests.reports.stories.matches import tell_issue

HOME, AWAY = Side
CLUBS = {HOME: DeclinedName.of("FC Nord"), AWAY: DeclinedName.of("Sportfreunde Süd")}
ISSUE = 25
FIELD = (Row.V, Row.M, Row.S)
OFF = (Outcome.RED, Outcome.SECOND_YELLOW)
rules = cache(lambda: load_rules("hyper-united"))


def random_sheet(chance):
    sizes = chance.choice([(3, 3, 3), (2, 4, 3), (5, 2, 2), (2, 2, 5), (2, 5, 2)])
    levels = {
        row: tuple(chance.randint(4, 9) for _n in range(size)) for row, size in zip(FIELD, sizes, strict=True)
    }
    back = {Row.T: (chance.randint(2, 9),), Row.A: (chance.randint(1, 8),)}
    return TeamSheet(levels | back, {chance.choice(FIELD): chance.choice([0, 0, 2, 5, 8])})


def random_facts(number, judged, second_leg=False):
    chance = random.Random(number)
    kind = chance.choice([MatchKind.LEAGUE] * 4 + [MatchKind.CUP, MatchKind.CUP_REPLAY])
    setup = Pairing(kind, random_sheet(chance), random_sheet(chance)).setup()
    if second_leg:
        leg, kind = FirstLeg(chance.randint(0, 2), chance.randint(0, 2), number % 2 == 0), MatchKind.CUP
        setup = replace(setup, kind=kind, ending=Ending.SHOOTOUT, first_leg=leg)
    match, _rolls = play_match(setup, rules(), Dice(str(number)))
    names = {
        p.id: f"Spieler{chr(97 + p.id % 1000)}{'ab'[p.id > 1000]}" for s in Side for p in setup.team(s).squad
    }
    facts = StoryFacts(match, setup, CLUBS, names)
    if second_leg:
        facts = replace(facts, background=MatchBackground(MatchStake.NEXT_STAGE, competition="Masters"))
    if not judged:
        return facts
    before = from_lineups(match.home, match.away, kind, rules()).odds
    return replace(facts, odds=MatchOdds(before, after_cards(match.home, match.away, rules()).odds, rules()))


class RecordReading:
    """What the record says, seen from the side that a claim is about."""

    def __init__(self, facts, claim):
        self.facts, self.match, self.claim, self.side = facts, facts.match, claim, claim.side
        self.goals = [e for e in self.match.events if e.outcome == Outcome.GOAL]
        self.event = claim.moment.event if claim.moment else None
        self.own, self.other = self.score(len(self.goals))
        self.lead = self.own - self.other
        self.leads = [own - other for own, other in map(self.score, range(len(self.goals) + 1))]
        # This counts the goals up to and including the claim's event.
        self.number = next((n for n, goal in enumerate(self.goals, 1) if goal is self.event), 0)
        self.then = self.leads[self.number]

    def score(self, goals):
        own = sum(goal.side == self.side for goal in self.goals[:goals])
        return own, goals - own

    def count(self, side, *outcomes, play=None):
        return sum(
            e.side == side and e.outcome in outcomes and play in (None, e.play) for e in self.match.events
        )

    def chances(self, side):
        return sum(e.side == side and e.play != Play.CARD for e in self.match.events)

    def event_is(self, outcome, play=None):
        return (
            self.event.side == self.side and self.event.outcome == outcome and play in (None, self.event.play)
        )

    @property
    def aggregate(self):
        leg = self.facts.setup.first_leg or FirstLeg(0, 0)
        own, other = (leg.home, leg.away) if self.side is HOME else (leg.away, leg.home)
        return self.own + own, self.other + other

    @property
    def first_leg_deficit(self):
        return self.aggregate[1] - self.aggregate[0] + self.lead

    @property
    def is_through(self):
        if self.match.shootout:
            return self.match.shootout.winner == self.side
        away_goals = {HOME: self.facts.setup.first_leg.home, AWAY: self.match.away.goals}
        own, other = self.aggregate
        return (own, away_goals[self.side]) > (other, away_goals[self.side.other])

    @property
    def level_after_90(self):
        return self.leads[sum(goal.minute <= 90 for goal in self.goals)] == 0

    @property
    def is_goal(self):
        return self.event_is(Outcome.GOAL)

    @property
    def is_last(self):
        return self.is_goal and self.number == len(self.goals)

    @property
    def is_late(self):
        return self.event.minute > 115 or 85 < self.event.minute <= 90

    @property
    def decides(self):
        return self.is_goal and self.lead > 0 and self.score(self.number)[0] == self.other + 1

    @property
    def decides_tie(self):
        """With this goal its side would have gone through whatever it scored later, and without it not."""
        return (
            self.is_goal
            and self.goes_through_with(self.score(self.number)[0])
            and not self.goes_through_with(self.score(self.number)[0] - 1)
        )

    def goes_through_with(self, own):
        leg, other = self.facts.setup.first_leg, self.other
        home, away = (own, other) if self.side is HOME else (other, own)
        figures = {
            HOME: (leg.home + home, leg.home * leg.away_goals),
            AWAY: (leg.away + away, away * leg.away_goals),
        }
        return figures[self.side] > figures[self.side.other]

    @property
    def lasting_lead(self):
        return self.goals[max(n for n, lead in enumerate(self.leads) if lead <= 0)]

    @property
    def edge(self):
        return self.edge_of(self.facts.odds.after_cards)

    def edge_of(self, odds):
        return (odds.home_win - odds.away_win) * (1 if self.side is HOME else -1)

    def loss_with(self, values):
        teams = {side: self.match.team(side) for side in Side}
        teams[self.side] = replace(teams[self.side], steps=(RowStep(RowValueStep.CARDS, values),))
        return self.edge - self.edge_of(after_cards(*teams.values(), rules()).odds)

    @property
    def tactics(self):
        values = dict(self.match.team(self.side).steps[-1 - 2 * self.match.extra_time].values)
        third, rest = divmod(sum(values[row] for row in FIELD), 3)
        return self.loss_with(values | {Row.V: third, Row.M: third + (rest > 1), Row.S: third + (rest > 0)})

    @property
    def red_card(self):
        assert self.event.outcome in OFF
        assert self.count(self.side, *OFF) == 1
        return self.red_cards

    @property
    def red_cards(self):
        return -self.loss_with(self.match.team(self.side).values_after(RowValueStep.FACTOR))

    @property
    def hardness(self):
        assert sum(self.match.team(self.side).hardness.values()) >= 4
        sheets = {side: TeamSheet.of(self.match.team(side)) for side in Side}
        sheets[self.side] = replace(sheets[self.side], hardness={})
        fair = from_pairing(Pairing(self.facts.setup.kind, *sheets.values()), rules()).odds
        return self.edge_of(self.facts.odds.before) - self.edge_of(fair)

    @property
    def penalties_conceded(self):
        return self.count(self.side.other, Outcome.GOAL, play=Play.PENALTY)


HOLDS = {
    "win": lambda r: r.lead > 0,
    "narrow_win": lambda r: r.lead == 1,
    "rout": lambda r: r.lead >= 4,
    "comeback": lambda r: r.lead > 0 > min(r.leads),
    "win_in_extra_time": lambda r: r.lead > 0 and r.match.extra_time,
    "draw": lambda r: r.own == r.other > 0 and not r.match.shootout,
    "goalless": lambda r: not r.goals and not r.match.shootout,
    "level": lambda r: r.match.shootout and r.lead == 0,
    "aggregate_win": lambda r: r.aggregate[0] > r.aggregate[1] and r.lead >= 0 and r.first_leg_deficit < 2,
    "aggregate_comeback": lambda r: (
        r.aggregate[0] > r.aggregate[1] and r.claim.count == r.first_leg_deficit >= 2
    ),
    "aggregate_despite_defeat": lambda r: r.aggregate[0] > r.aggregate[1] and r.lead < 0,
    "aggregate_away_goals": lambda r: len(set(r.aggregate)) == 1 and r.is_through and not r.match.shootout,
    "aggregate_level": lambda r: len(set(r.aggregate)) == 1 and r.match.shootout,
    "competition_through": lambda r: r.is_through,
    "decider_only_goal": lambda r: r.decides and len(r.goals) == 1,
    "decider_first_goal": lambda r: r.decides and r.other == 0 and r.own > 1,
    "decider_last_goal": lambda r: r.decides and r.is_last and r.then == 1 and r.other > 0,
    "decider_breaks_tie": lambda r: r.decides and r.then == 1 < r.lead and r.other > 0,
    "decider_after_lead": lambda r: r.decides and r.lasting_lead.player != r.event.player,
    "decider_twice": lambda r: r.decides and r.then > 1 and r.lasting_lead.player == r.event.player,
    "decider_late": lambda r: r.decides and r.is_last and r.is_late and r.then == 1,
    "decider_extra_time": lambda r: r.decides and r.then == 1 and r.event.minute > 90 and r.level_after_90,
    "decider_of_tie": lambda r: r.decides_tie,
    "leveller_of_tie": lambda r: r.is_last and r.match.shootout and len(set(r.aggregate)) == 1,
    "decider_of_the_day": lambda r: r.decides and (r.goes_through_with(0) or not r.is_through),
    "last_leveller": lambda r: r.is_last and r.lead == 0,
    "late_leveller": lambda r: r.is_last and r.lead == 0 and r.is_late and not r.match.shootout,
    "opener": lambda r: r.is_goal and r.number == 1,
    "equaliser": lambda r: r.is_goal and r.then == 0,
    "lead": lambda r: r.is_goal and r.then == 1 and r.number > 1,
    "further_goal": lambda r: r.is_goal and r.then > 1,
    "reply": lambda r: r.is_goal and r.then < 0,
    "another_goal": lambda r: r.is_goal,
    "again": lambda r: r.is_goal and r.then > 1 and r.goals[r.number - 2].player == r.event.player,
    "meanwhile": lambda r: r.is_goal,
    "last_goal": lambda r: r.is_last,
    "late_winner": lambda r: r.is_last and r.is_late and r.then == 1,
    "late_equaliser": lambda r: r.is_goal and r.is_late and r.then == 0,
    "corner": lambda r: r.event_is(Outcome.GOAL, Play.CORNER) and r.event.taker != r.event.player,
    "direct_corner": lambda r: r.event_is(Outcome.GOAL, Play.CORNER) and r.event.taker == r.event.player,
    "free_kick": lambda r: r.event_is(Outcome.GOAL, Play.FREE_KICK),
    "penalty": lambda r: r.event_is(Outcome.GOAL, Play.PENALTY),
    "penalty_missed": lambda r: r.event_is(Outcome.MISSED, Play.PENALTY),
    "penalty_saved": lambda r: r.event_is(Outcome.SAVED, Play.PENALTY),
    "offside": lambda r: r.event_is(Outcome.OFFSIDE),
    "sitter": lambda r: r.event_is(Outcome.MISSED),
    "save": lambda r: r.event_is(Outcome.SAVED),
    "red_card": lambda r: r.event_is(Outcome.RED),
    "second_yellow": lambda r: r.event_is(Outcome.SECOND_YELLOW),
    "more_red": lambda r: set(r.claim.players) < {e.player for e in r.match.events if e.outcome in OFF},
    "extra_time": lambda r: r.match.extra_time,
    "shootout": lambda r: r.match.shootout.winner == r.side,
    "hoeness": lambda r: (
        r.match.shootout.hoeness.flagged and r.claim.players == (r.match.shootout.hoeness.player,)
    ),
    "hoeness_spared": lambda r: not r.match.shootout.hoeness.flagged,
    "hat_trick": lambda r: (
        r.claim.count == sum((g.side, g.player) == (r.side, *r.claim.players) for g in r.goals) > 2
    ),
    "rough": lambda r: (
        5 <= r.claim.count == sum(r.count(s, Outcome.YELLOW, *OFF) + r.count(s, OFF[1]) for s in Side)
    ),
    "many_red": lambda r: (
        list(r.claim.players) == [e.player for e in r.match.events if e.outcome in OFF]
        and r.claim.count == len(r.claim.players) > 1
    ),
    "dominant": lambda r: r.lead > 0 and r.chances(r.side) >= r.chances(r.side.other) + 4,
    "wasteful": lambda r: r.lead <= 0 and r.chances(r.side) >= r.chances(r.side.other) + 4,
    "keeper_held": lambda r: r.lead >= 0 and 4 <= r.claim.count == r.count(r.side.other, Outcome.SAVED),
    "lead_thrown_away": lambda r: r.lead <= 0 and r.claim.count == max(r.leads) >= 2,
    "chance_count": lambda r: r.claim.count == r.chances(HOME) + r.chances(AWAY),
}
JUDGED = {
    "superior_win": lambda r: r.lead > 1 and r.edge >= 0.65 and not (r.match.extra_time and r.level_after_90),
    "laboured_win": lambda r: r.lead == 1 and r.edge >= 0.65,
    "deserved_win": lambda r: 0 < r.lead < 4 and 0.2 <= r.edge < 0.65,
    "deserved_big_win": lambda r: r.lead >= 4 and 0.2 <= r.edge < 0.65,
    "stronger_in_extra_time": lambda r: (
        r.lead > 0 and r.edge >= 0.2 and r.match.extra_time and r.level_after_90
    ),
    "even_win": lambda r: 0 < r.lead < 3 and abs(r.edge) < 0.2,
    "flattering_win": lambda r: r.lead >= 3 and abs(r.edge) < 0.2,
    "lucky_win": lambda r: r.lead > 0 and r.edge <= -0.2,
    "upset": lambda r: r.lead > 0 and max(r.edge, r.edge_of(r.facts.odds.before)) <= -0.4,
    "fair_draw": lambda r: r.lead == 0 and abs(r.edge) < 0.2 and not r.match.shootout,
    "lucky_draw": lambda r: (
        r.lead == 0 and r.edge <= -0.2 and not r.match.shootout and r.leads[-2:] != [1, 0]
    ),
    "stronger_side_levels": lambda r: r.leads[-2:] == [1, 0] and r.edge <= -0.2 and not r.match.shootout,
    "even_shootout": lambda r: r.match.shootout and abs(r.edge) < 0.2,
    "held_to_shootout": lambda r: r.match.shootout and r.edge <= -0.2,
    "tactics_won": lambda r: r.lead > 0 and r.tactics >= 0.25 and r.edge > -0.2,
    "tactics_of_underdog": lambda r: r.lead > 0 and r.tactics >= 0.25 and r.edge <= -0.2,
    "tactics_in_vain": lambda r: r.match.winner != r.side and r.tactics >= 0.25,
    "tactics_backfired": lambda r: r.lead < 0 and r.tactics <= -0.25,
    "hardness_paid": lambda r: (
        r.lead > 0 and r.hardness >= 0.1 and not r.penalties_conceded + r.count(r.side, *OFF)
    ),
    "hardness_cost": lambda r: r.lead in (0, -1) and r.penalties_conceded and r.hardness is not None,
    "hardness_wasted": lambda r: r.lead < 0 and r.hardness < 0.03,
    "red_costly": lambda r: r.match.winner != r.side and r.red_card >= 0.1,
    "reds_costly": lambda r: (
        r.match.winner != r.side
        and r.claim.count == r.count(r.side, *OFF) == len(set(r.claim.players)) > 1
        and r.red_cards >= 0.1
    ),
    "red_survived": lambda r: r.match.winner == r.side and r.red_card >= 0.1,
    "red_harmless": lambda r: r.red_card < 0.03,
}
RESULT_HEADLINES = ("head_win", "head_rout", "head_draw", "head_goalless", "head_pairing")


def check_figures_and_names(sentence, reading):
    match, side, text = reading.match, reading.side, sentence.text
    true = [(reading.own, reading.other), (reading.chances(side), reading.chances(side.other))]
    true += [
        reading.aggregate,
        reading.score(reading.number),
        (match.goals_after_90(HOME), match.goals_after_90(AWAY)),
    ]
    true += [(match.shootout.goals(HOME), match.shootout.goals(AWAY))] if match.shootout else []
    for first, second in re.findall(r"(\d+)[:–](\d+)", text):
        assert {int(first), int(second)} in map(set, true), text
    acted = {player for event in match.events for player in (event.player, event.taker)}
    acted |= {kick.player for kick in match.shootout.kicks} if match.shootout else set()
    assert set(re.findall(r"Spieler[a-z][ab]\b", text)) <= {
        reading.facts.names.get(player) for player in acted
    }
    assert re.fullmatch(r"[A-ZÄÖÜ\d][^{}\0]*[.!?]", text), text
    assert not re.search(r" [,.]|  |\(\)|,,", text), text


def check_story(plan, story):
    facts, told_goals = plan.facts, 0
    goals = [event for event in facts.match.events if event.outcome == Outcome.GOAL]
    readings = [RecordReading(facts, sentence.claim) for sentence in story.sentences]
    for sentence, reading in zip(story.sentences, readings, strict=True):
        occasion = sentence.claim.occasion
        assert (HOLDS | JUDGED)[occasion](reading), (occasion, story.text)
        check_figures_and_names(sentence, reading)
        if reading.number and not occasion.startswith("decider") and "leveller" not in occasion:
            # This sentence may give a running score, so it must name everyone who scored since the last one.
            assert all(
                facts.names[g.player] in sentence.text or occasion == "again"
                for g in goals[told_goals : reading.number]
            )
            assert occasion == "meanwhile" or reading.number == told_goals + 1, story.text
            told_goals = reading.number
    if facts.setup.first_leg:
        of_goals = (
            RecordReading(facts, Claim("", m.event.side, 0, 0, moment=m)) for m in moments(facts.match)
        )
        deciding = [r.event for r in of_goals if r.decides_tie or (r.is_last and facts.match.shootout)]
        assert [r.event for r in readings if r.claim.occasion.endswith("_of_tie")] == deciding, story.text
    if goals and not any(r.claim.occasion.endswith("_of_tie") for r in readings):
        assert any(r.event and (r.decides or (r.is_last and not r.lead)) for r in readings), story.text
    assert told_goals == len(goals) if plan.long else 2 <= len(readings) <= 5, story.text
    about = story.headline_claim
    assert story.headline
    assert (HOLDS | JUDGED)[about.occasion](RecordReading(facts, about))
    told = about.occasion in (r.claim.occasion for r in readings) or about.headline in RESULT_HEADLINES
    assert told or plan.long or any(about.moment.event is r.event for r in readings), story


def checked_occasions(numbers, language, judged, own=None):
    seen = set()
    for start in numbers[::ISSUE]:
        matches = [random_facts(number, judged) for number in range(start, start + ISSUE)]
        told = tell_issue(matches, language, start // ISSUE, own)
        for plan, story in told:
            check_story(plan, story)
            seen |= {sentence.claim.occasion for sentence in story.sentences}
        assert len({story.headline for _plan, story in told}) == ISSUE
    return seen


@pytest.mark.parametrize(("language", "numbers"), [("de", range(800)), ("en", range(800, 1600))])
def test_every_claim_about_the_play_is_true_and_no_judgement_is_passed_without_odds(language, numbers):
    seen = checked_occasions(numbers, language, judged=False)
    assert len(seen) > 0.9 * len([key for key in HOLDS if not re.search("aggregate|_of_|through", key)])
    assert not seen & set(JUDGED)


@pytest.mark.parametrize(("language", "numbers"), [("de", range(2000, 2200)), ("en", range(2200, 2400))])
def test_every_judgement_follows_from_the_odds(language, numbers):
    assert len(checked_occasions(numbers, language, judged=True) & set(JUDGED)) > 0.7 * len(JUDGED)


@pytest.mark.parametrize(("language", "start"), [("de", 4000), ("en", 4120)])
def test_a_second_leg_gives_the_aggregate_and_its_headline_is_on_the_side_that_goes_through(language, start):
    openings = set()
    for first in range(start, start + 120, 8):
        matches = [random_facts(number, number % 4 == 0, True) for number in range(first, first + 8)]
        for plan, story in tell_issue(matches, language, first // 8):
            check_story(plan, story)
            openings.add(story.sentences[0].claim.occasion)
            assert RecordReading(plan.facts, story.headline_claim).is_through, story.headline
    assert openings == {occasion for occasion in HOLDS if occasion.startswith("aggregate")}


def test_stories_stay_true_when_the_gms_phrases_draw_in_more_moments():
    goal = ["{{ player }} {{ score }}."]
    own = dict.fromkeys(("opener", "equaliser", "lead", "reply", "penalty", "again", "save"), goal)
    own["save"] = ["{{ player }}."]
    assert {"opener", "equaliser", "save"} <= checked_occasions(range(3000, 3200), "en", False, own)
