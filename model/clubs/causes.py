"""The causes of the lines in the books, and the reasons for refusals.

The values are stored, so they never change.
"""

from enum import StrEnum


class Cause(StrEnum):
    TALLY = "tally"  # A counter or status changed together with another line. No history shows it.
    SERVED = "served"
    HEALING = "healing"
    CARD = "card"
    YELLOW = "yellow"  # A yellow card was counted, in a league without discipline points.
    BAN = "ban"
    INJURY = "injury"
    TESTED = "tested"
    DOPING = "doping"
    DISCOVERED = "discovered"
    PLAYED_IN = "played-in"
    QUALIFIED = "qualified"
    FAIR_PLAY = "fair-play"
    TRAINING = "training"
    WORN = "worn"  # A special player lost levels by his appearances.
    LAPSED = "lapsed"
    BASIC_WP = "basic-wp"
    RESULTS = "results"
    SALE = "sale"
    LISTED = "listed"
    AUCTION = "auction"
    OUTBID = "outbid"
    BLOCKED = "blocked"  # The seller's own bid won, so he keeps his player.
    UNSOLD = "unsold"
    TRANSFER = "transfer"
    INTEREST = "interest"
    INCOME = "income"
    ENTERED = "entered"
    HAND = "hand"  # The GM made a correction by hand.
    KEPT = "kept"  # A correction by hand was applied again after reopening.
    NMR = "nmr"  # The club had a match and sent no order ("no move received").
    UNSETTLED = "unsettled"  # No order counted, but the club's mail was waiting in the inbox. It is no NMR.
    REFUSED = "refused"
    CONDITION = "condition"  # A condition in the club's order was judged.
    STANDING = "standing"  # The club sent no order, and its standing order was played.
    AGEING = "ageing"
    RETIRED = "retired"
    PROMOTED = "promoted"
    RELEGATED = "relegated"
    JOINED = "joined"
    LEFT = "left"
    SET_ASIDE = "reopened"  # A correction by hand is undone until its reopened round is closed again.
    SHOOTOUT = "shootout"  # A player got the Hoeneß flag for failing in a shootout.
    IMPORTED = "imported"
    EARLIER_TALENTS = "earlier-talents"  # A club had discovered talents before it was imported.
    OPENING = "opening"  # A club of the sample league got its starting cash.
    NOTE = "note"  # The GM wrote a note on a player.
    RENAMED = "renamed"
    MANAGER = "manager"  # The club got another manager.
    CODE_RENEWED = "code-renewed"  # The GM gave the club a new secret code.
    DEDUCTION = "deduction"  # Points were deducted in the table.
    DOCTOR = "doctor"  # The club hired or dismissed its doctor.
    MASSEUR = "masseur"  # The club hired or dismissed its masseur.
    TRAINER = "trainer"  # The GM gave the club a trainer, or took him away.
    HIRED = "hired"  # These three are changes of staff that closing made.
    DISMISSED = "dismissed"
    UNPAID = "unpaid"  # He left because the club could not pay his wage.
    TRAINER_WAGE = "trainer-wage"
    DOCTOR_WAGE = "doctor-wage"
    MASSEUR_WAGE = "masseur-wage"
    MOTIVATION = "motivation"  # The club used some of its trainer's points.
    EARLIER_MOTIVATION = "earlier-motivation"  # It had used some before it was imported.
    CROWD = "crowd"  # This holds a match's spectators, and what a charity match donated.
    GATE = "gate"
    POLICE = "police"
    TROUBLE = "crowd-trouble"
    ACCLAIM = "acclaim"  # Wins, goals and fair play brought popularity.
    DISREPUTE = "disrepute"  # Red cards and doping cost popularity.
    TOWARDS_MEAN = "towards-mean"  # Popularity moved towards the league's mean at a season's end.
    WIN_PREMIUM = "win-premium"
    DRAW_PREMIUM = "draw-premium"
    TAX = "tax"
    MARKET_VALUE = "market-value"
    VETO = "veto"  # The GM forbade a part of the club's order.
    STAYS = "stays"  # No bid reached a listed player's lowest price.
    NMR_CORRECTED = "nmr-corrected"  # The GM changed a club's count of rounds without an order.


class Reason(StrEnum):
    """Why a part of an order was not carried out.

    Training has further reasons in `engine.club.training.Obstacle`.
    """

    NOT_IN_SQUAD = "not-in-squad"
    SWITCHED_OFF = "switched-off"
    NO_CONDITIONS = "no-conditions"
    ENTERED_BY_GM = "entered-by-gm"
    NO_TALENT_LEFT = "no-talent-left"
    NAME_TAKEN = "name-taken"
    NO_SUCH_LOT = "no-such-lot"
    OWN_LOT = "own-lot"
    BELOW_MINIMUM = "below-minimum"
    CANNOT_PAY = "cannot-pay"
    ON_THE_LIST = "on-the-list"
    JUST_SOLD = "just-sold"
    WITHDRAWN = "withdrawn"
    VETOED = "vetoed"
    NOT_CONFIRMED = "not-confirmed"
    PLAYER_GONE = "player-gone"
    OTHER_SIDE_FAILED = "other-side-failed"
    NO_MORE_CHARITY = "no-more-charity"
    CHARITY_MATCH = "charity-match"
    NOT_THE_HOST = "not-the-host"
    EMPLOYED = "employed"
    NOT_EMPLOYED = "not-employed"
    NOT_LISTED = "not-listed"
    TRADING_OVER = "trading-over"
    TOO_MANY_TALENTS = "too-many-talents"
