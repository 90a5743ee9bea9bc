"""The exceptions with which the model refuses or stops an action."""


class Refusal(Exception):
    """Something cannot be done, and nothing has changed. Each reason is a translated sentence for the GM."""

    def __init__(self, *reasons: str) -> None:
        super().__init__("\n".join(reasons))
        self.reasons = reasons


class Damaged(Refusal):
    """The league file is damaged, and the GM should restore a backup."""


class NotALeague(Refusal):
    """The file is not a league file, or it is too damaged to be recognised as one."""


class ChangedOutside(Refusal):
    """Another program has changed the open league file, which must be opened again."""


class OnlyABackup(Refusal):
    """The file is a backup that must stay as it is. A league can be restored from it."""


class Cancelled(Exception):
    """Raised by a progress callback to stop long work; the transaction is rolled back."""
