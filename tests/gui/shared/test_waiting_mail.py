from gui.shared.waiting_mail import confirm_despite_waiting_mail
from model.competitions.fixtures import round_fixtures
from model.league.calendar import open_round
from model.matches.evaluate import evaluate_round
from model.rounds.checklist import RoundStep
from tests.model.inbox.posting import Manager


def test_the_gm_is_told_of_an_open_message_before_he_evaluates_or_closes(gui, league):
    tom, asked = Manager(league), []
    tom.send("Message: See what I told you on the phone")
    screen = gui.open(league, "round")

    def expect_question():
        gui.dialogs.expect(lambda dialog: asked.append(dialog.text.text()))

    expect_question()
    screen.go_to_step(RoundStep.EVALUATE)
    fixtures = round_fixtures(league, open_round(league).id)
    for fixture in fixtures[:2]:
        if plays := tom.club.id in (fixture.home.id, fixture.away.id):
            expect_question()
        assert confirm_despite_waiting_mail(gui.context, fixture.id) != plays
    evaluate_round(league)
    screen = gui.go("closing")
    gui.settle()
    expect_question()
    screen.close_button.click()
    gui.settle()
    assert [f"are not ticked off yet, from: {tom.club.name}." in text for text in asked] == [True] * 3
    assert open_round(league).number == 1
