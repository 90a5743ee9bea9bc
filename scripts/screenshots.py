"""Takes the pictures of the README and the guide from the sample league.

python scripts/screenshots.py [en|de]
"""

import os
import shutil
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from PIL import Image
from playwright.sync_api import sync_playwright
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from gui.window.main_window import MainWindow
from model.clubs.clubs import club
from model.clubs.squads import squad
from model.competitions.fixtures import round_fixtures
from model.desk.actions import move_on_desk
from model.desk.position import DeskMove
from model.history.lists import Ranking, player_totals
from model.inbox.actions import receive
from model.inbox.mail_message import Mail
from model.league.calendar import require_open_round
from model.matches.evaluate import evaluate_round
from model.orders.slots import slot_title
from model.sample.league import write_sample
from model.store.league_file import League
from reports.order_page.page import club_page, pages_data
from resources.i18n import current_language

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
FOLDERS = {"en": PICTURES, "de": PICTURES / "de"}
# The subject and the text of the mail that the picture of the inbox shows.
MAILS = {
    "en": ("My order", "Club: {club}\nHi,\n\nhere is my order:\n\n{lineup}\nhardness 2 on V\n\nCheers"),
    "de": (
        "Mein Zug",
        "Verein: {club}\nHallo,\n\nhier ist mein Zug:\n\n{lineup}\nHärte 2 auf V\n\nGruß",
    ),
}


def take_screenshot(window: MainWindow, place: str, *arguments: int) -> None:
    window.context.go(place, *arguments)
    busy_at = time.monotonic()
    while time.monotonic() - busy_at < 1.5:  # A PDF's pages are drawn only after the window has become idle.
        if not window.context.idle:
            busy_at = time.monotonic()
        QApplication.processEvents()
        time.sleep(0.02)
    path = FOLDERS[current_language()] / f"{place}.png"
    window.grab().save(str(path))
    shrink(path)


def shrink(path: Path) -> None:
    Image.open(path).convert("RGB").quantize(256, dither=Image.Dither.NONE).save(path, optimize=True)


def take_order_page(league: League, club_id: int) -> None:
    path = FOLDERS[current_language()] / "order-page.png"
    file = league.path.with_suffix(".html")
    file.write_bytes(club_page(pages_data(league)[club_id]))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 860})
        page.goto(file.as_uri())
        page.click('[data-key="strongest"]')
        page.screenshot(path=path)
    shrink(path)


def order_with_typo(league: League, club_id: int, slot: str) -> Mail:
    """Return a mail with an order in which one name is misspelt."""
    rows = {
        row: [p.name.split()[-1] for p in squad(league, club_id) if p.rows[0] == row and p.available]
        for row in "TAVMS"
    }
    rows["M"][0] = rows["M"][0][:-2] + rows["M"][0][-1]
    lines = [f"{row.lower()}: {', '.join(names[: 1 if row in 'TA' else 3])}" for row, names in rows.items()]
    sender, (subject, text) = club(league, club_id), MAILS[current_language()]
    text = text.format(club=sender.name, lineup="\n".join([slot_title(slot), *lines]))
    return Mail("mail", text, sender.manager.email, sender.manager.name, subject)


def main(language: str = "en") -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    with TemporaryDirectory() as folder:
        write_sample(Path(folder) / "sample.league", seasons=2, rounds=7, language=language, seed=1)
        league = League.open(Path(folder) / "sample.league")
        settings = QSettings(f"{folder}/window.ini", QSettings.Format.IniFormat)
        for key, value in (("language", language), ("theme", "light")):
            settings.setValue(key, value)
        window = MainWindow(settings)
        window.show()
        window.context.set_league(league)
        QApplication.processEvents()  # Until the window is active, a screen cannot take the focus.
        first = round_fixtures(league, require_open_round(league).id)[0]
        take_order_page(league, first.home.id)
        take_screenshot(window, "lineups", first.home.id, first.id)
        receive(league, [order_with_typo(league, first.home.id, first.slot)])
        take_screenshot(window, "inbox")
        league.undo()
        for _chance in range(4):
            move_on_desk(league, first.id, DeskMove.CHANCE)
        take_screenshot(window, "desk", first.id)
        league.undo()
        evaluate_round(league)
        for place in ("round", "closing"):
            take_screenshot(window, place)
        take_screenshot(window, "reports", first.round_id - 1)
        take_screenshot(window, "player", player_totals(league, Ranking.GOALS, limit=1)[0].id)
        window.close()
    application.quit()


if __name__ == "__main__":
    main(*sys.argv[1:])
