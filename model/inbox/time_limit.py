"""Stops a library that takes too long over a file.

A few kilobytes can keep a PDF reader busy for minutes, in more ways than could be checked beforehand.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from time import thread_time

_CALLS_BETWEEN_CHECKS = 100


class OutOfTime(BaseException):
    """This is no `Exception`, because the libraries catch those and carry on."""


class TimeLimit:
    """An allowance of CPU time, which several pieces of work share. Other programs cannot use it up."""

    def __init__(self, seconds: float) -> None:
        self._seconds_left = seconds

    @contextmanager
    def running(self) -> Iterator[None]:
        """Raises `OutOfTime` in the block once the time is used up. Import libraries before the block."""
        if self._seconds_left <= 0:
            raise OutOfTime
        end, calls, profiler = thread_time() + self._seconds_left, count(1), sys.getprofile()

        def check(frame: object, event: str, argument: object) -> None:
            # Python would ignore an error at the other events while it closes a generator.
            if event == "c_call" and not next(calls) % _CALLS_BETWEEN_CHECKS and thread_time() > end:
                raise OutOfTime

        sys.setprofile(check)
        try:
            yield
        finally:
            sys.setprofile(profiler if callable(profiler) else None)
            self._seconds_left = end - thread_time()
