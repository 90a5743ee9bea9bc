"""Writes a league and a replay in today's formats into tests/formats, for every later version to open.

    python scripts/freeze_format.py

The league has a row in every table. Beside each file goes what this version reads from it. Files that exist are kept.
"""

import gzip
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from datetime import date

from PIL import Image

from cli.main import main as run_command
from engine.match.setup import MatchKind
from model import tables as t
from model.bkick.replay_file import read_replay
from model.bkick.replay_format import VERSION as REPLAY_VERSION
from model.clubs.books import Account, balances
from model.clubs.clubs import clubs
from model.clubs.crests import founding_crest, set_crest, set_logo
from model.clubs.pictures import LOGO_PIXELS, read_picture
from model.clubs.squads import edit_player, squad, squads
from model.competitions.charity import add_charity_match
from model.competitions.fixtures import round_fixtures, season_fixtures
from model.competitions.kept_rolls import keep_rolls
from model.desk.actions import enter_roll
from model.founding.import_tables import import_tables
from model.inbox.actions import accept_choice, receive
from model.inbox.known_texts import keep_sent_text
from model.inbox.mail_message import Mail
from model.inbox.unrelated import sort_and_receive
from model.league.calendar import require_open_round, season_numbers
from model.league.journal import journal
from model.league.settings import current_rules, set_rules
from model.mail_log.archive import editions
from model.mail_log.cursor import MailboxPosition, save_position
from model.mail_log.fetched import FetchedKind, IncomingMail, store_fetched
from model.mail_log.notes import set_letter_note
from model.mail_log.settings import MailSettings, set_mail_settings
from model.mail_log.take_in import take_in
from model.mail_log.written import OwnLetter, store_letter
from model.matches.awards import award_result
from model.matches.evaluate import evaluate_match
from model.matches.records import match_rolls, played_matches
from model.office.entry_grid import CellEntry, enter_cells
from model.orders.parser.notes import FaultAnswer
from model.orders.store import stored_orders
from model.report_data.edited_texts import set_text
from model.report_data.press import decide_press
from model.report_data.story_phrases import set_phrases
from model.rounds.close import play_round, reopen_match
from model.sample.league import write_sample
from model.spreadsheets.cells import text_grid
from model.spreadsheets.header import find_table
from model.store.league_file import League
from model.store.schema import REVISIONS
from reports.mail.dispatch import mark_delivered
from reports.mail.editions import archived_mailing, report_mailing

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "formats"


def row_counts(path: Path) -> dict[str, int]:
    """Count the rows of each table except the undo log, which a migration empties."""
    with closing(sqlite3.connect(path)) as connection:
        tables = connection.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'undo%'"
        )
        return {
            name: connection.execute(f'SELECT count(*) FROM "{name}"').fetchone()[0]
            for (name,) in tables.fetchall()
        }


def league_facts(league: League) -> dict[str, Any]:
    fixtures = [fixture for season in season_numbers(league) for fixture in season_fixtures(league, season)]
    orders = stored_orders(league, require_open_round(league).id)
    return {
        "rows": row_counts(league.path),
        "rules": current_rules(league).model_dump(mode="json"),
        "players": [
            f"{club} {p.name} {p.data} {p.banned} {p.injured} {p.hoeness}"
            for club, own in squads(league).items()
            for p in own
        ],
        "balances": [sorted(map(list, balances(league, account).items())) for account in Account],
        "results": [f"{f.pairing} {f.result.text if f.result else ''}" for f in fixtures],
        "matches": [
            f"{sum(roll.value for roll in match_rolls(league, played.fixture.id))} "
            + " ".join(f"{event.clock}/{event.outcome}/{event.player}" for event in played.match.events)
            for played in played_matches(league, [fixture.id for fixture in fixtures])
        ],
        "line-ups": [
            f"{club} {slot} {[player for _row, player in lineup.players]}"
            for club, order in orders.items()
            for slot, lineup in order.lineups.items()
        ],
        "journal": len(journal(league)),
        "letters": [len(archived_mailing(league, line).letters) for line in editions(league)],
    }


def replay_facts(path: Path) -> dict[str, Any]:
    replay = read_replay(path)
    events = [
        f"{step} {event.kind} {event.side}"
        for step, frame in enumerate(replay.frames)
        for event in frame.events
    ]
    return {"score": list(replay.score), "frames": len(replay.frames), "events": events}


def _fill_every_table(league: League) -> None:
    now, (club, other, *_others) = require_open_round(league), clubs(league)
    keeper = squad(league, club.id)[0]
    text = f"Club: {club.name}\nTrain: Katze\nPress: Żółć & <Söhne>"
    receive(league, [Mail("pasted", f"Club: {other.name}\nMessage: Ich ziehe um.")])
    keep_sent_text(league, club.id, "Verein:")
    accept_choice(
        league,
        receive(league, [Mail("pasted", text)])[0].message_id,
        FaultAnswer("", nickname=("Katze", keeper.id)),
    )
    decide_press(league, now.id, club.id, True)
    set_text(league, now.id, "editorial", "Anpfiff", "Willkommen zur zweiten Saison.")
    set_crest(league, club.id, founding_crest(league, other.id))
    Image.new("RGB", (8, 8), "red").save(logo := league.path.with_name("logo.png"))
    set_logo(league, read_picture(logo, LOGO_PIXELS))
    set_phrases(league, "sitter", ["{{ player }} vergab."])
    add_charity_match(league, club.id, other.id)
    first, second, *_rest = (
        fixture.id for fixture in round_fixtures(league, now.id) if fixture.kind == MatchKind.LEAGUE
    )
    enter_roll(league, first, 1)
    with league.step("Reopen round") as db:
        keep_rolls(db, db.get_one(t.Fixture, first))
    evaluate_match(league, first)
    play_round(league)
    reopen_match(league, second, "a correction")
    play_round(league)
    award_result(league, first, 0, 5, "a protest")
    edit_player(league, keeper.id, {"hoeness": True}, "from the old books")
    set_mail_settings(league, MailSettings("Spielleiter", "gm@example.org"))
    mark_delivered(league, report_mailing(league, now.id))
    set_letter_note(league, now.id, club.id, "Gut gespielt!")
    store_letter(league, OwnLetter("Rundbrief", "Frohe Feiertage!", [club.id, other.id]))
    order = Mail("fetched", f"Club: {other.name}\nPress: Wir kommen wieder.", other.manager.email)
    store_fetched(league, IncomingMail("key", FetchedKind.ORDER, order.address, "Zug", mails=[order]))
    save_position(league, MailboxPosition("basis", 1, None), date(2026, 1, 1))
    take_in(league)
    set_rules(league, current_rules(league).model_copy(update={"cards": "entered", "money": "entered"}))
    slot = round_fixtures(league, require_open_round(league).id, club.id)[0].slot
    enter_cells(league, [CellEntry(club.id, None, "cash", "250"), CellEntry(club.id, keeper.id, slot, "Y23")])
    names = ", ".join(player.name for player in squad(league, club.id)[1:11])
    receive(league, [Mail("pasted", f"Club: {club.name}\n{slot}\nT: {keeper.name}\nM: {names}")])
    sort_and_receive(league, [Mail("box", "Your parcel is here.", "shop@example.net")])
    past = ("club,seasons,points\nAlter SV,3,40", f"club,name,season_goals\n{club.name},{keeper.name},9")
    import_tables(league, [find_table(text_grid(text, "books.csv")) for text in past])


def write_facts(path: Path, facts: dict[str, Any]) -> None:
    path.write_text(json.dumps(facts, ensure_ascii=False, indent=1) + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    packed = FOLDER / f"league-{REVISIONS[-1]}.league.gz"
    if not packed.exists():
        with TemporaryDirectory() as folder:
            path = Path(folder) / "frozen.league"
            write_sample(path, seasons=1, rounds=0, seed=1, sizes=(4, 4))
            with League.open(path) as league:
                _fill_every_table(league)
                facts = league_facts(league)
            if empty := [table for table, rows in facts["rows"].items() if not rows]:
                sys.exit(f"Extend _fill_every_table, so that it leaves a row in: {', '.join(empty)}")
            write_facts(FOLDER / f"league-{REVISIONS[-1]}.json", facts)
            packed.write_bytes(gzip.compress(path.read_bytes(), mtime=0))
    replay = FOLDER / f"replay-{REPLAY_VERSION}.bkick"
    if not replay.exists():
        run_command(["bkick", str(replay), "--seed", "1", "--set", "steps=600"])
        write_facts(replay.with_suffix(".json"), replay_facts(replay))


if __name__ == "__main__":
    main()
