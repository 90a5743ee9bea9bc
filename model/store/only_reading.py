"""Lets `once_per_read` cache in a part of an action."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlmodel import Session


@contextmanager
def only_reading(db: Session) -> Iterator[None]:
    """Promise that nothing is changed in the block."""
    if "cached results" in db.info:
        yield
        return
    db.info["cached results"] = {}
    try:
        yield
    finally:
        del db.info["cached results"]
