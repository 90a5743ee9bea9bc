"""Notes whether a command has stored a change, and keeps Ctrl+C from interrupting the storing.

The command line installs the signal's handler and makes the exit code from this. The window does neither.
"""

from collections.abc import Iterator
from contextlib import contextmanager


class StoppedByUser(KeyboardInterrupt):
    """Python would end the process by the signal if a plain KeyboardInterrupt had passed through an `exec`."""


class CommandState:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.has_committed = False
        self.stop_is_wanted = False
        self.was_stopped = False
        self.holds = 0
        # A command that keeps its work part by part sets this to a sentence on how to do the rest. Any other
        # command has done its work with its one commit, and is not stopped after it.
        self.how_to_resume = ""

    @property
    def is_done(self) -> bool:
        return self.has_committed and not self.how_to_resume

    def stop_if_wanted(self) -> None:
        if self.stop_is_wanted and not self.holds and not self.is_done:
            self.was_stopped = True
            raise StoppedByUser


running_command = CommandState()


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl+C takes effect before or after the block."""
    running_command.stop_if_wanted()  # Python drops an exception that is raised in a finalizer.
    running_command.holds += 1
    try:
        yield
    finally:
        running_command.holds -= 1
    running_command.stop_if_wanted()


@contextmanager
def committing() -> Iterator[None]:
    """The block changes the user's file, either completely or, if it raises, not at all."""
    with uninterrupted():
        yield
        running_command.has_committed = True
