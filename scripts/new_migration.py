"""Drafts the migration that takes the last format to the present tables. Read it before you commit it.

    python scripts/new_migration.py "Add the stadium"

Then add its number to REVISIONS in model/store/schema.py.
"""

import sys
from pathlib import Path
from typing import Any, Literal

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from alembic.autogenerate import produce_migrations, render_python_code
from alembic.migration import MigrationContext
from alembic.operations import ops
from sqlalchemy import ColumnDefault, DefaultClause
from sqlmodel import AutoString

from model.store.connections import connect, writing_engine
from model.store.schema import MIGRATIONS, migrate
from model.tables import whole_schema

TEMPLATE = '''"""{title}"""

import sqlalchemy as sa
from alembic import op

revision = "{number:04}"
down_revision = {before!r}


def upgrade() -> None:
    {steps}
'''


def _plain_strings(kind: str, item: Any, context: object) -> str | Literal[False]:
    """Write sqlmodel's string type as `sa.String()`, so that a migration does not depend on sqlmodel's own types."""
    return "sa.String()" if kind == "type" and isinstance(item, AutoString) else False


def _fill_old_rows(steps: ops.UpgradeOps) -> None:
    """Give each added column its field's default in SQL too, so that the rows of an older file get it."""
    for table in steps.ops:
        for step in table.ops if isinstance(table, ops.ModifyTableOps) else ():
            if isinstance(step, ops.AddColumnOp) and isinstance(step.column.default, ColumnDefault):
                value = step.column.default.arg
                step.column.server_default = DefaultClause(
                    str(int(value) if isinstance(value, bool) else value)
                )


def main(title: str) -> None:
    from tempfile import TemporaryDirectory

    number = len(list((MIGRATIONS / "versions").glob("*.py"))) + 1
    with TemporaryDirectory() as folder:
        connection = connect(Path(folder) / "draft", create=True)
        if number > 1:
            migrate(connection)
        with writing_engine(connection).begin() as transaction:
            steps = produce_migrations(MigrationContext.configure(transaction), whole_schema()).upgrade_ops
        connection.close()
    if steps is None or steps.is_empty():
        sys.exit("The tables are as the last migration leaves them.")
    _fill_old_rows(steps)
    code = render_python_code(steps, render_as_batch=True, render_item=_plain_strings)
    code = "\n".join(line for line in code.splitlines() if "# ###" not in line).strip()
    path = MIGRATIONS / "versions" / f"v{number:04}_{'_'.join(title.lower().split())}.py"
    before = f"{number - 1:04}" if number > 1 else None
    path.write_text(
        TEMPLATE.format(title=f"{title}.", number=number, before=before, steps=code), encoding="utf-8"
    )
    print(path)


if __name__ == "__main__":
    main(" ".join(sys.argv[1:]) or "Change tables")
