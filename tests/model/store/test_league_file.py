import gzip
import inspect
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from model.clubs.clubs import club, edit_club
from model.errors import Cancelled, Refusal
from model.matches.evaluate import evaluate_round
from model.rounds.close import close_round, play_round
from model.store.league_file import League
from model.store.undo import STEPS_KEPT, undone_tables
from model.tables import whole_schema
from model.tables.base import OUTSIDE_UNDO, BaseTable
from tests.rows import all_rows, run_sql


def test_undo_and_redo_restore_every_row_of_a_played_round(league):
    before = all_rows(league.path)
    play_round(league)
    after = all_rows(league.path)
    assert league.undo() == "Play round"
    assert all_rows(league.path) == before != after
    league.redo()
    assert all_rows(league.path) == after


def test_undo_works_in_an_upgraded_file_whose_columns_are_in_another_order(tmp_path):
    path = tmp_path / "old.league"
    path.write_bytes(
        gzip.decompress((Path(__file__).parents[2] / "formats/league-0001.league.gz").read_bytes())
    )
    with League.open(path) as league:
        stored = [column[1] for column in run_sql(path, "PRAGMA table_info(player)")]
        assert stored != whole_schema().tables["player"].columns.keys()
        before = all_rows(path)
        play_round(league)
        league.undo()
    assert all_rows(path) == before


def test_undo_works_after_another_tool_has_added_tables_and_columns(league):
    before = club(league, 1)
    edit_club(league, 1, name="One")
    league.close()
    run_sql(league.path, """CREATE TABLE "it's mine" (id INTEGER PRIMARY KEY)""")
    run_sql(league.path, "ALTER TABLE club ADD COLUMN remark TEXT")
    run_sql(league.path, 'ALTER TABLE club ADD COLUMN "my ""own"" remark" TEXT')
    with League.open(league.path) as again:
        edit_club(again, 1, name="Two")
        again.undo()
        again.undo()
        assert club(again, 1) == before


def test_undo_survives_a_restart(league):
    name = club(league, 1).name
    edit_club(league, 1, name="O'Brien \"; DROP TABLE club")
    league.close()
    with League.open(league.path) as again:
        assert again.undo_name() == "Edit club"
        again.undo()
        assert club(again, 1).name == name


def test_a_new_action_clears_redo_unless_it_changes_nothing(league):
    edit_club(league, 1, name="One")
    league.undo()
    edit_club(league, 1)
    assert (league.undo_name(), league.redo_name()) == (None, "Edit club")
    edit_club(league, 1, name="Two")
    with pytest.raises(Refusal, match="nothing to redo"):
        league.redo()


def test_undo_keeps_a_hundred_steps(league):
    for number in range(STEPS_KEPT + 2):
        edit_club(league, 1, name=f"Club {number}")
    while league.undo_name():
        league.undo()
    assert club(league, 1).name == "Club 1"


def test_subscribers_are_told_once_however_many_actions_an_action_calls(league):
    signals = []
    league.subscribe(lambda: signals.append(1))
    play_round(league)
    assert signals == [1]


def test_cancelling_leaves_nothing_behind(league):
    def cancel(done, total):
        if done == 5:
            raise Cancelled

    before = all_rows(league.path)
    with pytest.raises(Cancelled):
        evaluate_round(league, cancel)
    assert all_rows(league.path) == before


def test_a_rehearsal_is_taken_back(league):
    evaluate_round(league)
    before = all_rows(league.path)
    with league.rehearse() as db:
        assert close_round(db).number == 1
    assert all_rows(league.path) == before


def test_two_threads_count_no_fixture_twice(league):
    played = []
    threads = [threading.Thread(target=lambda: played.append(evaluate_round(league))) for _n in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(played) == [0, 6]
    assert run_sql(league.path, "SELECT count(*) FROM match_record") == [(6,)]


def test_a_second_process_may_read_but_not_write(league):
    app = Path(__file__).parents[3] / "app.py"
    before = league.path.read_bytes()
    second = subprocess.run([sys.executable, app, "evaluate", league.path], capture_output=True, text=True)
    assert (second.returncode, league.path.read_bytes()) == (1, before)
    assert "open in another window" in second.stderr
    with League.open(league.path, read_only=True) as reader:
        assert club(reader, 1).name


@pytest.mark.parametrize("content", [b"", b"club,name\n" * 200])
def test_a_file_that_is_no_league_is_refused_untouched(tmp_path, content):
    path = tmp_path / "other.league"
    path.write_bytes(content)
    with pytest.raises(Refusal, match=r"other\.league is not a Hyper-United league file"):
        League.open(path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], content)


def test_a_file_from_a_newer_version_is_refused_untouched(league):
    league.close()
    run_sql(league.path, "UPDATE alembic_version SET version_num = '9999'")
    before = league.path.read_bytes()
    with pytest.raises(Refusal, match="newer version"):
        League.open(league.path)
    assert league.path.read_bytes() == before


def test_a_league_that_fails_to_be_founded_leaves_no_file(tmp_path):
    with pytest.raises(Refusal, match="no"), League.creating(tmp_path / "new.league"):
        raise Refusal("no")
    assert list(tmp_path.iterdir()) == []


def test_tables_outside_undo_refer_to_no_row_that_undo_may_remove():
    outside = [table for name, table in whole_schema().tables.items() if name not in undone_tables()]
    assert {table.name for table in outside} == OUTSIDE_UNDO
    assert not [
        key for table in outside for key in table.foreign_keys if key.column.table.name in undone_tables()
    ]


def test_a_module_of_tables_imports_the_tables_that_it_refers_to():
    """A command defines only the tables that it imports, and a row cannot be saved while such a table is missing."""
    whole_schema()
    module_of = {table.__tablename__: inspect.getmodule(table) for table in BaseTable.__subclasses__()}
    always = {"model.tables.books", "model.tables.core", "model.tables.matches"}
    for name, module in module_of.items():
        for key in whole_schema().tables[name].foreign_keys:
            needed = module_of[key.column.table.name].__name__
            assert needed in {*always, module.__name__} or f"import {needed}" in inspect.getsource(module), (
                key
            )


@pytest.mark.parametrize("change", ["DROP TABLE hand_roll", "ALTER TABLE player DROP COLUMN trained"])
@pytest.mark.parametrize("verify", [False, True])
def test_a_file_that_lacks_a_part_is_damaged(league, change, verify):
    league.close()
    run_sql(league.path, change)
    with pytest.raises(Refusal, match="is damaged"):
        League.open(league.path, read_only=True, verify=verify)
