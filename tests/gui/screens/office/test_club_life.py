from engine.club.staff import StaffRole
from engine.players import Row
from gui.shared.lineup_editor.pitch import Pitch
from model.clubs.clubs import club, edit_club
from model.inbox.actions import receive
from model.inbox.mail_message import Mail
from model.office.club_life import RequestState
from model.orders.store import stored_order
from tests.gui.screens.office.test_screen import fill
from tests.model.closing.steps import matches, order


def test_an_order_of_club_life_is_vetoed_and_allowed_again(gui, league):
    order(league, 1, hire=(StaffRole.TRAINER,))
    tab = gui.open(league, "office", "club-life").club_life
    assert [(each.text, each.state) for each in tab.requests.rows] == [
        ("Hire: trainer", RequestState.ORDERED)
    ]
    gui.dialogs.expect(fill(Note="Not this season"))
    tab.veto_button.click()
    gui.settle()
    assert (tab.requests.rows[0].state, tab.veto_button.isEnabled()) == (RequestState.VETOED, False)
    tab.lift_button.click()
    gui.settle()
    assert tab.requests.rows[0].state == RequestState.ORDERED


def test_the_editor_offers_motivation_in_the_field_rows_of_a_club_with_a_trainer(gui, league):
    edit_club(league, 1, trainer=True)
    fixture = matches(league, 1)[0]
    pitch = gui.open(league, "lineups", 1, fixture.id).findChild(Pitch)
    assert [row for row, box in pitch.motivation.items() if not box.isHidden()] == [Row.V, Row.M, Row.S]
    pitch.motivation[Row.M].setValue(2)
    gui.settle()
    assert stored_order(league, 1, 1).lineups[fixture.slot].motivation == {Row.M: 2}


def test_an_order_of_club_life_is_listed_with_its_condition(gui, league):
    receive(league, [Mail("mail", f"Club: {club(league, 1).name}\nHire: trainer if Matchday 1 won")])
    tab = gui.open(league, "office", "club-life").club_life
    assert [each.text for each in tab.requests.rows] == ["Hire: trainer if Matchday 1 won"]
