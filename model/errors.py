"""How the model says no."""


class Refusal(Exception):
    """Something cannot be done, and nothing has changed. Each reason is a translated sentence for the GM."""

    def __init__(self, *reasons: str) -> None:
        super().__init__("\n".join(reasons))
        self.reasons = reasons


class Damaged(Refusal):
    """The league file is broken, and a backup is the way out."""


class NotALeague(Refusal):
    """The file is something else, or so broken that it cannot be recognised."""


class Cancelled(Exception):
    """Raised by a progress callback to stop long work; the transaction is rolled back."""
