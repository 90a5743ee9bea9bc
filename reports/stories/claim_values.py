"""The values with which a phrase puts a claim into words."""

from engine.match.record import Play
from engine.match.setup import Side
from model.report_data.match_background import MatchStake
from reports.stories.claims import Claim, ClaimTopic, StoryFacts
from reports.stories.course import chances
from reports.stories.moments import Moment, deciding_goals, moments
from reports.stories.phrasebook import Phrasebook

PhraseValues = dict[str, str | int]

# A GM's phrase may use any value of a match, so those that do not apply to a claim are empty.
_EMPTY = (
    "player", "taker", "first", "first_minute", "when", "When", "minute", "how", "effect", "standing", "since",
    "Since", "previous", "previous_reverse",
)  # fmt: skip


def claim_values(facts: StoryFacts, claim: Claim, book: Phrasebook) -> PhraseValues:
    match, side, grammar = facts.match, claim.side, book.grammar
    own, other = match.team(side).goals, match.team(side.other).goals
    club = facts.background.club(side)
    rank = club.after.rank if club.after else 0
    values: PhraseValues = {
        **dict.fromkeys(_EMPTY, ""),
        **_scores(match.home.goals, match.away.goals, side, book),
        "home": facts.clubs[Side.HOME],
        "away": facts.clubs[Side.AWAY],
        "team": facts.clubs[side],
        "club": facts.clubs[side],
        "opponent": facts.clubs[side.other],
        "side": _side(facts, side, book),
        "manager": club.manager,
        "opponent_manager": facts.background.club(side.other).manager,
        "division": facts.division,
        "competition": facts.background.competition,
        "aggregate": grammar.score(facts.aggregate(side), facts.aggregate(side.other)),
        "place": rank,
        "ordinal": grammar.ordinal_word(rank),
        "goals": own + other,
        "chances": grammar.score(chances(facts, side), chances(facts, side.other)),
        "count": claim.count,
        "metres": 0,
        "players": grammar.join_names([_name(facts, player) for player in claim.players]),
    }
    if claim.topic is ClaimTopic.SHOOTOUT and match.shootout:
        own, other = match.shootout.goals(side), match.shootout.goals(side.other)
    values |= {"result": grammar.score(own, other), "reverse": grammar.score(other, own)}
    if claim.occasion == "extra_time":
        values |= _scores(match.goals_after_90(Side.HOME), match.goals_after_90(Side.AWAY), side, book)
    if claim.players:
        values["player"] = _name(facts, claim.players[0])
    if claim.moment:
        values |= _moment(facts, claim.moment, book)
    if claim.topic is ClaimTopic.DECIDER:
        first = deciding_goals(moments(match))[0].event
        values |= {"first": _name(facts, first.player), "first_minute": first.clock}
    if claim.topic is ClaimTopic.MEETING:
        values |= _last_meeting(facts, side, book)
    return values


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _name(facts: StoryFacts, player: int | None) -> str:
    return "" if player is None else facts.names[player]


def _side(facts: StoryFacts, side: Side, book: Phrasebook) -> str:
    if facts.setup.neutral:
        return book.grammar.club_as_object(facts.clubs[side])
    return book.part("hosts" if side is Side.HOME else "visitors", {})


def _scores(home: int, away: int, side: Side, book: Phrasebook) -> PhraseValues:
    score = book.grammar.score
    return {
        "score": score(home, away),
        "tally": score(home, away) if side is Side.HOME else score(away, home),
        "lead": score(max(home, away), min(home, away)),
    }


def _moment(facts: StoryFacts, moment: Moment, book: Phrasebook) -> PhraseValues:
    event, grammar = moment.event, book.grammar
    number = event.stoppage or event.minute
    time: PhraseValues = {"minute": number, "ordinal": grammar.ordinal(number)}
    when = book.part("when_stoppage" if event.stoppage else "when", time)
    score = _scores(moment.home_goals, moment.away_goals, event.side, book)
    shot: PhraseValues = {"taker": _name(facts, event.taker), "metres": event.metres or 0}
    values: PhraseValues = {
        **score,
        **shot,
        "player": _name(facts, event.player),
        "players": grammar.join_names([_name(facts, player) for player in moment.scorers]),
        "minute": event.clock,
        "when": when,
        "When": _capitalised(when),
    }
    if moment.is_goal:
        effects = {0: "effect_level", 1: "effect_lead"}
        # A GM's `effect_other` also covers the goals of the side that is behind, unless he words those too.
        covered = "effect_other" in book.own and "effect_behind" not in book.own
        effect = effects.get(
            moment.margin, "effect_other" if moment.margin > 0 or covered else "effect_behind"
        )
        scoring: PhraseValues = {"side": _side(facts, event.side, book), "team": facts.clubs[event.side]}
        values["effect"] = book.part(effect, score | scoring)
        leader = _side(facts, event.side if moment.margin > 0 else event.side.other, book)
        values["standing"] = book.part(
            "standing_lead" if moment.margin else "standing_level", score | {"side": leader}
        )
        if how := _how(moment):
            values["how"] = book.part(how, shot)
    return values


def _how(moment: Moment) -> str:
    event = moment.event
    if event.play == Play.CORNER and event.taker is not None:
        return "how_direct_corner" if event.taker == event.player else "how_corner"
    if event.play == Play.FREE_KICK and event.metres:
        return "how_free_kick"
    return "how_penalty" if event.play == Play.PENALTY else ""


def _last_meeting(facts: StoryFacts, side: Side, book: Phrasebook) -> PhraseValues:
    background = facts.background
    last = background.meetings[-1]
    this_season = [
        each for each in background.meetings if each.in_league and each.season == background.season
    ]
    since = "since_last_meeting"
    if this_season == [last] and background.stake is MatchStake.POINTS:
        since = "since_first_leg"
    elif last.season == background.season - 1:
        since = "since_last_season"
    own, other = last.goals(background.club(side).id)
    score, text = book.grammar.score, book.part(since, {})
    return {
        "since": text,
        "Since": _capitalised(text),
        "previous": score(own, other),
        "previous_reverse": score(other, own),
    }
