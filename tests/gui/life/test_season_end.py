from model.calendar import open_round
from model.clubs import clubs
from model.competitions.fixtures import round_fixtures
from model.competitions.rulings import award_result
from model.competitions.standings import open_ties
from model.rounds import close_round
from tests.gui.life.test_office import fill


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
    assert open_ties(league)[0].settled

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
    assert sum(row[0].endswith(("joins", "leaves")) for row in screen.clubs.clubs.texts()) == 2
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
