"""The base class and helpers of all tables. Table classes validate nothing; the actions do that."""

from typing import Any

from sqlmodel import Field, SQLModel

# SQLite cannot alter a constraint that has no name, and later migrations will want to.
SQLModel.metadata.naming_convention = {
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "pk": "pk_%(table_name)s",
}

# Undo leaves these tables alone. They have no foreign key to any other table, because undo may remove the row that
# the key would refer to.
OUTSIDE_UNDO = frozenset({
    "desk_memory", "edition", "evaluation", "fetched_mail", "journal", "mail_log", "mailbox_cursor", "picture",
    "sent_text", "tick", "undo_row", "undo_step", "written_letter",
})  # fmt: skip


class BaseTable(SQLModel):
    """Gives every table the column `id`, by which the undo log finds a row."""

    # Few tables are ever validated or dumped, so pydantic prepares for that only when it happens.
    model_config = SQLModel.model_config | {"defer_build": True}

    id: int = Field(default=None, primary_key=True)


def foreign_key_to(table: str, *, cascade: bool = False, index: bool = True, optional: bool = False) -> Any:
    """Declare a foreign key. With `cascade`, the row is deleted together with the row that it refers to."""
    options: dict[str, Any] = {"default": None} if optional else {}
    if cascade:
        options["ondelete"] = "CASCADE"
    return Field(foreign_key=f"{table}.id", index=index, **options)
