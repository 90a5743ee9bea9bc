"""What all tables share. Table classes validate nothing: the actions do."""

from typing import Any

from sqlmodel import Field, SQLModel

# SQLite cannot alter a constraint that has no name, and later migrations will want to.
SQLModel.metadata.naming_convention = {
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "pk": "pk_%(table_name)s",
}

# Table arguments for what undo must not take back. Such a table has no foreign key, since its rows outlive others.
OUTSIDE_UNDO = {"info": {"undo": False}}


class BaseTable(SQLModel):
    """The undo log finds every row by this id."""

    id: int = Field(default=None, primary_key=True)


def refers(table: str, *, cascade: bool = False, index: bool = True, optional: bool = False) -> Any:
    """A foreign key. With `cascade`, the row goes when the one it refers to goes."""
    options: dict[str, Any] = {"default": None} if optional else {}
    if cascade:
        options["ondelete"] = "CASCADE"
    return Field(foreign_key=f"{table}.id", index=index, **options)
