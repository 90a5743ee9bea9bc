"""The causes under which club life writes into the books. The values are stored, so they never change."""

from enum import StrEnum


class Cause(StrEnum):
    TALLY = "tally"  # a counter or status that goes with another line; no history shows it
    SERVED = "served"
    HEALING = "healing"
    CARD = "card"
    BAN = "ban"
    INJURY = "injury"
    TESTED = "tested"
    DOPING = "doping"
    DISCOVERED = "discovered"
    PLAYED_IN = "played-in"
    QUALIFIED = "qualified"
    FAIR_PLAY = "fair-play"
    TRAINING = "training"
    LAPSED = "lapsed"
    BASIC_WP = "basic-wp"
    RESULTS = "results"
    SALE = "sale"
    LISTED = "listed"
    AUCTION = "auction"
    OUTBID = "outbid"
    UNSOLD = "unsold"
    TRANSFER = "transfer"
    INTEREST = "interest"
    INCOME = "income"
    ENTERED = "entered"
    HAND = "hand"  # the GM's own correction
    KEPT = "kept"  # a correction by hand, applied again after reopening
    NMR = "nmr"
    REFUSED = "refused"
    AGEING = "ageing"
    RETIRED = "retired"
    PROMOTED = "promoted"
    RELEGATED = "relegated"
    JOINED = "joined"
    LEFT = "left"
    SET_ASIDE = "reopened"  # takes a correction by hand back until its reopened round is closed again
    SHOOTOUT = "shootout"  # the Hoeneß flag
    IMPORTED = "imported"
    EARLIER_TALENTS = "earlier-talents"  # the talents that a club had discovered before it was imported
    OPENING = "opening"  # the cash that a club of the sample league starts with
    NOTE = "note"  # the GM's note on a player
    RENAMED = "renamed"
    MANAGER = "manager"  # the club has another manager
    DEDUCTION = "deduction"  # of points in the table


class Reason(StrEnum):
    """Why part of an order was not carried out, beside the obstacles to training."""

    NOT_IN_SQUAD = "not-in-squad"
    SWITCHED_OFF = "switched-off"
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
