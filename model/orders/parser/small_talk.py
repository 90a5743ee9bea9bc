"""Tells the small talk of a mail from words that may be meant as an instruction."""

import re

from model.names import fold
from model.orders.keywords import label_of
from model.orders.name_matching import SquadNames
from model.orders.parser.lines import POSTSCRIPT

_NAME_AFTER = r"(?:[ ,]+(?!an |to |at )[^\s,:]+){0,3}"
_CLOSING = re.compile(
    r"(?:(?:(?:mit )?(?:(?:viele|liebe|beste|sch(?:o|oe)ne|herzliche|freundliche|sportliche)[nmr]? ){0,2}"
    r"gr(?:u|ue)ss(?:e|en|le)?|mfg|[lv]g|tsch(?:u|ue)ss?|ciao|servus|bis (?:bald|dann|denn)|gl(?:u|ue)ck auf"
    r"|(?:(?:best|kind|warm) )?(?:regards|wishes)|cheers|greetings|(?:yours )?sincerely|all the best|bye"
    rf"|(?:danke|dank) (?:und|&) gr(?:u|ue)ss(?:e)?){_NAME_AFTER}"
    r"|(?:(?:vielen |besten )?danke?|(?:many )?thanks|thank you|best|yours)(?:,(?: [^\s,:]+){0,2})?)[ ,.!]*"
    r"|(?:sent from|gesendet (?:von|mit)|get outlook|diese nachricht wurde) .*"
    r"|(?:von|vom|mit) .* gesendet\.?"
)
_GREETING = re.compile(
    r"(?:hallo|hi|hello|hey|moin|servus|dear|liebe[rs]?|guten \w+)(?:[ ,]+[^\s,:]+){0,2}[ ,.!]*"
)
_DIVIDER = re.compile(r"\s*[-_=*~–—.#+ ]{2,}")
_CONTACT = re.compile(r"(?:[^\W\d]|[. -]){1,14}:? ?(?:[+(0][0-9 ()/.-]{7,}|\S+@\S+|(?:https?://|www\.)\S+)")
_HARMLESS_LABEL = re.compile(
    r"p\.? ?p?\.? ?s|manager|managerin|saison|season|liga|league|staffel|division|tel|telefon|phone|mobile?"
    r"|handy|fax|e-?mail|mail|web|name|absender"
)
_INSTRUCTION_WORDS = re.compile(
    r"\b(?:h(?:a|ae)rte|hardness|heimvorteil|home advantage|kapit(?:a|ae)n|captain"
    r"|sch(?:u|ue)tzen?|specialists?"
    r"|doping|dopen?|gedopt|train(?:ing|ed|ier\w*)?|verkauf\w*|sell|sold|transfer ?liste?|talente?s?"
    r"|gebote?|biete\w*|bids?|kkj|(?:los|lot) ?[0-9]+|torwart|ausputzer|keeper|sweeper|verteidigung|abwehr"
    r"|mittelfeld|sturm|defen[cs]e|midfield|attack|statt|anstelle|instead|tausch\w*|swap|ersetz\w*|replace"
    r"|streich\w*|stornier\w*|cancel|ignor\w*|withdraw|aufstellen"
    r"|(?:wie|same as) (?:letzte|last|immer|zuletzt)\w*"
    r"|(?:gleiche|selbe|dieselbe|same) (?:aufstellung|line-?up|elf|team)"
    r"|unver(?:a|ae)ndert|unchanged|ersatz(?:bank|spieler)?|(?:auf d\w+ |^)bank|bench|^reserves?|^subs|substitutes"
    r"|[0-9][0-9.,]{2,} ?k? (?:f(?:u|ue)r|auf|for|on) (?:[a-z.#]+ ?){0,2}[0-9]{1,2})\b"
)
_PLACING = re.compile(
    r"\b(?:rein|raus|vorne?|hinten|ins tor|spiel(?:t|en)|einsetzen|plays?|in goal|up front|leave out|drop)\b"
)
_ASKING = re.compile(r"\b(?:bitte|please|ach ja|ach so|(?:u|ue)brigens|btw|by the way)\b")
_ORDER_VERBS = re.compile(
    r"\b(?:verkaufen?|sell|train|trainieren?|transfer ?liste?|biete|bid|gebot|aufstellen|dopen|kapit(?:a|ae)n"
    r"|captain|h(?:a|ae)rte|hardness)\b"
)
_POINTS = re.compile(r"\b[TAVMS] ?[+:]? ?[0-9]\b|\b(?:nT|I{1,3}|IV) [0-9]")


def is_closing(text: str) -> bool:
    """Whether a line starts a signature, as `Best regards` does."""
    return text.strip() == "--" or bool(_CLOSING.fullmatch(fold(text)))


def is_greeting(text: str) -> bool:
    return bool(_GREETING.fullmatch(fold(text)))


def is_divider(text: str) -> bool:
    """Whether a line consists only of dashes or similar characters."""
    return bool(_DIVIDER.fullmatch(text))


def is_comment(text: str) -> bool:
    return text.lstrip().startswith(("# ", "// ")) or text.strip() == "#"


def is_contact(text: str) -> bool:
    """Whether a line is a telephone number or an address. Signatures often label these `T:` or `M:`."""
    return bool(_CONTACT.fullmatch(text.strip()))


def has_instruction_words(text: str) -> bool:
    return bool(_INSTRUCTION_WORDS.search(fold(text)) or _POINTS.search(text))


def is_request(text: str) -> bool:
    """Whether a line asks the GM to do something, as in `Oh, and please sell Meier`."""
    plain = fold(text[:300])
    return bool(_ASKING.search(plain) and _ORDER_VERBS.search(plain))


def looks_like_instruction(text: str, names: SquadNames) -> bool:
    label = label_of(text)
    if label and _HARMLESS_LABEL.fullmatch(fold(label[1])):
        return fold(label[1]).startswith("p") and (has_instruction_words(text) or names.mentioned_in(text))
    has_value = label is not None and bool(text[label.end() :].strip())
    places_somebody = bool(_PLACING.search(fold(text))) and names.shares_a_word_with(text)
    return has_value or places_somebody or has_instruction_words(text) or names.mentioned_in(text)


def is_postscript(text: str) -> bool:
    return bool(POSTSCRIPT.match(text))
