"""Guesses what a line that was not understood may mean. A guess counts only when the GM accepts it."""

import re
from collections.abc import Mapping

from model.names import fold
from model.orders.keywords import KIND_OF_KEY, Key, key_of_kind, keyword_at, label_of, similar_keys
from model.orders.kinds import BID, TRAIN
from model.orders.name_matching import SquadNames
from model.orders.parser.amounts import read_bids
from model.orders.parser.lines import SUBJECT_LINE, OrderLine
from model.orders.parser.notes import AnswerRole, FaultAnswer
from model.orders.parser.parts import Edit
from model.orders.parser.signals import has_qualifier

_VERBS = {key: re.compile(kind.verb_pattern) for key, kind in KIND_OF_KEY.items() if kind.verb_pattern}
_BID_IN_A_SENTENCE = re.compile(r"\b(?:(?:los|lot|nr)\b|[0-9]).*[0-9](?: ?kkj)?")
_PRIVATE_DEAL = re.compile(r"[0-9]|\b(?:an|nach|to(?! sell)|gegen|tausch\w*|privat\w*|deal)\b")


def kinds_spoken_of(text: str) -> list[Key]:
    plain = fold(text)
    speaks_of_bids = re.search(r"\b(?:gebot|biete|bids?\b)", plain)
    return [key for key, verb in _VERBS.items() if verb.search(plain)] + [key_of_kind(BID)] * bool(
        speaks_of_bids
    )


def guesses_for(line: OrderLine, names: SquadNames, lot_names: Mapping[int, str]) -> list[FaultAnswer]:
    """A guess that would cost a player or money is never recommended, unless only its keyword is misspelt."""
    subject = SUBJECT_LINE.fullmatch(line.text)
    text = subject[1] if subject else line.text
    keyword = keyword_at(text)
    if has_qualifier(text) or (keyword and keyword.key == Key.MESSAGE):
        return []
    if meant := _instruction_in_sentence(text, names) or _sum_beside_lot(text, lot_names):
        instruction = f"{meant[0].word}: {meant[1]}"
        role = AnswerRole.GUESS if meant[0] == key_of_kind(TRAIN) else AnswerRole.OTHER
        return [FaultAnswer(instruction, (Edit(line.number, instruction),), role=role)]
    readings = []
    if keyword:
        readings = [(keyword.key, text[keyword.value_start :])]
    elif word := label_of(text) or re.match(r"\s*(\w{4,20})\b", text):
        readings = [(key, text[word.end() :].strip()) for key in similar_keys(word[1])]
    return [
        FaultAnswer(key.word, (Edit(line.number, f"{key.word}: {value}"),))
        for key, value in readings
        if label_of(text)
        or (len(value.split()) <= 6 and not (key in _VERBS and _PRIVATE_DEAL.search(fold(value))))
    ]


def lots_named_in(text: str, lot_names: Mapping[int, str]) -> list[int]:
    """The lots whose player's surname stands in a text."""
    words = set(re.findall(r"\w+", fold(text)))
    return [lot for lot, name in lot_names.items() if words.intersection(re.findall(r"\w+", fold(name))[-1:])]


def _sum_beside_lot(text: str, lot_names: Mapping[int, str]) -> tuple[Key, str] | None:
    """The bid in a sentence that names one player on offer and one number."""
    lots, sums = lots_named_in(text, lot_names), re.findall(r"[0-9](?:[0-9.,]*[0-9])?", text)
    bids = read_bids(f"lot {lots[0]} {sums[0]}") if len(lots) == len(sums) == 1 else None
    return (key_of_kind(BID), f"{bids[0].lot} {bids[0].amount}") if bids else None


def _instruction_in_sentence(text: str, names: SquadNames) -> tuple[Key, str] | None:
    """The keyword and the value in a sentence like `could you sell Meier?`."""
    plain, keys = fold(text), kinds_spoken_of(text)
    is_bid = key_of_kind(BID) in keys or re.search(r"\b(?:los|lot)\b", plain)
    if is_bid and (found := _BID_IN_A_SENTENCE.search(plain)) and (bids := read_bids(found[0])):
        return key_of_kind(BID), "; ".join(f"{bid.lot} {bid.amount}" for bid in bids)
    words = [word for word in re.findall(r"[^\W\d_][\w'’-]+", text) if names.mentioned_in(word)]
    if len(keys) != 1 or keys[0] not in _VERBS or not words or label_of(text):
        return None
    if keys[0] != key_of_kind(TRAIN) and _PRIVATE_DEAL.search(plain):
        return None
    return keys[0], ", ".join(dict.fromkeys(words))
