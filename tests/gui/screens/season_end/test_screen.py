from dataclasses import replace

from model.clubs.clubs import clubs
from model.clubs.squads import squad
from model.competitions.fixtures import round_fixtures
from model.competitions.standings import deciding_shared_ranks
from model.league.calendar import open_round
from model.league.journal import journal
from model.matches.awards import award_result
from model.rounds.close import close_round
from model.rounds.next_season import proposed_plan
from model.rounds.season_end import end_season
from tests.gui.cells import cell_texts
from tests.gui.screens.office.test_screen import fill
from tests.model.closing.steps import play_out


def test_a_running_season_offers_no_end(gui, league):
    screen = gui.open(league, "season-end")
    assert screen.empty.isVisible()
    assert not screen.next_button.isVisible()


def test_four_steps_lead_into_the_new_season(gui, make_league):
    league = make_league(2, cup=False)
    for fixture in round_fixtures(league, 1):
        award_result(league, fixture.id, 0, 0, "Snow")
    close_round(league)
    screen = gui.open(league, "season-end")
    (settle,) = screen.titles.findChildren(type(screen.next_button))
    gui.dialogs.expect()
    settle.click()
    assert deciding_shared_ranks(league)[0].settled

    screen.next_button.click()
    gui.dialogs.expect(fill(Next_season=-1))
    screen.clubs.edit_button.click()
    for _step in range(2):
        screen.next_button.click()
    gui.settle()
    assert "needs at least two clubs" in screen.new_season.notice.text()
    assert not screen.next_button.isEnabled()

    screen.steps.setCurrentWidget(screen.clubs)
    gui.dialogs.expect(fill(Name="SV Neuling", Manager="Eva Neu"))
    screen.clubs.join_button.click()
    assert sum(row[0].endswith(("joins", "leaves")) for row in cell_texts(screen.clubs.clubs)) == 2
    screen.next_button.click()
    assert len({each.club_id for each in screen.ageing.table.rows}) == 1
    screen.next_button.click()
    gui.settle()
    assert open_round(league) is None
    screen.next_button.click()
    gui.settle()
    assert open_round(league).season == 2
    assert ("SV Neuling", "Eva Neu") in [(club.name, club.manager.name) for club in clubs(league)]
    assert (len(clubs(league)), gui.refusals) == (2, [])


def test_a_former_club_returns_with_its_history_and_a_new_squad(gui, make_league):
    league = make_league(3, cup=False)
    play_out(league)
    plan = proposed_plan(league)
    gone = plan.clubs[0]
    end_season(league, plan.with_club(0, replace(gone, division=None)))
    play_out(league)
    screen = gui.open(league, "season-end")
    screen.next_button.click()
    gui.dialogs.expect(fill(Club=gone.club_id))
    screen.clubs.return_button.click()
    assert not screen.clubs.return_button.isVisible()
    assert any(row[0].endswith("returns") for row in cell_texts(screen.clubs.clubs))
    for _step in range(3):
        screen.next_button.click()
        gui.settle()
    assert (open_round(league).season, len(squad(league, gone.club_id))) == (3, 11)
    assert (len(clubs(league, include_former=True)), gui.refusals) == (3, [])


def test_overruling_the_results_takes_a_note(gui, make_league):
    league = make_league(3, 3, cup=False, relegated_directly=1, relegation_ties=0)
    play_out(league)
    screen = gui.open(league, "season-end")
    screen.next_button.click()
    gui.dialogs.expect(fill(Next_season=1))
    screen.clubs.edit_button.click()
    gui.dialogs.expect(fill(Note="No licence"))
    for _step in range(3):
        screen.next_button.click()
        gui.settle()
    assert (open_round(league).season, [line.note for line in journal(league)]) == (2, ["No licence"])
