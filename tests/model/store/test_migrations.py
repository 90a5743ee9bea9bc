import shutil
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from model.clubs.clubs import edit_club
from model.errors import Damaged
from model.league.backup import backups_of
from model.store import schema
from model.store.connections import connect, writing_engine
from model.store.league_file import League
from model.tables import whole_schema
from tests.model.league.test_backup import damage
from tests.rows import all_rows, run_sql

NEXT = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", {last!r}

def upgrade():
    with op.batch_alter_table("club", recreate="always") as club:
        club.create_index("ix_club_name", ["name"])
    {then}
"""


@pytest.fixture
def next_version(tmp_path, monkeypatch):
    """Pretend that a later version has one more migration, which rebuilds a table that others cascade from."""

    def install(then="pass"):
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        (folder / "versions" / "next.py").write_text(NEXT.format(last=schema.REVISIONS[-1], then=then))
        monkeypatch.setattr(schema, "MIGRATIONS", folder)
        monkeypatch.setattr(schema, "REVISIONS", (*schema.REVISIONS, "next"))

    return install


def test_the_migrations_lead_to_the_tables_that_a_new_file_gets(tmp_path):
    with closing(connect(tmp_path / "migrated", create=True)) as connection:
        schema.migrate(connection)
        with writing_engine(connection).begin() as transaction:
            assert compare_metadata(MigrationContext.configure(transaction), whole_schema()) == []


def test_the_list_of_revisions_is_that_of_the_migrations():
    found = [script.revision for script in ScriptDirectory(str(schema.MIGRATIONS)).walk_revisions()]
    assert tuple(reversed(found)) == schema.REVISIONS


def test_a_migration_starts_with_a_backup_keeps_every_row_and_empties_undo(league, next_version):
    edit_club(league, 1, name="Renamed")
    league.close()
    before = all_rows(league.path)
    next_version()
    with League.open(league.path) as upgraded:
        assert upgraded.undo_name() is None
    assert all_rows(league.path) == before
    assert run_sql(league.path, "SELECT * FROM alembic_version") == [("next",)]
    assert [backup.occasion for backup in backups_of(league.path)] == ["upgrade"]


def test_a_failed_migration_leaves_nothing_behind(league, next_version):
    league.close()
    before = run_sql(league.path, "SELECT * FROM sqlite_master"), all_rows(league.path)
    next_version("1 / 0")
    with pytest.raises(ZeroDivisionError):
        League.open(league.path)
    assert (run_sql(league.path, "SELECT * FROM sqlite_master"), all_rows(league.path)) == before


def test_a_damaged_file_is_never_migrated(league, next_version):
    league.close()
    damage(league.path)
    before = league.path.read_bytes()
    next_version()
    with pytest.raises(Damaged):
        League.open(league.path, verify=False)
    assert league.path.read_bytes() == before
