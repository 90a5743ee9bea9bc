"""The formations and preferences in which the built-in teams differ."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TeamStyle:
    """Places and distances are for a pitch of 100 × 60, and are scaled to any other."""

    # The places of the six field players while the ball is on the centre spot, from back to front.
    defending: tuple[complex, ...]
    attacking: tuple[complex, ...]
    # How many players go for the ball when the opponents have it, and up to which x they do so.
    pressers: int
    presses_up_to: float
    # How far a defender leaves his place to mark an opponent.
    marking: float
    pass_length: float
    shooting_range: float
    # What is added to the worth of each kind of kick; a goal is worth 2.6.
    likes_passes: float
    likes_boards: float
    likes_dribbling: float
    # After so many steps on the ball without a shot, the side takes real risks.
    patience: int


STYLES = {
    "tiki-taka": TeamStyle(
        defending=(-22 - 9j, -22 + 9j, -6 - 16j, -9 + 0j, -6 + 16j, 12 + 0j),
        attacking=(-19 - 10j, -19 + 10j, 15 - 16j, 2 + 0j, 15 + 16j, 25 + 0j),
        pressers=1,
        presses_up_to=50,
        marking=9,
        pass_length=22,
        shooting_range=24,
        likes_passes=0.06,
        likes_boards=-0.03,
        likes_dribbling=-0.02,
        patience=55,
    ),
    "billiards": TeamStyle(
        defending=(-21 - 14j, -27 + 0j, -21 + 14j, -6 + 0j, 20 - 17j, 20 + 17j),
        attacking=(-10 - 19j, -23 + 0j, -10 + 19j, 12 + 0j, 28 - 16j, 28 + 16j),
        pressers=1,
        presses_up_to=15,
        marking=7,
        pass_length=42,
        shooting_range=26,
        likes_passes=0.0,
        likes_boards=0.13,
        likes_dribbling=-0.03,
        patience=40,
    ),
    "pressing": TeamStyle(
        defending=(-24 + 0j, -11 - 11j, -11 + 11j, 5 - 15j, 5 + 15j, 10 + 0j),
        attacking=(-20 + 0j, -6 - 11j, -6 + 11j, 16 - 19j, 16 + 19j, 20 + 0j),
        pressers=2,
        presses_up_to=50,
        marking=15,
        pass_length=26,
        shooting_range=25,
        likes_passes=0.0,
        likes_boards=0.0,
        likes_dribbling=0.05,
        patience=35,
    ),
}
