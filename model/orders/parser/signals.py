"""The words which show that a text may be an instruction, or may change the meaning of one.

They only refine a question or add one. Text that has none of them is not harmless for that reason.
"""

import re

from model.names import fold
from model.orders.keywords import label_of

_STRONG = re.compile(
    r"\b(?:wenn|wenns|falls|sofern|solange|sobald|ausser|es sei denn|vorausgesetzt|bedingung|vorbehalt\w*|(?:an)?statt"
    r"|anstelle|stattdessen|sonst|ansonsten|andernfalls|notfalls|(?:doch|lieber|besser|bitte) (?:nicht|kein\w*)"
    r"|doch lieber|streich\w*|gestrichen|stornier\w*|ignor\w*|vergiss|ungue?ltig|hinfae?llig|gilt|gelten"
    r"|zurue?ckzieh\w*|zieh\w* .{1,40} zurue?ck|anders ue?berlegt|behalten?|er bleibt|changed my mind|he stays"
    r"|keep him"
    r"|bei (?:rue?ckstand|fue?hrung|niederlage|sieg|remis|unentschieden|bedarf)"
    r"|if|unless|provided|providing|as long as|in case|except|instead|otherwise|cancel\w*|withdraw\w*|disregard"
    r"|scratch|scrap|forget|never mind|second thoughts?|(?:only )?when (?:we|i|behind|ahead|losing|trailing))\b|~~"
)
_WEAK = re.compile(
    r"\b(?:nur|nicht|nie|kein\w*|doch|aber|oder|ohne|erst|nee|nein|lieber|vielleicht|eventuell|evtl|ggf|spae?ter"
    r"|nae?chste[nrs]?|zurue?ck|mindestens|hoe?chstens|only|not|no|never|but|or|without|maybe|perhaps|rather"
    r"|vorab|later|next|least|dont)\b|n't\b"
)
_TAKES_BACK = re.compile(
    r"\b(?:streich(?:en?)?|stornier\w*|ignor(?:e|ier\w*)|vergiss|ungue?ltig|hinfae?llig|zurue?ckzieh\w*"
    r"|zieh\w* .{1,40} zurue?ck|anders ue?berlegt|(?:doch|lieber) nicht|lass(?: das| es)? mal|weglassen|entwurf"
    r"|vorlae?ufig\w*|unter vorbehalt|nicht (?:aus)?(?:werten|fue?hren)|(?:gilt|zae?hlt) (?:noch )?nicht"
    r"|cancel|withdraw|disregard|scratch that|never mind|second thoughts?|changed my mind|draft|provisional"
    r"|not final|(?:don't|do not) (?:use|count|process)|hold off)\b"
)
_ONLY_IF = re.compile(
    r"\b(?:(?:nur|erst|ausser)\b[^.!?]{0,20}\b(?:wenn|falls|bei)|es sei denn|sofern|vorausgesetzt"
    r"|only\b[^.!?]{0,20}\b(?:if|when)|unless|provided|(?:nur|only|just) (?:eine[ns]?|one) (?:von|davon|der|of)"
    r"|(?:wenn|falls|if)\b[^.!?]{0,60}\b(?:gewinn|verlier|bekomm|krieg|geld|kasse|minus|win|lose|get|money|cash)\w*)\b"
)
_SUM_FOR_NAME = re.compile(
    r"(?<![0-9.,])(?!19[0-9]{2}|20[0-9][1-9])[0-9]\.?[0-9]{2,3} ?(?:k|kKj)? (?:für|fuer|for|auf|on) [A-ZÄÖÜ]"
)
_ORDER_WORDS = re.compile(
    r"\b(?:h(?:a|ae)rte|hardness|hv|heimvorteil|home advantage|kapit(?:a|ae)n|captain"
    r"|sch(?:u|ue)tzen?|specialists?"
    r"|doping|dopen?|gedopt|train(?:ing|ed|ier\w*)?|verkauf\w*|sell|sold|transfer ?liste?|talente?s?"
    r"|gebote?|biete\w*|bids?|kkj|wp|(?:los|lot) ?[0-9]+|tausch\w*|swap|ersetz\w*|replace|aufstellen|dito|ditto"
    r"|(?:wie|same as|as) (?:letzte|last|immer|zuletzt|gehabt|usual)\w*"
    r"|(?:gleiche|selbe|dieselbe|same) (?:aufstellung|line-?up|elf|team)"
    r"|unver(?:a|ae)ndert|unchanged|ersatz(?:bank|spieler)?|(?:auf d\w+ |^)bank|bench|^reserves?|^subs|substitutes"
    r"|dauerzug|standing order|[0-9]{3}k? (?:hinlegen|ausgeben|(?:be)?zahlen)"
    r"|(?:zahle|pay|offer|spend)[a-z ]{0,12} [0-9]{3,4}k?"
    r"|[0-9][0-9.,]{2,} ?k? (?:f(?:u|ue)r|auf|for|on) (?:[a-z.#]+ ?){0,2}[0-9]{1,2})\b"
)
_ROW_WORDS = re.compile(
    r"\b(?:torwart|ausputzer|keeper|sweeper|verteidigung|abwehr|mittelfeld|sturm|defen[cs]e|midfield|attack)\b"
)
_PLACING = re.compile(
    r"\b(?:rein|raus|vorne?|hinten|ins tor|spiel(?:t|en)|einsetzen|plays?|in goal|up front|leave out|drop)\b"
)
_POINTS = re.compile(
    r"\b[TAVMS] ?[+:]? ?[0-9]\b|\b(?:nT|I{1,3}|IV) [0-9]|(?<![\w-])[0-9](?:-[0-9]){2,4}(?![\w-])"
)
_ORDER_VERBS = re.compile(
    r"\b(?:verkaufen?|sell|train|trainieren?|transfer ?liste?|biete|bid|gebot|aufstellen|dopen|kapit(?:a|ae)n"
    r"|captain|h(?:a|ae)rte|hardness)\b"
)
_TRADE_WORD = re.compile(r"\b(?:verk(?:auf|ae?ufe)|gebote?|gm-angebot|transfer ?liste?|sales?|bids?)\b")
_BID = re.compile(
    r"\b(?:biete[n]?|gebote?|bids?|bidding)\b.*[0-9]{2}|\b(?:los|lot) ?(?:nr\.? ?|#)?[0-9]+\b.*[0-9]{2}"
    r"|[0-9]{2}.*\b(?:los|lot) ?(?:nr\.? ?|#)?[0-9]"
)
_NO_NAME = re.compile(
    r"\b(?:bitte|sofort|gleich|soll\w*|spiel\w*|einsetzen|aufstellen|trainieren|heissen|danke|fue?r|und|mit|ist|wird"
    r"|please|now|should|plays?|called|named|thanks|for|and|with|is|straight|immediately"
    r"|name|folgt|follows|spae?ter|later|nae?chste[nrs]?|next|runde|round|noch|nicht|vielleicht|maybe|eventuell"
    r"|offen|unbekannt|unknown|tb[acd]|n\.? ?n|x{3,}|platzhalter|vorname|nachname|aussuchen|random"
    r"|willst|magst|deine?|you|your|choose"
    r"|egal|beliebig\w*|irgend\w+|whatever|anything|any name)\b"
)
_PARTICLES = frozenset(
    [
        "van",
        "von",
        "vom",
        "der",
        "den",
        "de",
        "del",
        "della",
        "di",
        "da",
        "do",
        "dos",
        "du",
        "la",
        "le",
        "el",
        "al",
        "ten",
        "ter",
        "zu",
        "zur",
        "y",
        "bin",
        "the",
    ]
)
_FEW_WORDS = 8


def has_instruction_words(text: str) -> bool:
    plain = fold(text)
    names_a_row = len(plain.split()) <= _FEW_WORDS and _ROW_WORDS.search(plain)
    return bool(_ORDER_WORDS.search(plain) or _POINTS.search(text) or names_a_row)


def names_an_order(text: str) -> bool:
    return bool(_ORDER_VERBS.search(fold(text)))


def places_somebody(text: str) -> bool:
    return bool(_PLACING.search(fold(text)))


def has_strong_qualifier(text: str) -> bool:
    """Whether a text has a word that sets a condition, replaces something or takes it back."""
    return bool(_STRONG.search(fold(text)))


def takes_back(text: str) -> bool:
    """Whether a text withdraws something or calls it a draft, in words that chat and press texts seldom have."""
    return bool(_TAKES_BACK.search(fold(text)))


def limits_an_order(text: str) -> bool:
    """Whether a text takes something back or sets a condition. A polite `if you have time` does neither."""
    return takes_back(text) or bool(_ONLY_IF.search(fold(text)))


def has_qualifier(text: str) -> bool:
    """Whether a text has any word that limits or negates."""
    return has_strong_qualifier(text) or bool(_WEAK.search(re.sub(r"^(?:hallo )?lieber\b", "", fold(text))))


def speaks_of_trade(text: str) -> bool:
    """Whether a line gives or limits a bid or a sale, however it is worded."""
    plain, label = fold(text[:300]), label_of(text)
    names_trade = _TRADE_WORD.search(plain) or re.search(r"\b(?:los|lot) ?[0-9]", plain)
    is_labelled = label and _TRADE_WORD.search(fold(label[1]))
    is_bid = _BID.search(plain) or _SUM_FOR_NAME.search(text[:300])
    return bool(is_bid or is_labelled or (names_trade and _STRONG.search(plain)))


def could_be_a_name(text: str, most_words: int = 3) -> bool:
    """Whether a text has the form of a person's name, and no word that belongs to a sentence."""
    words = [word for word in text.split() if word not in _PARTICLES]
    plain = fold(text.replace("~", ""))
    if _STRONG.search(plain) or _NO_NAME.search(plain) or re.search(r"[?!]", text):
        return False
    if any(_WEAK.fullmatch(fold(word)) for word in words if word.islower() or word.isupper()):
        return False
    if text.islower():
        return 0 < len(words) <= 2
    return 0 < len(words) <= most_words and not any(word.islower() and word.isalpha() for word in words)
