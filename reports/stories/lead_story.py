"""Writes the lead story of an issue, from the weightiest news of its matches."""

from collections.abc import Iterator, Mapping

from engine.match.setup import Side
from reports.stories.claim_values import claim_values
from reports.stories.claims import Claim, ClaimTopic, Story, StorySentence
from reports.stories.phrasebook import Phrasebook
from reports.stories.selection import StoryPlan

NEWS_TOLD = 3
MOST_NEWS = 5  # Titles and promotions may make the lead story this long.
# The occasions that make news, with their weight and headline. The lead story has the phrases `news_<occasion>`.
_NEWS = {
    "cup_won": (20, "head_cup"),
    "first_for_certain": (19, "head_title"),
    "first_despite_defeat": (19, "head_title"),
    "competition_won": (16, "head_competition"),
    "tie_promoted": (15, "head_promoted"),
    "tie_stays_up": (13, "head_stays_up"),
    "down_for_certain": (12, "head_relegated"),
    "down_despite_win": (12, "head_relegated"),
    "goes_top": (11, "head_top"),
    "first_leaders": (11, "head_first_leaders"),
    "record_win": (10, "head_record"),
    "cup_finalist": (9, "head_finalist"),
    "aggregate_comeback": (9, "head_tie_comeback"),
    "upset": (8, "head_upset"),
    "cup_shock": (7, "head_cup_shock"),
    "stays_top": (7, "head_stays_top"),
    "first_defeat": (6, "head_run_ends"),
    "winning_run": (5, "head_winning_run"),
    "rout": (4, "head_rout"),
    "hat_trick": (3, "head_hat_trick"),
}
_ALWAYS_NEWS = ("cup_won", "first_for_certain", "first_despite_defeat", "competition_won", "tie_promoted")


def _news(plans: Mapping[int, StoryPlan]) -> Iterator[tuple[int, Claim]]:
    """The news, the weightiest first: all titles and promotions, else one piece for each kind and each club."""

    def weight(plan: StoryPlan, claim: Claim) -> tuple[int, int]:
        lower_division = claim.topic >= ClaimTopic.STAKES and bool(plan.facts.division)
        level = plan.facts.background.club(claim.side).division_level
        return _NEWS[claim.occasion][0] - 3 * lower_division * (level - 1), claim.count + plan.facts.margin

    found = [
        (key, c)
        for key, plan in plans.items()
        for c in plan.candidates
        if c.occasion in _NEWS and plan.is_news(c)
    ]
    told: set[object] = set()
    for key, claim in sorted(found, key=lambda each: weight(plans[each[0]], each[1]), reverse=True):
        marks = {claim.occasion, ("match", key), plans[key].facts.background.club(claim.side).id}
        if claim.occasion in _ALWAYS_NEWS or not marks & told:
            told |= marks
            yield key, claim


def write_lead_story(plans: Mapping[int, StoryPlan], best: int | None, book: Phrasebook) -> Story:
    """`best` is the key of the match of the round."""
    if best is None:
        return Story("", "")
    news = [
        (key, claim)
        for place, (key, claim) in enumerate(_news(plans))
        if place < NEWS_TOLD or claim.occasion in _ALWAYS_NEWS
    ][:MOST_NEWS]
    headline = ""
    sentences: list[StorySentence] = []
    for key, claim in news:
        values = claim_values(plans[key].facts, claim, book)
        if not sentences:
            headline = book.headline(_NEWS[claim.occasion][1], values)
        text = book.say(f"news_{claim.occasion}", values)
        sentences.append(StorySentence(book.across_seasons(text) if claim.across_seasons else text, claim))
    facts = plans[best].facts
    pointer = Claim("news_best_match", max(Side, key=facts.lead), ClaimTopic.RESULT, 1)
    values = claim_values(facts, pointer, book)
    if len(plans) > 1 and best not in dict(news):
        sentences.append(StorySentence(book.say(pointer.occasion, values), pointer))
    goals = sum(plan.facts.match.team(side).goals for plan in plans.values() for side in Side)
    if len(plans) > 1 and goals > 1:
        sentences.append(
            StorySentence(
                book.say(
                    "news_goals", values | {"goals": book.grammar.number_word(goals), "count": len(plans)}
                )
            )
        )
    return Story.of(sentences, headline)
