from dataclasses import replace

from engine.competitions.format import CompetitionFormat, Entrants, StageFormat, StageKind
from model.clubs.clubs import amateur_parents
from model.competitions.definitions import save_competition
from model.competitions.fixtures import round_fixtures
from model.matches.records import played_matches
from model.rounds.close import play_round
from reports import document as d
from reports.documents.club_sheet import club_sheet
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.report import round_report
from reports.documents.round_report.team_of_the_round import team_of_the_round
from reports.documents.round_report.texts import match_key, report_texts
from reports.documents.round_report.written import LEAD, PREVIEW
from tests.model.competitions.test_knockouts import award_round, lower_id_wins


def section_of(league, round_id, title):
    blocks = list(d.flattened(round_report(league, round_id).blocks))
    if d.Section(title) not in blocks:
        return []
    rest = blocks[blocks.index(d.Section(title)) + 1 :]
    return rest[: next((n for n, block in enumerate(rest) if isinstance(block, d.Section)), len(rest))]


def test_a_competitions_section_shows_it_as_it_stood_after_that_round(make_league):
    league = make_league(6, cup=False, matchdays_per_round=1)
    stages, final = (StageFormat(StageKind.GROUPS, groups=2, going_on=1),), StageFormat(StageKind.TWO_LEGS)
    masters = CompetitionFormat("Masters", Entrants(everyone=True), stages, final, gap=1)
    save_competition(league, masters)
    award_round(league, lower_id_wins)
    first = section_of(league, 1, "Masters")
    assert [block.title for block in first if isinstance(block, d.ReportTable)] == ["Group A", "Group B"]
    save_competition(league, replace(masters, name="Shield"))
    for _round in range(4):
        award_round(league, lower_id_wins)

    assert (section_of(league, 1, "Masters"), section_of(league, 1, "Shield")) == (first, [])
    last_of_groups = section_of(league, 3, "Masters")
    winners = [b.lines[0].cells[1] for b in last_of_groups if isinstance(b, d.ReportTable)]
    assert " and ".join(winners) in last_of_groups[0].text
    assert " and ".join(winners) not in first[0].text
    (bracket,) = (block for block in section_of(league, 4, "Masters") if isinstance(block, d.Bracket))
    assert (bracket.stages[0].ties[0].note, bracket.stages[0].ties[0].winner) == ("first leg", "")
    (second_leg,) = (block for block in section_of(league, 5, "Masters") if isinstance(block, d.MatchReport))
    assert second_leg.lines[0][1] in ("2:0 on aggregate", "0:2 on aggregate")
    callouts = [block.label for block in round_report(league, 5).blocks if isinstance(block, d.Callout)]
    assert "Winners · Masters" in callouts


def test_amateurs_have_their_qualifying_round_in_the_report_but_no_place_in_the_team_of_the_round(
    make_league,
):
    league = make_league(5, cup_amateurs=True)
    award_round(league, lower_id_wins)
    (qualifying,) = (block for block in section_of(league, 1, "Cup") if isinstance(block, d.ReportTable))
    assert [line.cells[1:] for line in qualifying.lines] == [("by lot", "1")] * 3
    sides = amateur_parents(league)
    assert ("Amateurs", "7-8-15-15-15") in club_sheet(league, next(iter(sides.values()))).blocks[0].lines
    play_round(league)
    with_amateurs = [f.id for f in round_fixtures(league, 2) if sides.keys() & {f.home.id, f.away.id}]
    (team,) = team_of_the_round(played_matches(league, with_amateurs), open_league=True)
    assert not any("Amateurs" in line.cells[2] for line in team.lines)


def test_a_competition_is_told_under_its_own_name_from_the_first_leg_to_the_trophy(make_league):
    league = make_league(4, cup=False, matchdays_per_round=1)
    stages, final = (StageFormat(StageKind.TWO_LEGS),), StageFormat(StageKind.SHOOTOUT)
    save_competition(league, CompetitionFormat("Masters", Entrants(everyone=True), stages, final, gap=1))
    issues, told = [], []
    for round_id in (1, 2, 3):
        play_round(league)
        issues.append({key: x.written for key, x in report_texts(RoundFacts(league, round_id)).items()})
        last = [fixture for fixture in round_fixtures(league, round_id) if fixture.competition][-1]
        told.append({s.claim.occasion for s in issues[-1][match_key(last.id)].sentences})

    assert told[0] & {"first_leg_lead", "first_leg_level"}
    assert "competition_finalist" in told[1]
    assert "competition_won" in told[2]
    assert [issue[PREVIEW].text.startswith("Masters: ") for issue in issues] == [False, True, False]
    summary = next(block for block in section_of(league, 3, "Masters") if isinstance(block, d.Article))
    assert summary.headline == "Masters in brief"
    assert last.club(last.goes_through).name in summary.text
    assert "Masters" in issues[2][LEAD].text


def test_a_final_whose_clubs_are_not_known_is_open_and_needs_no_draw(make_league):
    league = make_league(4, cup=False, matchdays_per_round=1)
    stages, final = (StageFormat(StageKind.TWO_LEGS),), StageFormat(StageKind.SHOOTOUT)
    save_competition(league, CompetitionFormat("Masters", Entrants(everyone=True), stages, final, gap=1))
    award_round(league, lower_id_wins)
    (bracket,) = (block for block in section_of(league, 1, "Masters") if isinstance(block, d.Bracket))
    assert [tie.note for tie in bracket.stages[-1].ties] == ["still open"]
