from dataclasses import replace

from engine.competitions.format import CompetitionFormat, Entrants, StageFormat, StageKind
from model.clubs.clubs import amateur_parents
from model.competitions.definitions import save_competition
from model.competitions.fixtures import round_fixtures
from model.matches.records import played_matches
from model.rounds.close import play_round
from reports import document as d
from reports.documents.club_sheet import club_sheet
from reports.documents.round_report.report import round_report
from reports.documents.round_report.team_of_the_round import team_of_the_round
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
