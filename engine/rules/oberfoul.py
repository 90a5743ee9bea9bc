"""Settings of the Oberfoul family: special players, the card matrix, limits, and the market."""

from typing import Annotated

from pydantic import Field, field_validator

from engine.rules.setting import Settings, setting

MOST_CAUTIONS = 9
MOST_MATRIX_COLUMNS = 21
_Percent = Annotated[int, Field(ge=0, le=100)]
# One column for each hardness from 0 up. It holds the percentages of 0, 1, 2… cautions.
CardMatrix = tuple[tuple[_Percent, ...], ...]
_USUAL_MATRIX = (
    (90, 10),
    (70, 30),
    (50, 40, 10),
    (30, 50, 20),
    (20, 40, 30, 10),
    (10, 30, 40, 20),
    (0, 20, 40, 30, 10),
    (0, 10, 30, 40, 20),
    (0, 0, 20, 40, 30, 10),
    (0, 0, 10, 20, 40, 20, 10),
    (0, 0, 0, 10, 40, 20, 20, 10),
)


class OberfoulMatchRules(Settings):
    cards_from_matrix: bool = setting(
        False,
        "O2",
        "O",
        "Cards come from a matrix",
        "One roll gives a side's number of cautions. Each draws a player, weighted by the card risk of his row "
        "(K1), and his second sends him off.",
    )
    card_matrix: CardMatrix = setting(
        _USUAL_MATRIX,
        "O2",
        "D",
        "The card matrix, in percent",
        "For each hardness from 0 up, the chances of 0, 1, 2 and more cautions. They add up to 100.",
    )
    talents_fielded: int = setting(
        0,
        "O4",
        "O",
        "Most talents in a line-up",
        "It counts all players of age nT. The last named are struck out. With 0 there is no limit.",
        0,
        15,
    )

    @field_validator("card_matrix")
    @classmethod
    def _whole_columns(cls, matrix: CardMatrix) -> CardMatrix:
        if not 0 < len(matrix) <= MOST_MATRIX_COLUMNS or any(
            len(each) > MOST_CAUTIONS + 1 for each in matrix
        ):
            raise MatrixFault(None)
        for hardness, column in enumerate(matrix):
            if sum(column) != 100:
                raise MatrixFault(hardness, sum(column))
        return tuple(column[: max(n for n, percent in enumerate(column, 1) if percent)] for column in matrix)


class MatrixFault(ValueError):
    """A column of the card matrix does not add up to 100. Without a `hardness`, the matrix has the wrong size."""

    def __init__(self, hardness: int | None, total: int = 0) -> None:
        super().__init__(hardness, total)
        self.hardness, self.total = hardness, total


class OberfoulClubRules(Settings):
    special_players: bool = setting(
        False,
        "O1",
        "O",
        "Special players",
        "The GM can give a player traits, such as a training cost or a ceiling of his own, and some rolled lots "
        "have them. A player who has traits keeps them if this is switched off.",
    )
    traits_end_at_ageing: bool = setting(
        False,
        "O1",
        "O",
        "Traits end at ageing",
        "A special player becomes an ordinary one when he next ages.",
    )
    price_tt: int = setting(
        120, "O1", "O", "Price of a level at age tT", "In kKj, for a sale out of the league.", 0, 100_000
    )
    rowless_price_percent: int = setting(
        90,
        "O1",
        "O",
        "Price of a player with no row, in percent",
        "An F is worth this share of a player with one row.",
        0,
        100,
    )
    yellow_bans: tuple[Annotated[int, Field(ge=1, le=99)], ...] = setting(
        (),
        "O2",
        "O",
        "Yellow cards that bring a ban",
        "With 4, 7, 10 there are no discipline points. Each of these yellow cards of a season bans for one match, "
        "with league and cup counted apart.",
    )
    sending_off_ban: int = setting(
        1,
        "O2",
        "D",
        "Ban for a sending-off, in matches",
        "It applies only where yellow cards are counted.",
        0,
        20,
    )
    last_trading_round: int = setting(
        0,
        "O4",
        "O",
        "Last trading round",
        "After it no club buys until the next season. With 0, trading never ends.",
        0,
        200,
    )
    basic_half_wp: bool = setting(
        False, "O4", "O", "Half a basic WP more", "With 1 basic WP a round (E3), a club then earns 1.5."
    )
    talents_owned: int = setting(
        0,
        "O4",
        "O",
        "Most talents in a squad",
        "A club with so many players of age nT or tT discovers and buys no more. With 0 there is no limit.",
        0,
        99,
    )
    sale_times: bool = setting(
        False,
        "O5",
        "O",
        "Sales before the matches and after the auction",
        "A manager may order these too. A plain sale is made after the matches and before the auction.",
    )
    gm_lots_first: bool = setting(
        False,
        "O5",
        "O",
        "The GM's lots come first",
        "Otherwise the lots are settled in the order of their numbers.",
    )
    blocking_bids: bool = setting(
        False,
        "O5",
        "O",
        "A seller may bid on his own player",
        "If his bid wins, he keeps the player and no money moves. He must be able to pay it.",
    )
    publish_second_bid: bool = setting(
        False,
        "O5",
        "O",
        "The second-highest bid is published",
        "The report gives its amount, but not its club.",
    )
    stand_in_bids: bool = setting(
        False,
        "O6",
        "O",
        "The stand-in bids for a club without a manager",
        "He bids for one field player a round who would strengthen the team, and never while the club is in debt.",
    )
    stand_in_bid_percent: int = setting(
        120,
        "O6",
        "D",
        "The stand-in's bid, in percent",
        "He bids this share of the player's sale value, or all the club's cash if that is less.",
        0,
        1000,
    )

    @field_validator("yellow_bans")
    @classmethod
    def _in_order(cls, cards: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted(set(cards)))
