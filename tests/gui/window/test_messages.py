from PySide6.QtCore import QPoint, QRect

from gui.widgets.buttons import button
from gui.widgets.layout import boxed, column


def test_a_toast_moves_clear_of_a_button_that_appears_beneath_it(gui):
    toast, answer = gui.window.toast, button("Answer", lambda: None)
    gui.context.toast("Nine orders were read.")
    first = toast.geometry()
    gui.show(boxed(column(None, answer)))
    taken = QRect(answer.mapTo(toast.parentWidget(), QPoint()), answer.size())
    assert first.intersects(taken)
    gui.qtbot.waitUntil(lambda: not toast.geometry().intersects(taken))
    assert toast.isVisible()
