"""Takes the pictures of the README and the guide from the sample league.

python scripts/screenshots.py
"""

import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from PIL import Image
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
from model.inbox.mail_files import Mail
from model.league.calendar import require_open_round
from model.matches.evaluate import evaluate_round
from model.sample import write_sample
from model.store.league_file import League

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"


def take_screenshot(window: MainWindow, place: str, *arguments: int) -> None:
    window.context.go(place, *arguments)
    busy_at = time.monotonic()
    while time.monotonic() - busy_at < 1.5:  # A PDF's pages are drawn only after the window has become idle.
        if not window.context.idle:
            busy_at = time.monotonic()
        QApplication.processEvents()
        time.sleep(0.02)
    path = FOLDER / f"{place}.png"
    window.grab().save(str(path))
    Image.open(path).convert("RGB").quantize(256, dither=Image.Dither.NONE).save(path, optimize=True)


def order_with_typo(league: League, club_id: int, slot: str) -> Mail:
    """Return a mail with an order in which one name is misspelt."""
    rows = {
        row: [p.name.split()[-1] for p in squad(league, club_id) if p.rows[0] == row and p.available]
        for row in "TAVMS"
    }
    rows["M"][0] = rows["M"][0][:-2] + rows["M"][0][-1]
    lines = [f"{row.lower()}: {', '.join(names[: 1 if row in 'TA' else 3])}" for row, names in rows.items()]
    text = "\n".join(
        ["Hi,", "", "I have changed my mind:", "", slot, *lines, "hardness 2 on V", "", "Cheers"]
    )
    manager = club(league, club_id).manager
    return Mail(
        "mail", f"Club: {club(league, club_id).name}\n{text}", manager.email, manager.name, "My order"
    )


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        write_sample(Path(folder) / "sample.league", seasons=2, rounds=7, language="en", seed=1)
        league = League.open(Path(folder) / "sample.league")
        settings = QSettings(f"{folder}/window.ini", QSettings.Format.IniFormat)
        for key, value in (("language", "en"), ("theme", "light")):
            settings.setValue(key, value)
        window = MainWindow(settings)
        window.show()
        window.context.set_league(league)
        first = round_fixtures(league, require_open_round(league).id)[0]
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
    main()
