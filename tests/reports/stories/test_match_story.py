import re
from dataclasses import replace

import pytest

from engine.match.record import Outcome, Play, Shootout
from engine.match.setup import FirstLeg
from model.report_data.match_background import ClubBackground, MatchBackground, MatchStake
from reports.stories.match_story import write_forfeit
from reports.stories.phrasebook import Phrasebook
from tests.reports.stories.matches import (
    AWAY,
    HOME,
    SHOOTOUT,
    event,
    facts_of,
    match,
    occasions,
    tell_issue,
    tell_long,
    tell_short,
)


def goals(*scorers):
    return match(*(event(5 + 9 * n, player) for n, player in enumerate(scorers)))


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize(
    ("played", "told", "words"),
    [
        (match(event(9, 1), event(90, 11, stoppage=3)), {"late_equaliser", "draw"}, ["Xaver", "3"]),
        (match(event(86, 1)), {"late_winner"}, ["Adler", "86"]),
        (match(event(20, 1, play=Play.CORNER, taker=1)), {"direct_corner"}, ["Adler", "20"]),
        (match(event(20, 1, play=Play.CORNER, taker=2)), {"corner"}, ["Adler", "Brandt"]),
        (match(event(20, 11, play=Play.FREE_KICK, metres=28)), {"free_kick"}, ["Xaver", "28"]),
        (match(event(33, 2, Outcome.OFFSIDE)), {"offside", "goalless"}, ["Brandt", "33"]),
        (match(event(33, 2, Outcome.MISSED)), {"sitter"}, ["Brandt", "33"]),
        (match(event(33, 2, Outcome.SAVED, Play.PENALTY)), {"penalty_saved"}, ["Brandt"]),
        (match(event(61, 12, Outcome.RED, Play.CARD)), {"red_card"}, ["Yilmaz", "61"]),
        (goals(11, 1, 2), {"comeback", "opener", "equaliser", "lead"}, ["Xaver", "Adler", "Brandt"]),
        (goals(1, 1, 1, 1), {"rout", "hat_trick"}, ["Adler"]),
        (goals(1, 1), {"again"}, ["Adler"]),
        (match(event(100, 11), extra_time=True), {"win_in_extra_time", "extra_time"}, ["Xaver"]),
        (match(extra_time=True, shootout=SHOOTOUT), {"level", "shootout", "hoeness"}, ["Xaver"]),
    ],
)
def test_a_long_story_tells_what_happened(played, told, words, language):
    story = tell_long(facts_of(played), language=language)
    assert told <= set(occasions(story))
    assert all(word in story.text for word in words)


@pytest.mark.parametrize(
    ("played", "occasion", "scorers"),
    [
        (goals(11), "decider_only_goal", ["Xaver"]),
        (goals(2, 1, 1), "decider_first_goal", ["Brandt"]),
        (goals(1, 11, 12), "decider_last_goal", ["Yilmaz"]),
        (goals(1, 11, 2, 1), "decider_breaks_tie", ["Brandt"]),
        (goals(1, 2, 11), "decider_after_lead", ["Adler", "Brandt"]),
        (goals(1, 1, 11), "decider_twice", ["Adler"]),
        (goals(1, 12), "last_leveller", ["Yilmaz"]),
        (match(event(86, 1)), "decider_late", ["Adler"]),
        (match(event(85, 1)), "decider_only_goal", ["Adler"]),
    ],
)
def test_a_short_story_tells_the_deciding_goal(played, occasion, scorers):
    [sentence] = [each for each in tell_short(facts_of(played)).sentences if each.claim.occasion == occasion]
    assert all(scorer in sentence.text for scorer in scorers)


def test_english_gives_a_score_from_the_side_that_leads():
    own = {
        "free_kick": ["{{ player }} scored {{ effect }}."],
        "effect_lead": ["to put {{ side }} {{ lead }} up"],
    }
    story = tell_long(facts_of(match(event(20, 11, play=Play.FREE_KICK, metres=28))), own=own)
    assert "Xaver scored to put the visitors 1–0 up." in story.text


def test_no_keeper_is_praised_once_he_is_sent_off():
    save = event(40, 1, Outcome.SAVED)
    assert "save" in occasions(tell_long(facts_of(match(save))))
    assert "save" not in occasions(tell_long(facts_of(match(event(30, 13, Outcome.RED, Play.CARD), save))))


def test_neutral_ground_has_no_hosts():
    texts = " ".join(
        tell_long(facts_of(goals(1, 11, 2), neutral=True), issue=issue).text for issue in range(10)
    )
    assert not re.search("hosts|home side|visitors", texts)


def test_the_story_of_a_forfeit_describes_no_play():
    empty = match()
    forfeit = replace(empty, away=replace(empty.away, goals=5), forfeit=True)
    story = write_forfeit(facts_of(forfeit), Phrasebook("en", 1))
    assert occasions(story) == ["forfeit"]
    assert "Nord" in story.text


@pytest.mark.parametrize(
    ("first_leg", "aggregate", "through"),
    [(2, "aggregate_win", AWAY), (5, "aggregate_by_default", AWAY), (6, "aggregate_despite_defeat", HOME)],
)
def test_a_forfeited_second_leg_says_who_goes_through(first_leg, aggregate, through):
    empty = match(shootout=Shootout(AWAY, (), AWAY, by_lot=True) if first_leg == 5 else None)
    forfeit = replace(empty, away=replace(empty.away, goals=5), forfeit=True)
    facts = facts_of(forfeit, background=MatchBackground(MatchStake.NEXT_STAGE))
    facts = replace(facts, setup=replace(facts.setup, first_leg=FirstLeg(first_leg, 0)))
    story = write_forfeit(facts, Phrasebook("en", 1))
    assert occasions(story) == ["forfeit", aggregate, "cup_through"]
    assert [sentence.claim.side for sentence in story.sentences] == [AWAY, through, through]


def test_a_long_story_sums_up_the_goals_that_it_skips():
    own = {"meanwhile": ["<{{ players }} {{ score }}>"], "last_goal": ["<{{ player }} {{ score }}>"]}
    text = tell_long(facts_of(goals(1, 2, 1, 2, 1, 11)), own=own).text
    assert re.findall("<(.*?)>", text) == ["Adler and Brandt 5–0", "Xaver 5–1"]


def test_a_long_story_names_every_player_who_is_sent_off():
    played = match(*(event(20 + player, player, Outcome.RED, Play.CARD) for player in (1, 2, 11)))
    assert all(name in tell_long(facts_of(played)).text for name in ("Adler", "Brandt", "Xaver"))


def test_a_final_is_the_long_story_and_its_headline_is_about_the_cup():
    final = facts_of(goals(1), background=MatchBackground(MatchStake.TROPHY))
    [(other, _story), (plan, story)] = tell_issue([facts_of(goals(1, 11, 2, 12, 1)), final])
    assert (other.long, plan.long, story.headline_claim.headline) == (False, True, "head_cup")


def test_managers_are_named_now_and_then_and_never_as_an_empty_name():
    managed = MatchBackground(MatchStake.NEXT_STAGE, home=ClubBackground(1, "Eva Sommer"))
    texts = [tell_short(facts_of(goals(1, 2), background=managed), issue=issue).text for issue in range(30)]
    assert 0 < sum("Eva Sommer" in text for text in texts) < len(texts)
    assert not [text for text in texts if re.search(r"(^|\. )(and|can|have) ", text)]


@pytest.mark.parametrize(
    ("occasion", "played"),
    [
        ("win", goals(1, 2)),
        ("opener", goals(1, 2)),
        ("equaliser", goals(1, 11, 2)),
        ("reply", goals(1, 2, 11, 1)),
        ("offside", match(event(9, 1), event(33, 2, Outcome.OFFSIDE))),
        ("save", match(event(9, 1), event(33, 2, Outcome.SAVED))),
        ("penalty", match(event(9, 1, play=Play.PENALTY))),
        ("late_winner", match(event(88, 1))),
        ("extra_time", match(event(100, 1), extra_time=True)),
    ],
)
def test_a_gms_own_phrase_is_used_in_short_stories_too(occasion, played):
    story = tell_short(facts_of(played), own={occasion: ["Mine, {{ team }}."]})
    assert re.search(r"Mine, (Nord|Süd)\.", story.text)


def test_a_gms_own_headline_is_used_but_never_twice():
    stories = tell_issue([facts_of(goals(1, 2))] * 3, own={"head_win": ["Mine"]})
    headlines = [story.headline for _plan, story in stories]
    assert headlines[0] == "Mine"
    assert len(set(headlines)) == 3


def test_a_gms_phrase_with_a_singular_verb_still_fits_a_plural_club():
    facts = facts_of(goals(1, 2), home="Kickers Alm")
    old = tell_long(facts, language="de", own={"win": ["{{ team|der }} siegt."]})
    new = tell_long(facts, language="de", own={"win": ["{{ team|der }} {{ team|verb('siegt', 'siegen') }}."]})
    assert old.text.startswith("Die Elf der Kickers Alm siegt.")
    assert new.text.startswith("Die Kickers Alm siegen.")


def test_a_broken_phrase_of_a_league_falls_back_to_a_bundled_one():
    story = tell_long(
        facts_of(goals(1)), own={"opener": ["{{ player|upper }}!"], "narrow_win": ["{{ team.__class__ }}"]}
    )
    assert story.text.endswith(" ADLER!")
    assert "Nord" in story.text


def test_a_gms_words_for_any_other_goal_also_cover_the_side_that_is_behind():
    played = match(event(9, 1), event(20, 2), event(30, 11, play=Play.PENALTY))
    assert "for my sake" in tell_long(facts_of(played), own={"effect_other": ["for my sake"]}).text


def test_a_goalless_draw_is_not_the_match_of_the_round():
    assert [plan.long for plan, _story in tell_issue([facts_of(match()), facts_of(goals(1, 2))])] == [
        False,
        True,
    ]


def test_a_short_story_tells_its_moments_in_order_of_time():
    played = match(event(10, 1), event(14, 11), event(66, 2, Outcome.OFFSIDE))
    minutes = [s.claim.moment.event.minute for s in tell_short(facts_of(played)).sentences if s.claim.moment]
    assert minutes == [14, 66]
