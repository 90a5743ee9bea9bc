"""Keeps the results of queries for as long as the file cannot change."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from sqlmodel import Session

P = ParamSpec("P")
R = TypeVar("R")
RESULTS = "cached results"  # A session that has this key in its `info` keeps results there.


def once_per_read(function: Callable[Concatenate[Session, P], R]) -> Callable[Concatenate[Session, P], R]:
    """Cache a function's results for the length of one `League.read`, during which the file cannot change.

    Inside an action nothing is cached, except in a block marked `only_reading`.
    """

    @wraps(function)
    def run(db: Session, /, *args: P.args, **kwargs: P.kwargs) -> R:
        results: dict[object, R] = db.info.get(RESULTS, {})
        key = (function, args, tuple(kwargs.items()))
        if key not in results:
            results[key] = function(db, *args, **kwargs)
        return results[key]

    return run


@contextmanager
def only_reading(db: Session) -> Iterator[None]:
    """Promise that nothing is changed in the block."""
    if RESULTS in db.info:
        yield
        return
    db.info[RESULTS] = {}
    try:
        yield
    finally:
        del db.info[RESULTS]
