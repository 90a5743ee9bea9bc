from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QDropEvent

from gui.shared.dialogs.set_aside import SetAsideDialog
from gui.window.virtual_files import CONTENTS, DESCRIPTORS
from model.inbox.unrelated import set_aside_mails, sort_and_receive
from tests.model.inbox.office_files import xlsx
from tests.model.inbox.posting import Manager
from tests.model.inbox.test_unrelated import NEWSLETTER


def drop_from_outlook(gui, files):
    data = QMimeData()
    names = (bytes(72) + name.encode("utf-16-le").ljust(520, b"\0") for name in files)
    data.setData(DESCRIPTORS, len(files).to_bytes(4, "little") + b"".join(names))
    for index, content in enumerate(files.values()):
        data.setData(f"{CONTENTS};index={index}" if index else CONTENTS, content)
    keys = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    gui.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *keys))
    gui.settle()
    gui.settle()


def test_files_from_outlook_are_read_and_a_workbook_on_the_inbox_is_an_order(gui, league):
    tom, ann = Manager(league), Manager(league, 1)
    gui.open(league, "inbox")
    files = {
        f"../{n}.xlsx": xlsx([[f"Club: {m.club.name}"], ["Bid: 1 100"]]) for n, m in enumerate((tom, ann))
    }
    drop_from_outlook(gui, files)
    assert (len(tom.order.bids), len(ann.order.bids)) == (1, 1)


def test_the_gm_reads_an_unrelated_mail_and_takes_it_in(gui, league):
    sort_and_receive(league, [NEWSLETTER])
    dialog = SetAsideDialog(gui.open(league, "inbox").context)
    assert dialog.mail_text.toPlainText() == NEWSLETTER.text
    dialog.take_button.click()
    assert (len(set_aside_mails(league)), dialog.take_button.isEnabled()) == (0, False)
