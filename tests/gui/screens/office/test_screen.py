from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QLineEdit

from gui.screens.office.grid_model import NAME_COLUMNS
from model.clubs.books import Account
from model.clubs.squads import player_view, squad
from model.ledger.accounts import book
from model.orders.store import stored_order
from tests.gui.cells import cell_texts
from tests.model.closing.steps import cash


def fill(*, refused=None, **fields):
    """Return an answer to a dialog, which sets the fields with these names and presses the button."""

    def answer(dialog):
        for name, value in fields.items():
            (field,) = (
                each
                for kind in (QLineEdit, QComboBox, QAbstractSpinBox)
                for each in dialog.findChildren(kind)
                if each.accessibleName() == name.replace("_", " ")
                and not isinstance(each.parent(), QAbstractSpinBox)
            )
            if isinstance(field, QComboBox):
                field.setCurrentIndex(field.findData(value))
            else:
                (field.setText if isinstance(field, QLineEdit) else field.setValue)(value)
        dialog.ok_button.click()
        if refused is not None:
            refused.append(dialog.notice.text())

    return answer


def test_training_and_talents_are_ordered_and_taken_back(gui, league):
    book(league, 1, Account.HALF_WP, 4, "Start")
    tab = gui.open(league, "office", "training").training
    tab.clubs.setCurrentIndex(tab.clubs.source.index([each.club.id for each in tab.clubs.rows].index(1), 0))
    keeper = tab.squad.current.player
    gui.qtbot.keyClick(tab.squad, Qt.Key.Key_T, Qt.KeyboardModifier.ControlModifier)
    assert stored_order(league, 1, 1).train == (keeper.id,)
    assert (cell_texts(tab.squad)[0][-1], tab.order_buttons["train"].text()) == ("+1 ordered", "Do not train")
    refused = []
    gui.dialogs.expect(fill(Name=keeper.name, refused=refused))
    tab.talent_button.click()
    assert "could not tell them apart" in refused[0]
    gui.dialogs.expect(fill(Name="<b>Jo</b>", Row="T"))
    tab.talent_button.click()
    assert tab.talents.text() == "Talents ordered: <b>Jo</b> (T)"
    tab.withdraw_button.click()
    assert stored_order(league, 1, 1).talents is None


def test_the_market_lists_takes_bids_and_transfers(gui, league):
    tab = gui.open(league, "office", "market").market

    def list_at_once(dialog):
        dialog.body.itemAt(1).widget().setChecked(True)
        fill(Name="Neu Zugang", Rows="ms", Lowest_bid=50)(dialog)

    gui.dialogs.expect(list_at_once)
    tab.new_button.click()
    gui.dialogs.expect(fill(Club=2, Amount=1200))
    tab.bid_button.click()
    assert cell_texts(tab.lots) == [["1", "Neu Zugang", "MS I 5", "GM", "50", "1"]]
    assert [(bid.id, bid.amount) for bid in tab.bids.rows] == [(2, 1200)]
    tab.unbid_button.click()
    assert tab.bids.rows == []
    player = squad(league, 1)[3]
    gui.dialogs.expect(fill(Seller=1, Player=player.id, Buyer=3, Price=100))
    tab.transfer_button.click()
    assert player_view(league, player.id).club_id == 3


def test_a_booking_shows_in_the_ledger_at_once(gui, league):
    tab = gui.open(league, "office", "ledger").accounts
    club = tab.clubs.current.club.id
    before = cash(league, club)
    gui.dialogs.expect(fill(Amount=-30, Note="Flares"))
    tab.ledger.book_button.click()
    assert cell_texts(tab.ledger.table)[0] == ["1", "Flares", "", "−30", f"{before - 30} kKj"]
    assert tab.clubs.current.cash == before - 30


def test_the_grid_takes_typing_and_pasting_and_reads_its_own_copy(gui, make_league):
    league = make_league(4, injuries="entered", money="entered")
    tab = gui.open(league, "office", "grid").grid
    view, model = tab.view, tab.source

    def injuries():
        return [model.index(row, NAME_COLUMNS).data() for row in (1, 2, 3)]

    view.setFocus()
    view.setCurrentIndex(model.index(1, NAME_COLUMNS))
    gui.qtbot.keyClick(view, Qt.Key.Key_3)
    gui.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    gui.qtbot.waitUntil(lambda: injuries() == ["3", "", ""])
    assert view.currentIndex() == model.index(2, NAME_COLUMNS)
    for text in ("1\nx\n", "1\n2\n"):
        QGuiApplication.clipboard().setText(text)
        gui.qtbot.keyClick(view, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert (injuries(), len(gui.refusals)) == (["3", "1", "2"], 1)
    tab.copy_button.click()
    view.selectAll()
    gui.qtbot.keyClick(view, Qt.Key.Key_Delete)
    assert injuries() == ["", "", ""]
    tab.paste_button.click()
    assert injuries() == ["3", "1", "2"]
