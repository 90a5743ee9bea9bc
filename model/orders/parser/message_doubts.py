"""Finds the messages to the GM that may change an order, and so must not just wait in his to-do list."""

import re
from collections.abc import Mapping, Sequence

from model.names import fold
from model.orders.keywords import Key, key_of_kind
from model.orders.kinds import BID
from model.orders.name_matching import SquadNames
from model.orders.parser import signals
from model.orders.parser.statements import LONGEST_LINE, SENTENCE_END
from model.orders.parser.suggestions import kinds_spoken_of, lots_named_in

# Each of these sentences only confirms that the order is complete.
_NOTHING_FURTHER = re.compile(
    r"(?:please |bitte )?(?:sell (?:nobody|no one|nothing) else|(?:don't|do not) sell (?:anybody|anyone) else"
    r"|no (?:other|more|further) (?:sales|bids)|sonst (?:bitte )?(?:niemand(?:en)?|keinen|nichts) verkaufen"
    r"|keine (?:weiteren|anderen) (?:verkae?ufe|gebote))(?:,? (?:please|bitte))?[.!]?"
)
_REPLACES = re.compile(r"\b(?:(?:an)?statt|anstelle|instead|tausch\w*|swap|ersetz\w*|replace)\b")


def may_change_order(
    message: str, trade: Sequence[tuple[Key, str]], names: SquadNames, lot_names: Mapping[int, str]
) -> bool:
    """`trade` has the keyword and the value of each sale, bid and the like that the club has ordered."""
    sentences = SENTENCE_END.split(message[:LONGEST_LINE])
    sentences = [each for each in sentences if not _NOTHING_FURTHER.fullmatch(fold(each))]
    if any(_moves_a_player(sentence, names) for sentence in sentences):
        return True
    text = " ".join(sentences)
    keys, players = kinds_spoken_of(text), names.players_in(text)
    if lots_named_in(text, lot_names) or re.search(r"(?i)\b(?:los|lot) ?[0-9]", text):
        keys.append(key_of_kind(BID))
    is_limit = signals.limits_an_order(text)
    return any(is_limit or key in keys or players & names.players_in(value) for key, value in trade)


def _moves_a_player(sentence: str, names: SquadNames) -> bool:
    is_change = _REPLACES.search(fold(sentence)) or signals.places_somebody(sentence)
    return bool(is_change) and names.mentioned_in(sentence)
