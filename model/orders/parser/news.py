"""Knows the news and the questions that cannot concern an order, such as a holiday or a new address.

A clause is known only if all its words are. Words for a time and the like are left out before it is looked up, so
each entry must name its topic.
"""

import re
from collections.abc import Set

from model.orders.parser import cover_notes, signatures, small_talk

_LONGEST_NEWS = 600
_ADDRESS = "§"  # This stands for an address or a telephone number.
_LEFT_OUT = re.compile(
    r"(?<!\S)(?:[0-9]{1,4}(?:\.[0-9]{0,4}){0,2}(?:st|nd|rd|th)?|[-–]"
    r"|de[rnms]|die|das|eine?[nmr]?|the|an?|ab|bis|vo[nm]|zu[mr]?|am|im|in|ins|auf|seit|fue?r|ue?ber|on|at|from|to"
    r"|till|until|for|of|over|nae?chste[nr]?|letzte[nrs]?|diese[nrs]?|ganze[n]?|kommende[n]?|next|last|this|all"
    r"|zwei|drei|vier|paar|two|three|four|few|wochen?|monate?|tage?|wochenende|jahr|weeks?|months?|days?|weekend"
    r"|heute|gestern|morgen|gerade|zurzeit|momentan|bald|sofort|jetzt|diesmal|today|yesterday|tomorrow|soon|now"
    r"|ende|anfang|mitte|end|januar|februar|mae?rz|april|mai|juni|juli|august|september|oktober|november|dezember"
    r"|january|february|march|june|july|october|december|ostern|pfingsten|easter|sommer|summer"
    r"|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|ue?brigens|leider|eigentlich|noch|nochmal|einmal|mal|wieder|schon|bereits|endlich|etwas|sehr|ganz|echt|ja"
    r"|wirklich|ziemlich|auch|denn|bitte|really|very|quite|just|again|already|also|bit|please|so"
    r"|ich|wir|i|we|i'm|i've|i'll|we're|bin|sind|ist|war|waren|habe?|haben|hat|hatte|is|are|was|were|will|be|been"
    r"|have|has|had)(?!\S)"
)
_MY = r"(?:(?:meine?n?|unsere?|my|our) )?"
_CONTACT = r"(?:(?:e-?)?mail[ -]?|handy|telefon|phone |mobile )?(?:adresse|anschrift|nummer|address|number)"
_PAPER = (
    r"(?:heft|(?:spiel)?berichte?|auswertung|ausgabe|zine|regeln|regelwerk|tabelle|spielplan|vereinsblatt|formular"
    r"|homepage|webse?ite|website|report|write-up|issue|results|rules|table|fixtures|sheet|form)"
)
_FEE = r"(?:(?:abo-?|jahres)?beitrag|abo|porto|fees?|subs|subscription)"
_GOOD = r"(?:klasse|super|toll(?:e[sn]?)?|prima|schoe?n(?:e[snr]?)?|spitze|gute?|great|good|nice|lovely|brilliant)"
_FEAST = r"(?:feiertage|weihnachten|ferien|urlaub|christmas|holidays?|break)"
_SENDER = re.compile(r"\b(?:ich|bin|wir|i|we)\b|^(?:war|habe?) ")
# These name no topic, and so are news only if the sender says them of himself.
_OF_THE_SENDER = re.compile(
    r"urlaub|ferien|holidays?|vacation|verreist|unterwegs|dienstreise|weg|away|abroad|travelling|fahren? urlaub"
    r"|going holiday|aus urlaub zurue?ck|back holiday|krank|erkae?ltet|grippe|ill|sick|(?:viel )?stress"
    r"|viel (?:tun|arbeit)|busy(?: work)?|wenig zeit|spae?t dran|umgezogen|(?:moved|moving) house|ziehen? um"
    r"|gespannt|freue? mich"
)
_NEWS = re.compile(
    "|".join(
        (
            # Why the manager is late or brief.
            rf"{_MY}(?:kinder|kids|frau|wife|familie|family) (?:krank|erkae?ltet|grippe|ill|sick)|aus bue?ro",
            r"(?:schlecht|schwer) (?:erreichen|erreichbar)|(?:keine|kaum|wenig) zeit|no time|short time",
            # A new address.
            rf"{_MY}(?:neue|new) {_CONTACT}(?: lautet)?(?: {_ADDRESS})*|{_MY}{_CONTACT} (?:sich geae?ndert|changed)",
            rf"(?:(?:post|mails?|erreichbar|write) )?(?:unter )?{_ADDRESS}(?: {_ADDRESS})*",
            # The report, the dates, the fee and the account.
            rf"{_PAPER} {_GOOD}|{_GOOD} {_PAPER}(?: time)?|enjoyed (?:it|{_PAPER})",
            rf"(?:danke|vielen dank|thanks) (?:deine? |your )?(?:{_GOOD} )?{_PAPER}",
            rf"(?:wann|when)(?: kommt| erscheint| geht| does)? (?:{_PAPER}|zat|(?:abgabe)?termin"
            r"|(?:einsende|abgabe)schluss|(?:sommer|winter)?pause|treffen|deadline|break|es weiter)"
            r"(?: come)?(?: out| due)?",
            rf"(?:(?:kannst|koe?nntest) du|schickst du|schick) mir {_PAPER}(?: als pdf| per post)?(?: (?:zu)?schicken"
            rf"| senden| mailen)?|(?:can|could) you (?:re)?send (?:me )?{_MY}{_PAPER}(?: as pdf)?",
            rf"hae?tte {_PAPER} gerne? (?:als pdf|per post)|hae?tte gerne? {_PAPER} (?:als pdf|per post)",
            rf"{_MY}{_FEE} (?:ue?berwiesen|bezahlt|unterwegs|paid)|(?:paid|sent) {_MY}{_FEE}",
            rf"(?:stimmt|wie hoch) {_MY}kontostand|wie viele (?:mannschaften|vereine|teams) steigen",
            # Hopes and wishes.
            rf"(?:ihr hattet|du hattest|hope you) {_GOOD} {_FEAST}",
            r"drue?cke? (?:mir|uns) daumen|wish me luck|gute besserung",
            r"(?:herzlichen )?glue?ckwunsch(?: geburtstag)?|happy birthday",
        )
    )
)


def _is_known(clause: str) -> bool:
    core = " ".join(_LEFT_OUT.sub(" ", clause.replace("?", " ")).split())
    return bool(_NEWS.fullmatch(core) or (_SENDER.search(clause) and _OF_THE_SENDER.fullmatch(core)))


def is_news(text: str, own_words: Set[str], *, may_greet: bool, may_be_press: bool = False) -> bool:
    """Whether each clause of a text is a pleasantry or known news. A comment on a result is none under a press text."""
    if len(text) > _LONGEST_NEWS or _ADDRESS in text:
        return False
    text = cover_notes.SCORE.sub("Ergebnis", signatures.ADDRESS.sub(f" {_ADDRESS} ", text))
    return all(
        small_talk.is_pleasant_clause(clause, own_words)
        or _is_known(clause)
        or (not may_be_press and cover_notes.comments_on_result(clause))
        for clause in small_talk.clauses_of(text, may_greet=may_greet)
    )
