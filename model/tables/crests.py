"""The tables of the crests and pictures that the GM has chosen."""

from sqlalchemy import UniqueConstraint
from sqlmodel import Field

from model.tables.base import BaseTable, foreign_key_to


class StoredPicture(BaseTable, table=True):
    """A crest or logo. It is never deleted, because reports in the archive refer to it by its digest."""

    __tablename__ = "picture"
    digest: str = Field(unique=True)
    content: bytes  # This is a PNG file.


class ChosenCrest(BaseTable, table=True):
    """A club without a row has the crest that follows from the name it was founded with."""

    __tablename__ = "crest"
    __table_args__ = (UniqueConstraint("club_id"),)
    club_id: int = foreign_key_to("club", cascade=True, index=False)
    main: str
    second: str
    shape: str
    pattern: str
    emblem: str
    picture: str = ""  # This is a picture's digest.
