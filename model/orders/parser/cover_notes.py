"""Knows the clauses that only hand an order over, and those that only comment on a result, in any word order.

Such a clause must name its topic, and each of its other words must be listed here. So that no clause can change an
order, the lists have no word for a negation, a condition, a later time, a player or a kind of order.
"""

import re
from collections.abc import Set


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ARTICLES = _words(
    "der die das den dem des ein eine einen einem einer mein meine meinen meinem meiner unser unsere unseren"
    " dein deine deinem the a an my our your"
)
_ORDERS = _words(
    "zug zuge zuege zugabgabe abgabe aufstellung aufstellungen befehle anweisungen formular bogen zugbogen vordruck"
    " anhang anlage order orders lineup lineups line-up line-ups instructions form attachment attached"
)
_HANDING_OVER = _ARTICLES | _words(
    "hier anbei unten nachfolgend beigefugt angehangt ich wir du dir es er ist sind steht stehen hab habe hast"
    " schicke sende findest bekommst erhaltst in im ins als fur fuer zu zum zur von vom mit direkt einfach gleich"
    " nun jetzt also dann wieder endlich schnell kurz mal nochmal bitte diesmal punktlich alles"
    " ausgefullt ausgefullte ausgefullter ausgefulltes eingetragen geschrieben getippt reingeschrieben kopiert"
    " komplett komplette kompletter vollstandige vollstandiger endgultige endgultiger korrigierte korrigierter"
    " kurze kurzer datei word word-datei word-dokument excel excel-datei excel-tabelle tabelle pdf textdatei"
    " here here's below enclosed herewith i i've we you it is are have find please in into on as for with straight"
    " directly just now again finally filled completed written typed put complete full final corrected quick"
    " everything file document doc spreadsheet sheet"
)
_THIS_ROUND = re.compile(
    r"\b(?:(?:runde|round|zat) ?[0-9]+|[0-9]+\. runde|diese (?:runde|woche)|this (?:round|week|time)(?:'s)?"
    r"|wie immer(?= hier| anbei| im anhang| als| meinen)|as follows|wie folgt|noch schnell|as promised"
    r"|wie (?:versprochen|angekundigt)"
    r"|kurz vor (?:knapp|toresschluss|schluss))(?!\S)"
)
_ARRIVES_HERE = re.compile(r"\b(hier|anbei|here) (?:kommt|kommen|folgt|folgen|comes?)\b")

SCORE = re.compile(r"(?<![\w:.-])[0-9]{1,2} ?: ?[0-9]{1,2}(?![\w:-])|(?<![\w:.-])[0-9]-[0-9](?![\w:-])")
_RESULTS = _words(
    "ergebnis ergebnisse niederlage niederlagen pleite klatsche sieg siege unentschieden remis spiel spiele runde"
    " saisonstart derby pokal-aus punkte result results defeat defeats loss win wins draw game games match round"
)
_VERDICTS = _words(
    "bitter bittere bitteres argerlich argerliche peinlich peinliche schade grausam furchtbar mies miese katastrophe"
    " desaster debakel pech gluck glucklich verdient unverdient knapp spannend spannendes krimi toll tolle tolles"
    " klasse super schoner herrlich wahnsinn weh awful terrible painful hurt embarrassing disaster shame"
    " unlucky lucky deserved close great brilliant lovely exciting thriller"
)
_COMMENTING = _ARTICLES | _words(
    "war waren tat hat hatte hatten getan was fur ja wohl echt wirklich ganz ziemlich sehr so doch mal wieder schon"
    " richtig leider letzte letzten letzter letztes woche zuletzt neulich im mit um wir ich"
    " what that those were really very quite pretty bit of last week time about we i"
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
    words = set(_THIS_ROUND.sub(" ", _ARRIVES_HERE.sub(r"\1", clause)).rstrip(".").split())
    return not words.isdisjoint(_ORDERS) and words - _ORDERS - _HANDING_OVER <= own_words


def comments_on_result(clause: str) -> bool:
    """Whether a folded clause is like `die Niederlage war ja bitter`, or hopes for better."""
    words = set(clause.split())
    is_comment = words & _RESULTS and words & _VERDICTS and words - _RESULTS - _VERDICTS <= _COMMENTING
    return bool(is_comment or _HOPE.fullmatch(clause))
