"""Knows the clauses that only hand an order over, and those that only comment on a result.

Each must have one of the whole forms below. The same words in another order may be a question, as in `ist das mein
Zug`, or a condition, as in `mit Glück ein Sieg`.
"""

import re
from collections.abc import Set


def _one_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


_ORDER = _one_of(
    "zug zue?ge zugabgabe abgabe aufstellung(?:en)? befehle anweisungen formular (?:zug)?bogen vordruck orders?"
    " line-?ups? instructions form"
)
_QUALITY = _one_of(
    "(?:ausgefue?llt|komplett|vollstae?ndig|endgue?ltig|korrigiert|kurz)e[nrs]? completed? full final corrected quick"
)
_THE = _one_of("de[nmr] die das meine?[nm]? unsere?n? the my our")
_THE_ORDER = rf"(?:{_THE} )?(?:{_QUALITY} )?{_ORDER}"
_FILE = _one_of(
    "(?:word-|excel-|text)?(?:datei|dokument|tabelle) word excel pdf file doc(?:ument)? (?:spread)?sheet"
)
_HERE = (
    r"(?:hier|anbei|unten|nachfolgend|beigefue?gt|angehae?ngt|here|below|enclosed|herewith|attached"
    rf"|(?:im|als|in der|in the|as an?) (?:anhang|anlage|attachment)|(?:als|as an?) (?:word |excel )?{_FILE}"
    rf"|in (?:the attached|(?:der|dem) (?:angehae?ngten|beigefue?gten)) {_FILE})"
)
_IN_THE_FORM = rf"(?:ins|im|into|in|on) {_THE_ORDER}"
_WRITTEN = _one_of(
    "ausgefue?llt eingetragen (?:rein)?geschrieben getippt kopiert filled(?:\\sin)? completed written typed put"
)
_HANDING_OVER = re.compile(
    rf"(?:(?:{_HERE} )+(?:(?:ist|sind|kommt|kommen|folgt|folgen|is|are|comes?|(?:schicke|sende) ich(?: dir)?"
    rf"|(?:hast|findest|bekommst|erhae?ltst) du) )?|(?:ich (?:schicke|sende)(?: dir)?|here's|find"
    rf"|i(?: have|'ve)(?= attached| enclosed)) (?:{_HERE} )*)?{_THE_ORDER}(?: {_HERE})*"
    rf"|{_THE_ORDER} (?:hae?ngt|hae?ngen|habe? ich)(?: {_HERE})? (?:an|dran|angehae?ngt)"
    rf"|{_THE_ORDER}(?: (?:ist|sind|steht|stehen|findest du|habe? ich|is|are))?"
    rf"(?: (?:{_HERE}|{_WRITTEN}|{_IN_THE_FORM}))*"
    rf"|(?:(?:ich )?habe?|i(?: have|'ve)?)(?: (?:es|it|{_HERE}))*(?: (?:{_IN_THE_FORM}|{_THE_ORDER}))?(?: {_HERE})?"
    rf" {_WRITTEN}(?: it)?(?: (?:{_IN_THE_FORM}|{_THE_ORDER}))?(?: {_HERE})?"
    rf"|{_HERE}(?: {_HERE})*"
)
_NAMES_ORDER = re.compile(rf"\b(?:{_ORDER}|anhang|anlage|anbei|attached|attachment|als {_FILE})\b")
_OF_THE_CLUB = re.compile(r"(?:^| )(?:(?:fue?r|for|vo[nm]|of) )?(?:(?:de[nrs]|die|the) )?§(?: §)*")
# These words change no sentence's meaning, wherever they stand.
_ADVERBS = re.compile(
    r"(?<!\S)(?:(?:(?:fue?r|for|zur) )?(?:die |the )?(?:(?:runde|round|zat) ?[0-9]+|[0-9]+\. runde"
    r"|diese (?:runde|woche)|this (?:round|week|time)(?:'s)?)"
    r"|wie immer(?= hier| anbei| im anhang| als| meinen)|as follows|wie folgt|noch schnell|as promised"
    r"|wie (?:versprochen|angekundigt)|kurz vor (?:knapp|toresschluss|schluss)"
    r"|direkt|einfach|nun|jetzt|also|dann|wieder|endlich|schnell|kurz|mal|nochmal|bitte|diesmal|punktlich|alles|komplett"
    r"|please|straight|directly|just|now|again|finally|everything)(?!\S)"
)

SCORE = re.compile(r"(?<![\w:.-])[0-9]{1,2} ?: ?[0-9]{1,2}(?![\w:-])|(?<![\w:.-])[0-9]-[0-9](?![\w:-])")
_RESULT = _one_of(
    "ergebnis(?:se)? niederlagen? pleite klatsche siege? unentschieden remis spiele? runde saisonstart derby pokal-aus"
    " punkte results? defeats? loss wins? draw games? match round"
)
_VERDICT = _one_of(
    "(?:bitter|argerlich|peinlich|grausam|furchtbar|mies|glucklich|(?:un)?verdient|knapp|spannend|toll|schon|herrlich)"
    "(?:e[rs]?)? schade katastrophe desaster debakel pech gluck krimi klasse super wahnsinn weh awful terrible painful"
    " hurt embarrassing disaster shame (?:un)?lucky deserved close great brilliant lovely exciting thriller"
)
_A = r"(?:eine?|an?)"
_THE_RESULT = rf"(?:(?:{_THE}|that|those) )?(?:letzte[nrs]? |last )?{_RESULT}(?: im {_RESULT})?"
_COMMENT = re.compile(
    rf"{_THE_RESULT} (?:(?:war|waren|tat|hat|was|were) )?(?:{_A} )?{_VERDICT}(?: getan)?"
    rf"|(?:(?:was fur|what|das war|that was) )?(?:{_A} )?{_VERDICT} {_RESULT}(?: that was)?"
    rf"|(?:war das|das war|what|that was) (?:{_A} )?(?:krimi|debakel|desaster|katastrophe|thriller|disaster)"
    rf"|(?:was fur|what) {_A} (?:pleite|klatsche|debakel|desaster|krimi|spiel|sieg|game|match|win)"
    rf"|(?:schade um|shame about) {_THE_RESULT}"
)
_EMPHASIS = re.compile(
    r"(?<=\w) (?:ja|wohl|echt|wirklich|ganz|ziemlich|sehr|so|doch|mal|schon(?= )|wieder|richtig|leider|zuletzt|neulich"
    r"|letzte (?:woche|runde)|really|very|quite|pretty|a bit(?: of)?|last (?:week|round|time))(?!\S)"
)
_HOPE = re.compile(
    r"(?:aber |but )?(?:(?:jetzt|nun|diesmal|heute) )?(?:wird angegriffen|greifen wir an|geht(?: es|'?s) aufwarts"
    r"|(?:muss|mussen) (?:ein sieg|siege|punkte) her|(?:es )?kann (?:es )?(?:ja )?nur besser werden"
    r"|hoffentlich (?:lauft|wird)(?: es|'?s)(?: diesmal| jetzt)? besser|drei punkte mussen her|weiter geht'?s"
    r"|kopf hoch|neues spiel|neues gluck|mund abputzen|onwards|upwards|we need (?:a win|the points)"
    r"|(?:it|things) can only get better|(?:let's hope|hoping) for better(?: luck)?(?: this time)?|autsch"
    r"|ouch|puh|mann|oh mann|mensch"
    r"|das (?:sollte|musste|wird schon) (?:reichen|klappen)|that should do(?: it)?)"
)


def hands_order_over(clause: str, own_words: Set[str]) -> bool:
    """Whether a folded clause is like `anbei mein Zug als Word-Datei`. `own_words` name the sender and his club."""
    if not _NAMES_ORDER.search(clause):
        return False
    marked = " ".join(
        "§" if word in own_words else word for word in _ADVERBS.sub("", clause).rstrip(".").split()
    )
    return bool(_HANDING_OVER.fullmatch(_OF_THE_CLUB.sub("", marked).strip()))


def comments_on_result(clause: str) -> bool:
    """Whether a folded clause is like `die Niederlage war ja bitter`, or hopes for better."""
    return bool(_COMMENT.fullmatch(_EMPHASIS.sub("", clause)) or _HOPE.fullmatch(clause))
