"""Puts the claims of a match's story into words, and finds a headline that agrees with them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from engine.match.setup import Side
from model.report_data.german_articles import ClubArticle, DeclinedName
from reports.stories.claim_values import PhraseValues, claim_values
from reports.stories.claims import ALWAYS, Claim, ClaimTopic, Story, StoryFacts, StorySentence
from reports.stories.course import result_claims, shootout_claims
from reports.stories.phrasebook import Phrasebook
from reports.stories.selection import StoryPlan
from reports.stories.stakes import stakes

# How strongly a headline is preferred. The others rank by the weight of their claim.
_HEADLINE_WEIGHTS = {
    "head_cup": 12, "head_competition": 12, "head_title": 11, "head_tie_comeback": 11,
    "head_shootout": 9, "head_late_winner": 8,
    "head_late_equaliser": 8, "head_hat_trick": 8, "head_rout": 7, "head_comeback": 7, "head_scorer": 6,
    "head_deserved": 4,
}  # fmt: skip
_FITS_A_ROUT = ("superior_win", "deserved_big_win", "stronger_despite_table", "stronger_despite_league")
OWN_HEADLINE_BONUS = 6
MANAGERS_SIDE_PERCENT = 35


def write_forfeit(facts: StoryFacts, book: Phrasebook) -> Story:
    """The story of a match that was not played. In a knock-out tie it also says who goes through."""
    present = max(Side, key=facts.lead)
    claims = [Claim("forfeit" if facts.margin else "no_match", present, ClaimTopic.RESULT, 1)]
    if facts.setup.first_leg:
        claims += result_claims(facts)
    if facts.match.shootout and not facts.margin:
        claims += shootout_claims(facts)
    claims += (c for c in stakes(facts) if facts.background.stake.is_knockout or c.weight == ALWAYS)
    return Story.of([StorySentence(book.say(c.occasion, claim_values(facts, c, book)), c) for c in claims])


def write_match_story(plan: StoryPlan, book: Phrasebook) -> Story:
    facts, claims = plan.facts, plan.claims()
    headline, about = _headline(plan, claims, book)
    if about in claims and about.topic.is_beyond_the_match and ClaimTopic.RESULT not in plan.chosen:
        claims = [about, *(claim for claim in claims if claim != about)]
    mentions: Counter[Side] = Counter()
    sentences: list[StorySentence] = []
    for claim in claims:
        so_far = " ".join(sentence.text for sentence in sentences)
        # A sentence that looks beyond the match has no hosts and visitors.
        in_match = not claim.topic.is_beyond_the_match
        names = {side: _other_name(facts, side, mentions[side] * in_match, so_far, book) for side in Side}
        # One of the two keeps its name, because "the hosts beat the visitors" reads badly.
        if all(names[side] != facts.clubs[side] for side in Side):
            names[claim.side.other] = facts.clubs[claim.side.other]
        other_names: PhraseValues = {"team": names[claim.side], "opponent": names[claim.side.other]}
        if facts.setup.neutral:
            other_names["side"] = book.grammar.club_as_object(names[claim.side])
        values = claim_values(facts, claim, book)
        # A phrase that names a manager is passed over if the story has named him already.
        for key, side in (("manager", claim.side), ("opponent_manager", claim.side.other)):
            manager = str(values[key])
            if manager in names[side] or manager in so_far:
                values[key] = ""
        text = book.say(claim.occasion, values, other_names, after=f"{headline} {so_far}")
        sentences.append(StorySentence(book.across_seasons(text) if claim.across_seasons else text, claim))
        mentions.update(side for side in Side if _is_named(text, names[side], facts.clubs[side]))
    return Story.of(sentences, headline, about)


def _is_named(text: str, *names: DeclinedName) -> bool:
    """The dative may change a name, as in "den Sportfreunden"."""
    forms = (form for name in names for form in (name, name.dative))
    return any(form.lower() in text.lower() for form in forms)


def _other_name(facts: StoryFacts, side: Side, mentions: int, so_far: str, book: Phrasebook) -> DeclinedName:
    """A story calls a club by its name first, then by its role, and then sometimes after its manager."""
    grammar, manager = book.grammar, facts.background.club(side).manager
    roles = grammar.home_side_names if side is Side.HOME else grammar.away_side_names
    names = [facts.clubs[side]]
    if not facts.setup.neutral:
        names.append(DeclinedName.of(book.dice.pick(names[0], roles), ClubArticle.PLURAL))
    now_and_then = manager not in so_far and book.dice.percent(f"manager/{manager}", MANAGERS_SIDE_PERCENT)
    # On neutral ground there are no hosts and visitors, so the manager's name is the only variation.
    if manager and (mentions % 2 if facts.setup.neutral else mentions == len(names) and now_and_then):
        return DeclinedName.of(grammar.managers_side.format(manager=manager), ClubArticle.FEMININE)
    return names[mentions % len(names)]


def _headline_claims(plan: StoryPlan, told: list[Claim]) -> Iterator[Claim]:
    """The claims that a headline may rest on: those that the story makes, and the result itself."""
    yield from told
    verdict = plan.chosen.get(ClaimTopic.VERDICT)
    clear = verdict is None or verdict.occasion in _FITS_A_ROUT
    for claim in plan.candidates:
        if claim.topic is ClaimTopic.DECIDER and claim not in told:  # Its goal is told in other words.
            yield claim
    for claim in result_claims(plan.facts):
        if (claim.occasion != "rout" or clear) and (claim.occasion != "comeback" or plan.long):
            yield claim


def _headline(plan: StoryPlan, told: list[Claim], book: Phrasebook) -> tuple[str, Claim | None]:
    def preference(claim: Claim) -> tuple[bool, bool, int]:
        key = claim.headline
        weight = _HEADLINE_WEIGHTS.get(key, claim.weight)
        if key in book.own:
            return True, True, weight + OWN_HEADLINE_BONUS * book.has_unused(key)
        fresh = book.has_unused(key) or weight >= ALWAYS
        return fresh, fresh or claim.topic is ClaimTopic.RESULT, weight

    def fits(claim: Claim) -> bool:
        """After a second leg, a headline must not cheer a side that is out or call the tie a draw."""
        facts = plan.facts
        if not facts.setup.first_leg or claim.topic in (ClaimTopic.STAKES, ClaimTopic.SHOOTOUT):
            return bool(claim.headline)
        return bool(claim.headline) and claim.side is facts.goes_through and facts.lead(claim.side) > 0

    claims = sorted(filter(fits, _headline_claims(plan, told)), key=preference, reverse=True)
    last_resort = replace(result_claims(plan.facts)[-1], headline="head_pairing")
    for claim in (*claims, last_resort):
        if headline := book.headline(claim.headline, claim_values(plan.facts, claim, book)):
            return headline, claim
    return "", None
