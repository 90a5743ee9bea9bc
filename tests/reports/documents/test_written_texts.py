"""The texts of whole issues, written for a league that has played into its second season."""

import re
import shutil

import pytest

from engine.match.record import Outcome
from engine.match.setup import MatchKind, Side
from model.clubs.clubs import clubs
from model.competitions.fixtures import round_fixtures, season_fixtures
from model.competitions.standings import TableZone, league_tables
from model.league.calendar import last_closed_round, season_rounds
from model.market.actions import transfer_player
from model.matches.awards import award_result
from model.matches.records import played_match
from model.report_data.club_articles import set_club_article
from model.report_data.edited_texts import set_text
from model.report_data.german_articles import ClubArticle
from model.report_data.match_background import match_backgrounds, result_history
from model.report_data.options import ReportOptions, set_report_options
from model.rounds.close import play_round
from model.sample.league import write_sample
from model.store.league_file import League
from model.tables.earlier_history import EarlierGoals
from reports import document as d
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.report import round_report
from reports.documents.round_report.texts import flagged_keys, match_key, report_texts
from reports.documents.round_report.written import AUCTION, CUP_SUMMARY, LEAD, PREVIEW
from reports.page_setup import reading_for_report
from reports.stories.claims import ClaimTopic
from tests.reports.reading import blocks_of


@pytest.fixture(scope="module")
def league_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("texts") / "two-seasons.league"
    write_sample(path, sizes=(6, 6), seasons=1, rounds=2, seed=3, language="de", orders_in=False)
    return path


@pytest.fixture
def league(league_file, tmp_path):
    with League.open(shutil.copy(league_file, tmp_path)) as opened:
        yield opened


def texts_of(league, round_id=None):
    return report_texts(RoundFacts(league, round_id or last_closed_round(league).id))


def written(league, round_id=None):
    return {key: text.written for key, text in texts_of(league, round_id).items()}


class PastReading:
    """What the fixture lists and tables say about the club that a claim is about."""

    def __init__(self, league, fixtures, fixture, claim):
        self.fixture, self.count = fixture, claim.count
        self.club, self.opponent = fixture.club(claim.side).id, fixture.club(claim.side.other).id
        own = [f for f in fixtures[: fixtures.index(fixture) + 1] if self.club in (f.home.id, f.away.id)]
        in_league = [f for f in own if f.kind == MatchKind.LEAGUE]
        self.form = "".join(map(self.letter, in_league))
        self.season = "".join(self.letter(f) for f in in_league if f.season == fixture.season)
        self.meetings = "".join(self.letter(f) for f in own if self.opponent in (f.home.id, f.away.id))
        self.won = fixture.result.winner == claim.side
        tables = league_tables(league, fixture.season, fixture.round)
        self.lines = {line.club.id: line for table in tables for line in table.lines}
        self.levels = {line.club.id: table.level for table in tables for line in table.lines}
        self.rank, self.zone = self.lines[self.club].standing.rank, self.lines[self.club].zone
        final = league_tables(league, fixture.season)
        self.final = next(line for table in final for line in table.lines if line.club.id == self.club)

    def letter(self, fixture):
        lead = (fixture.result.home_goals - fixture.result.away_goals) * (
            1 if fixture.home.id == self.club else -1
        )
        return "W" if lead > 0 else "L" if lead < 0 else "D"

    def run(self, letters, then=""):
        return re.search(f"(^|[^{letters}])[{letters}]{{{self.count}}}{then}$", self.form)


HOLDS = {
    "first_win": lambda r: re.fullmatch("[DL]+W", r.season) and r.count == len(r.season),
    "first_defeat": lambda r: re.fullmatch("[DW]+L", r.season) and r.count == len(r.season),
    "drought_ends": lambda r: r.run("DL", "W"),
    "unbeaten_run_ends": lambda r: r.run("DW", "L"),
    "winning_run": lambda r: r.run("W"),
    "losing_run": lambda r: r.run("L"),
    "unbeaten_run": lambda r: r.run("WD"),
    "winless_run": lambda r: r.run("LD"),
    "revenge": lambda r: r.meetings.endswith("LW"),
    "won_again": lambda r: r.meetings.endswith("WW"),
    "drew_again": lambda r: r.meetings.endswith("DD"),
    "favourite_opponent": lambda r: re.search(f"(^|[LD])W{{{r.count}}}$", r.meetings),
    "first_for_certain": lambda r: r.final.standing.rank == 1,
    "down_for_certain": lambda r: r.final.zone == TableZone.RELEGATION,
    "goes_top": lambda r: r.rank == 1 and r.fixture.round > 1,
    "first_leaders": lambda r: r.rank == 1 and r.fixture.round == 1,
    "final_place": lambda r: r.rank == r.final.standing.rank and len(r.season) == 10,
    "ends_promoted": lambda r: r.final.zone == TableZone.PROMOTION and len(r.season) == 10,
    "stays_top": lambda r: r.rank == 1,
    "loses_top": lambda r: r.rank > 1 and not r.won and 2 < len(r.season) < 10,
    "into_promotion": lambda r: r.zone == TableZone.PROMOTION,
    "into_drop_zone": lambda r: r.zone == TableZone.RELEGATION,
    "out_of_drop_zone": lambda r: r.zone != TableZone.RELEGATION,
    "stays_bottom": lambda r: r.rank == 6,
    "climbs": lambda r: r.won and r.rank + r.count <= 6,
    "drops": lambda r: not r.won and r.rank - r.count >= 1,
    "cup_through": lambda r: r.won and r.fixture.stage_size > 2,
    "cup_shock": lambda r: r.won and r.levels[r.club] > r.levels[r.opponent],
    "cup_replay": lambda r: r.fixture.result.winner is None,
    "cup_finalist": lambda r: r.won and r.fixture.stage_size == 2,
    "cup_won": lambda r: r.won and r.fixture.stage_size == 1,
    "tie_promoted": lambda r: r.levels[r.club] > r.levels[r.opponent],
    "tie_stays_up": lambda r: r.levels[r.club] < r.levels[r.opponent],
}


def test_what_the_stories_say_of_runs_meetings_and_stakes_is_true(league):
    fixtures = [f for season in (1, 2) for f in season_fixtures(league, season) if f.result]
    fixtures = [fixture for fixture in fixtures if fixture.kind != MatchKind.CHARITY]
    seen = set()
    for round_id in {fixture.round_id for fixture in fixtures}:
        stories = written(league, round_id)
        for fixture in (fixture for fixture in fixtures if fixture.round_id == round_id):
            for sentence in stories[match_key(fixture.id)].sentences:
                if sentence.claim.topic >= ClaimTopic.MEETING:
                    reading = PastReading(league, fixtures, fixture, sentence.claim)
                    assert HOLDS[sentence.claim.occasion](reading), sentence.text
                    seen.add(sentence.claim.occasion)
    assert {"cup_won", "first_for_certain", "revenge"} <= seen
    assert len(seen) > len(HOLDS) / 2


def test_a_rounds_texts_stay_the_same_when_later_rounds_are_played(league):
    now = last_closed_round(league).id
    before = written(league, now)
    play_round(league)
    play_round(league)
    assert written(league, now) == before


def test_an_issue_has_a_lead_story_a_cup_summary_auction_remarks_and_a_preview(league):
    rounds = season_rounds(league, 1)
    for key in (LEAD, CUP_SUMMARY, AUCTION, PREVIEW):
        round_id, text = next((r.id, texts[key]) for r in rounds if key in (texts := texts_of(league, r.id)))
        assert text.written.text in [
            each.text for each in blocks_of(round_report(league, round_id), d.Article)
        ]


def test_every_issue_with_a_next_round_has_a_preview(league):
    assert all(written(league, each.id)[PREVIEW].text for each in season_rounds(league, 1)[-3:])


def test_the_gms_lead_story_is_printed_until_a_result_changes(league):
    now = last_closed_round(league).id
    set_text(league, now, LEAD, "Meins", "Mein Text.", texts_of(league)[LEAD].basis)
    assert texts_of(league)[LEAD].printed.text == "Mein Text."
    assert flagged_keys(RoundFacts(league, now)) == []
    award_result(league, round_fixtures(league, now)[0].id, 17, 0, "A ruling")
    assert flagged_keys(RoundFacts(league, now)) == [LEAD]
    assert texts_of(league)[LEAD].printed.text != "Mein Text."


def test_the_setting_turns_the_judgements_off(league):
    def topics():
        return {
            each.claim.topic for story in written(league).values() for each in story.sentences if each.claim
        }

    assert ClaimTopic.VERDICT in topics()
    set_report_options(league, ReportOptions(judgements=False))
    assert not topics() & {ClaimTopic.VERDICT, ClaimTopic.TACTICS}


def test_the_gms_choice_of_article_holds_in_the_stories_and_outside_them(league):
    club = clubs(league)[0]
    set_club_article(league, club.id, ClubArticle.PLURAL)
    facts = RoundFacts(league, last_closed_round(league).id)
    with_articles = " ".join(story.text for story in written(league).values())
    assert re.search(rf"\b([Dd]ie|[Dd]e[nr]) {re.escape(club.name)}", with_articles)
    assert not re.search(rf"\b([Dd]e[ms]|[Bb]eim|[Vv]om) {re.escape(club.name)}", with_articles)
    with reading_for_report(league):
        assert facts.with_articles(f"von {club.name}").startswith("von den ")


def team_table(league):
    report = round_report(league, last_closed_round(league).id)
    return next(table for table in blocks_of(report, d.ReportTable) if table.title == "Elf der Runde")


def test_the_team_of_the_round_names_only_scorers_unless_the_league_is_open(league):
    played = [played_match(league, f.id) for f in round_fixtures(league, last_closed_round(league).id)]
    scorers = {
        player.name
        for each in played
        for side in Side
        for player in each.setup.team(side).squad
        if any(e.player == player.id and e.outcome == Outcome.GOAL for e in each.match.events)
    }
    keeper, *others = (line.cells[0] for line in team_table(league).lines)
    assert keeper == "Der Torwart"
    assert others
    assert set(others) <= scorers
    set_report_options(league, ReportOptions(open_league=True))
    assert [line.cells[0] for line in team_table(league).lines][:3] == ["T", "A", "V"]


def test_a_scorers_season_includes_his_goals_from_before_a_takeover(league):
    def season_goals():
        facts = RoundFacts(league, last_closed_round(league).id)
        found = match_backgrounds(
            league, facts.fixtures, facts.tables, result_history(league, facts.round.id)
        )
        return next(
            (p, past.season_league_goals) for each in found.values() for p, past in each.scorers.items()
        )

    player, before = season_goals()
    with league.step("Take over") as db:
        season = last_closed_round(db).season_id
        db.add(EarlierGoals(season_id=season, player_id=player, club_id=clubs(db)[0].id, goals=4))
    assert season_goals() == (player, before + 4)


def test_a_scorers_background_knows_his_goals_and_his_former_club(league):
    def backgrounds():
        facts = RoundFacts(league, last_closed_round(league).id)
        found = match_backgrounds(
            league, facts.fixtures, facts.tables, result_history(league, facts.round.id)
        )
        return facts, [(key, *scorer) for key, each in found.items() for scorer in each.scorers.items()]

    facts, _scorers = backgrounds()
    former = {}
    ids = [club.id for club in clubs(league)]
    for seller, buyer in zip(ids, ids[::-1], strict=True):
        for member in [each for each in facts.squads[seller] if each.player.rows == "S"][:2]:
            transfer_player(league, member.player.id, buyer, 0, "")
            former[member.player.id] = seller
    play_round(league)
    play_round(league)
    fixtures = [f for season in (1, 2) for f in season_fixtures(league, season) if f.result]
    goals = [
        (f.id, e.player)
        for f in fixtures
        for e in played_match(league, f.id).match.events
        if e.outcome == Outcome.GOAL
    ]
    scorers = backgrounds()[1]
    for key, player, past in scorers:
        assert past.career_goals == [scorer for _key, scorer in goals[: goals.index((key, player))]].count(
            player
        )
    moved = [(former[player], past) for _key, player, past in scorers if player in former]
    assert moved
    assert all(club in past.former_clubs for club, past in moved)
