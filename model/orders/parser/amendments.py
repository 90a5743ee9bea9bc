"""Reads a sentence that changes one item of the club's earlier order, and leaves its other items alone."""

import re
from collections.abc import Iterable, Mapping, Sequence

from model.names import fold
from model.orders.keywords import key_of_kind
from model.orders.kinds import BID, SELL, TRAIN
from model.orders.name_matching import SquadNames
from model.orders.order import Bid, Order
from model.orders.parser.amounts import read_bids
from model.orders.sections import NOTHING, names_text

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
_SECOND_THOUGHTS = (
    r"(?:(?:(?:ich )?habe?(?: es|'?s) mir anders ue?berlegt|(?:i've |i have |i )?changed my mind|on second thoughts?)"
    r"(?:[:,.!]| [-–]) )?(?:(?:bitte|please) )?"
)
_STRIKE = r"(?:(?:bitte|doch|wieder) )*(?:streichen|stornieren|zurue?ckziehen)|ziehe ich (?:wieder )?zurue?ck"
_SALE = r"(?:den |meinen |the |my )?(?:verkauf von|sale of) (?P<item>.+?)"
_BID = r"(?:das |mein |the |my )?(?:gebot|bid)(?: (?:auf|fue?r|on|for) (?P<item>.+?))?"


def _withdrawals(what: str, *others: str) -> list[re.Pattern[str]]:
    forms = (
        rf"{what} (?:{_STRIKE})",
        rf"ich ziehe {what} (?:wieder )?zurue?ck",
        rf"(?:streiche?|storniere|(?:i )?(?:cancel|withdraw)) {what}",
    )
    return [re.compile(rf"{_SECOND_THOUGHTS}(?:{form})(?: bitte| please)?") for form in (*forms, *others)]


_NO_SALE = _withdrawals(
    _SALE,
    r"(?P<item>.+?) (?:(?:bitte|doch|lieber|soll|wird) )*nicht (?:verkaufen|verkauft(?: werden)?)",
    r"(?:don't|do not) sell (?P<item>.+?)(?: after all)?",
)
_NO_BID = _withdrawals(_BID)


def read_amendment(text: str, earlier: Order, names: SquadNames, lot_names: Mapping[int, str]) -> str | None:
    """The whole section of the earlier order, as this sentence changes it."""
    return (
        _other_training(text, earlier, names)
        or _higher_bid(text, earlier, lot_names)
        or _withdrawn_sale(text, earlier, names)
        or _withdrawn_bid(text, earlier, lot_names)
    )


def _first_match(patterns: Sequence[re.Pattern[str]], text: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.fullmatch(text) for pattern in patterns)), None)


def _bids_line(bids: Iterable[Bid]) -> str:
    return f"{key_of_kind(BID).word}: " + ("; ".join(f"{bid.lot} {bid.amount}" for bid in bids) or NOTHING)


def _withdrawn_sale(text: str, earlier: Order, names: SquadNames) -> str | None:
    """Read `Meier bitte doch nicht verkaufen`."""
    if not earlier.sell or earlier.conditions_of(SELL.section):
        return None
    found = _first_match(_NO_SALE, fold(text))
    player = names.match(found["item"]) if found else None
    if player is None or player.id not in earlier.sell:
        return None
    others = [id_ for id_ in earlier.sell if id_ != player.id]
    return f"{key_of_kind(SELL).word}: {names_text(others, names.labels)}"


def _withdrawn_bid(text: str, earlier: Order, lot_names: Mapping[int, str]) -> str | None:
    """Read `ich ziehe mein Gebot auf Los 3 zurück`. The lot need not be named if the club has only one bid."""
    if not earlier.bids or earlier.conditions_of(BID.section):
        return None
    if not (found := _first_match(_NO_BID, fold(text))):
        return None
    named = read_bids(f"{found['item']}: 1", lot_names) if found["item"] else earlier.bids
    others = [bid for bid in earlier.bids if named and bid.lot != named[0].lot]
    is_plain = named and len(named) == 1 and len(others) < len(earlier.bids)
    return _bids_line(others) if is_plain else None


def _other_training(text: str, earlier: Order, names: SquadNames) -> str | None:
    """Read `Kunz statt Meier trainieren`."""
    found = _first_match(_OTHER_TRAINING, text)
    new, old = map(names.match, (found["new"], found["old"])) if found else (None, None)
    if not (new and old) or earlier.conditions_of(TRAIN.section):
        return None
    trained = earlier.train or (old.id,)
    if old.id not in trained or new.id in trained:
        return None
    ids = [new.id if id_ == old.id else id_ for id_ in trained]
    return f"{key_of_kind(TRAIN).word}: {names_text(ids, names.labels)}"


def _higher_bid(text: str, earlier: Order, lot_names: Mapping[int, str]) -> str | None:
    """Read `ich erhöhe mein Gebot auf Los 3 auf 650`. The lot need not be named if the club has only one bid."""
    found = _HIGHER_BID.fullmatch(fold(text))
    if found is None or not earlier.bids or earlier.conditions_of(BID.section):
        return None
    lot = found["lot"] or (str(earlier.bids[0].lot) if len(earlier.bids) == 1 else "?")
    new, *others = read_bids(f"{lot}: {found['amount']}", lot_names) or [Bid(0, 0)]
    old = next((bid.amount for bid in earlier.bids if bid.lot == new.lot), None)
    if others or old is None or new.amount <= old or int(found["old"] or old) != old:
        return None
    return _bids_line(new if bid.lot == new.lot else bid for bid in earlier.bids)
