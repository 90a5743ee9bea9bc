"""Guesses what a line that was not understood may mean. A guess counts only when the GM accepts it."""

import re

from model.names import fold
from model.orders.keywords import KIND_OF_KEY, key_of_kind, keyword_at, label_of, similar_keys
from model.orders.kinds import BID
from model.orders.name_matching import SquadNames
from model.orders.parser.amounts import read_bids
from model.orders.parser.lines import SUBJECT_LINE, OrderLine
from model.orders.parser.notes import Edit, FaultAnswer

_VERBS = {key: re.compile(kind.verb_pattern) for key, kind in KIND_OF_KEY.items() if kind.verb_pattern}
_NEGATION_OR_CONDITION = re.compile(
    r"\b(?:nicht|kein\w*|nie|statt|anstelle|falls|wenn|oder|sonst|not|no|never|dont|instead|if|or|unless)\b"
    r"|n['’]t\b|~~"
)
_BID_IN_A_SENTENCE = re.compile(r"\b(?:(?:los|lot|nr)\b|[0-9]).*[0-9](?: ?kkj)?")


def guesses_for(line: OrderLine, names: SquadNames) -> list[FaultAnswer]:
    subject = SUBJECT_LINE.fullmatch(line.text)
    text = subject[1] if subject else line.text
    if meant := _instruction_in_sentence(text, names):
        return [FaultAnswer(meant, (Edit(line.number, meant),))]
    readings = []
    if keyword := keyword_at(text):
        readings = [(keyword.key, text[keyword.value_start :])]
    elif word := label_of(text) or re.match(r"\s*(\w{4,20})\b", text):
        readings = [(key, text[word.end() :].strip()) for key in similar_keys(word[1])]
    return [FaultAnswer(key.word, (Edit(line.number, f"{key.word}: {value}"),)) for key, value in readings]


def _instruction_in_sentence(text: str, names: SquadNames) -> str | None:
    """The instruction in a sentence like `please sell Meier` or `I bid 500 on lot 3`."""
    plain = fold(text)
    if _NEGATION_OR_CONDITION.search(plain):
        return None
    if (found := _BID_IN_A_SENTENCE.search(plain)) and (bids := read_bids(found[0])):
        return f"{key_of_kind(BID).word}: " + "; ".join(f"{bid.lot} {bid.amount}" for bid in bids)
    keys = [key for key, verb in _VERBS.items() if verb.search(plain)]
    words = [word for word in re.findall(r"[^\W\d_][\w'’-]+", text) if names.mentioned_in(word)]
    if len(keys) != 1 or not words or label_of(text):
        return None
    return f"{keys[0].word}: {', '.join(dict.fromkeys(words))}"
