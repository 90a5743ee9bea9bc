import re
from dataclasses import replace

import pytest

from engine.match.record import (
    Event,
    Fielded,
    Hoeness,
    Kick,
    KickOutcome,
    Match,
    Outcome,
    Play,
    Shootout,
    TeamRecord,
)
from engine.match.setup import Side
from engine.odds.values import Odds
from engine.players import Row
from model.report_data.story_phrases import bundled_occasions
from reports.stories.block import block_lines, half_time, short_names
from reports.stories.match_story import StoryFacts, write_match_story
from reports.stories.phrasebook import Phrasebook

HOME, AWAY = Side
NAMES = {1: "Adler", 2: "Brandt", 3: "Cramer", 11: "Xaver", 12: "Yilmaz", 13: "Zobel"}


def event(minute, player, outcome=Outcome.GOAL, play=Play.OPEN_PLAY, stoppage=0, **more):
    return Event(minute, stoppage, HOME if player < 10 else AWAY, play, outcome, player, **more)


def match(*events, **more):
    def team(side, keeper):
        goals = sum(e.side == side and e.outcome == Outcome.GOAL for e in events)
        return TeamRecord((Fielded(keeper, Row.T, 5),), {}, {}, None, (), (), (), goals)

    return Match(team(HOME, 3), team(AWAY, 13), events, **more)


def tell(played, language="en", place=0, book=None, **more):
    book = book or Phrasebook(language, "seed")
    story = write_match_story(StoryFacts(played, "Nord", "Süd", NAMES, **more), book, place)
    return story, [key for key, _phrase in book.used]


SHOOTOUT = Shootout(
    HOME,
    (Kick(HOME, 1, KickOutcome.GOAL), Kick(AWAY, 11, KickOutcome.WIDE)),
    HOME,
    hoeness=Hoeness(AWAY, 11, 74, 12),
)


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize(
    ("played", "occasions", "words"),
    [
        (
            match(event(9, 1), event(90, 11, stoppage=3)),
            {"late_equaliser", "head_late_equaliser", "draw"},
            ["Xaver", "3"],
        ),
        (match(event(86, 1)), {"late_winner", "head_late_winner"}, ["Adler", "86"]),
        (match(event(20, 1, play=Play.CORNER, taker=1)), {"direct_corner"}, ["Adler", "20"]),
        (match(event(20, 1, play=Play.CORNER, taker=2)), {"corner"}, ["Adler", "Brandt"]),
        (match(event(20, 11, play=Play.FREE_KICK, metres=28)), {"free_kick"}, ["Xaver", "28"]),
        (match(event(33, 2, Outcome.OFFSIDE)), {"offside", "goalless"}, ["Brandt", "33"]),
        (match(event(33, 2, Outcome.MISSED)), {"sitter"}, ["Brandt", "33"]),
        (match(event(33, 2, Outcome.SAVED, Play.PENALTY)), {"penalty_saved"}, ["Brandt"]),
        (match(event(61, 12, Outcome.RED, Play.CARD)), {"red_card"}, ["Yilmaz", "61"]),
        (
            match(event(5, 11), event(30, 1), event(60, 2)),
            {"comeback", "opener", "equaliser", "lead"},
            ["2:1"],
        ),
        (match(*(event(m, 1) for m in (5, 15, 25, 35))), {"rout", "hat_trick", "head_hat_trick"}, ["4:0"]),
        (match(event(100, 11), extra_time=True), {"win_in_extra_time", "extra_time"}, ["0:0"]),
        (match(extra_time=True, shootout=SHOOTOUT), {"shootout", "hoeness", "head_shootout"}, ["Xaver"]),
    ],
)
def test_what_happened_is_told(played, occasions, words, language):
    story, told = tell(played, language)
    assert occasions <= set(told)
    assert all(word in story.text for word in words)


def test_an_equaliser_is_late_only_in_the_last_five_minutes_and_if_it_stands():
    assert "late_equaliser" not in tell(match(event(9, 1), event(85, 11)))[1]
    assert "late_equaliser" not in tell(match(event(9, 1), event(87, 11), event(89, 2)))[1]


def test_a_win_is_against_the_odds_only_for_a_clear_underdog():
    won = match(event(50, 11))
    assert "upset" in tell(won, odds=Odds(0.7, 0.2, 0.1, 2, 0.5))[1]
    assert "upset" not in tell(won, odds=Odds(0.1, 0.2, 0.7, 0.5, 2))[1]
    assert "upset" not in tell(won, odds=Odds(0.15, 0.75, 0.1, 0.2, 0.1))[1]


def test_no_keeper_is_praised_once_he_is_sent_off():
    assert "save" in tell(match(event(40, 1, Outcome.SAVED)))[1]
    assert "save" not in tell(match(event(30, 13, Outcome.RED, Play.CARD), event(40, 1, Outcome.SAVED)))[1]


def test_neutral_ground_has_no_hosts():
    played = match(event(9, 1), event(30, 11), event(50, 2, play=Play.PENALTY))
    texts = " ".join(tell(played, place=place, neutral=True)[0].text for place in range(10))
    assert not re.search("hosts|home side|visitors", texts)


def test_the_story_of_a_forfeit_describes_no_play():
    empty = match()
    story, told = tell(replace(empty, away=replace(empty.away, goals=5), forfeit=True))
    assert told == ["forfeit"]
    assert "Nord" in story.text


@pytest.mark.parametrize("language", ["de", "en"])
def test_ten_identical_matches_of_a_matchday_share_no_phrase(language):
    played = match(
        event(5, 11), event(30, 1, play=Play.CORNER, taker=1), event(44, 2, Outcome.OFFSIDE), event(89, 2)
    )
    book = Phrasebook(language, "seed")
    stories = [tell(played, place=place, book=book)[0] for place in range(10)]
    assert len(book.used) == len(set(book.used)) == 10 * 6
    assert stories[9] == tell(played, language, place=9)[0], "a story does not depend on the other matches"


def test_a_long_matchday_leaves_a_sentence_out_rather_than_repeat_it():
    book = Phrasebook("en", "seed")
    stories = [
        tell(match(event(9, 1), event(33, 2, Outcome.OFFSIDE)), place=place, book=book)[0]
        for place in range(16)
    ]
    assert len(book.used) == len(set(book.used))
    assert all("Nord" in story.text and story.headline for story in stories)


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_occasion_of_a_league_match_has_phrases_for_ten_matches(language):
    scarce = {key for key, occasion in bundled_occasions(language).items() if len(occasion.phrases) < 10}
    blocks = ("table_", "when", "effect_", "hosts", "visitors")
    cup_only = (
        "head_cup",
        "head_shootout",
        "win_in_extra",
        "level",
        "extra_time",
        "shootout",
        "lot",
        "hoeness",
    )
    assert {key for key in scarce if not key.startswith(blocks + cup_only)} == {"no_match"}


def test_a_story_of_many_goals_has_the_last_goal_and_sums_up_the_skipped_ones():
    scorers = (1, 11, 2, 1, 12, 2, 1, 2, 11)
    own = {"meanwhile": ["<{{ players }} {{ score }}>"], "last_goal": ["<{{ player }} {{ score }}>"]}
    played = match(*(event(5 + 9 * n, player) for n, player in enumerate(scorers)))
    text = tell(played, book=Phrasebook("en", "seed", own))[0].text
    assert re.findall("<(.*?)>", text) == ["Yilmaz, Brandt and Adler 6:2", "Xaver 6:3"]


def test_scores_again_is_said_only_of_the_scorer_of_the_goal_before():
    assert "again" in tell(match(event(9, 1), event(20, 1)))[1]
    assert "again" not in tell(match(event(9, 1), event(20, 2)))[1]
    assert "again" not in tell(match(event(9, 1), event(15, 2, Outcome.OFFSIDE), event(20, 1)))[1]


def test_a_scorer_is_not_called_he_when_the_sentence_that_names_him_was_left_out():
    book = Phrasebook(
        "en", "seed", {"opener": ["First."], "another_goal": ["Plain."], "again": ["He.", "He. ", " He."]}
    )
    played = match(event(9, 1), event(20, 1))
    texts = [tell(played, place=place, book=book)[0].text for place in range(3)]
    assert "First. He." in texts[0]
    assert "Plain." in texts[1]
    assert not re.search(r"First\.|Plain\.|He\.", texts[2])


def test_a_name_that_ends_in_a_full_stop_ends_the_sentence():
    book = Phrasebook("en", "seed", {"win": ["{{ team }}."]})
    assert book.say("win", 0, {"team": "Nord e. V."}) == "Nord e. V."


def test_every_player_who_is_sent_off_is_named():
    played = match(*(event(20 + player, player, Outcome.RED, Play.CARD) for player in (1, 2, 11)))
    assert all(name in tell(played)[0].text for name in ("Adler", "Brandt", "Xaver"))


def test_the_headline_of_a_final_is_about_the_cup():
    assert "head_cup" in tell(match(event(9, 1)), cup_final=True)[1]
    assert "head_cup" not in tell(match(), cup_final=True)[1], "a draw is replayed"


def test_a_leagues_phrases_replace_the_bundled_ones_and_a_broken_one_falls_back():
    book = Phrasebook(
        "en", "seed", {"opener": ["{{ player|upper }}!"], "narrow_win": ["{{ team.__class__ }}"]}
    )
    text = tell(match(event(9, 1)), book=book)[0].text
    assert text.endswith(" ADLER!")
    assert "Nord" in text


def test_the_block_parts_home_and_away_by_three_stars():
    played = match(
        event(12, 1),
        event(45, 1, play=Play.PENALTY),
        event(50, 12, Outcome.YELLOW, Play.CARD),
        event(90, 11, stoppage=2),
    )
    assert block_lines(played, NAMES) == (
        ("Goals", "Adler (12', 45' pen) *** Xaver (90+2')"),
        ("Yellow", "– *** Yilmaz (50')"),
    )
    assert half_time(played) == "2:0"
    assert block_lines(match(shootout=SHOOTOUT), NAMES) == (("Shootout", "Adler *** Xaver (wide)"),)


def test_surnames_are_used_only_where_they_are_sure_and_unique():
    names = {
        1: "Jan Müller",
        2: "Tom Müller",
        3: "Ole Brandt",
        4: "Jan van der Meer",
        5: "Neto Jr.",
        6: "De Vries",
    }
    assert short_names(names) == names | {3: "Brandt"}
