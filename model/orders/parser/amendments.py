"""Reads a sentence that changes one item of the club's earlier order, and leaves its other items alone."""

import re
from collections.abc import Mapping

from model.names import fold
from model.orders.keywords import key_of_kind
from model.orders.kinds import BID, TRAIN
from model.orders.name_matching import SquadNames
from model.orders.order import Bid, Order
from model.orders.parser.amounts import read_bids
from model.orders.sections import names_text

_INSTEAD = r"(?P<new>.+?) (?:(?:an)?statt|anstelle(?: von)?|instead of) (?P<old>.+?)"
_OTHER_TRAINING = [
    re.compile(rf"(?:(?:bitte|please|ich|doch|lieber) )*{pattern}(?: bitte| please)?", re.IGNORECASE)
    for pattern in (
        rf"{_INSTEAD} trainieren",
        rf"train(?:ing|iere?)?:? (?:(?:bitte|doch|lieber) )*{_INSTEAD}",
    )
]
_HIGHER_BID = re.compile(
    r"(?:(?:ich|bitte|i|please) )*(?:erhoe?he|raise|increase) (?:mein|das|my|the) (?:gebot|bid)"
    r"(?: (?:auf|fue?r|bei|on|for) (?P<lot>.+?))?(?: (?:von|from) (?P<old>[0-9]{1,9}))?"
    r" (?:auf|to) (?P<amount>[0-9][0-9.,]*(?: ?k| kkj)?)"
)


def other_training(text: str, earlier: Order, names: SquadNames) -> str | None:
    """Read `Kunz statt Meier trainieren`."""
    found = next(filter(None, (pattern.fullmatch(text) for pattern in _OTHER_TRAINING)), None)
    new, old = map(names.match, (found["new"], found["old"])) if found else (None, None)
    if not (new and old) or earlier.conditions_of(TRAIN.section):
        return None
    trained = earlier.train or (old.id,)
    if old.id not in trained or new.id in trained:
        return None
    ids = [new.id if id_ == old.id else id_ for id_ in trained]
    return f"{key_of_kind(TRAIN).word}: {names_text(ids, names.labels)}"


def higher_bid(text: str, earlier: Order, lot_names: Mapping[int, str]) -> str | None:
    """Read `ich erhöhe mein Gebot auf Los 3 auf 650`. The lot need not be named if the club has only one bid."""
    found = _HIGHER_BID.fullmatch(fold(text))
    if found is None or not earlier.bids or earlier.conditions_of(BID.section):
        return None
    lot = found["lot"] or (str(earlier.bids[0].lot) if len(earlier.bids) == 1 else "?")
    new, *others = read_bids(f"{lot}: {found['amount']}", lot_names) or [Bid(0, 0)]
    old = next((bid.amount for bid in earlier.bids if bid.lot == new.lot), None)
    if others or old is None or new.amount <= old or int(found["old"] or old) != old:
        return None
    bids = (new if bid.lot == new.lot else bid for bid in earlier.bids)
    return f"{key_of_kind(BID).word}: " + "; ".join(f"{bid.lot} {bid.amount}" for bid in bids)
