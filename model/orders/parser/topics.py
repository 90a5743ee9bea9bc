"""Knows the chat that cannot concern an order. Text that is not known here goes to a person."""

import re

from model.names import fold
from model.orders.parser import small_talk

_TOPIC = re.compile(
    r"@|(?:adresse|nummer|beitrag|urlaub|wetter|heft|schluss)\b|\b(?:address|number|phone|handy|telefon"
    r"|umzug|umgezogen|ziehe .*um|moving|moved|holidays?|vacation|ferien|verreist|unterwegs|bericht|report"
    r"|auswertung\w*|zine|homepage|webse?ite|website|pdf|regel\w*|rules?|zat|deadline|termin|abo|porto|fee"
    r"|subscription|ue?berwiesen|krank|erkae?ltet|grippe|besserung|ill|sick|weather|regen|regnet|kontostand|kontoauszug|schneit|schnee"
    r"|rain\w*|snow\w*|familie|family|kinder|kids|geburtstag|birthday|hochzeit|weihnacht\w*|christmas|feiertage"
    r"|silvester|neue[sn]? jahr|new year|stress\w*|arbeit|bue?ro|work|busy|verspae?t\w+|delay|rechtzeitig"
    r"|treffen|stammtisch|bier|beer|pub|spass|fun|glue?ckwunsch|gratul\w+|congrat\w+|gruss|gruesse|grusse"
    r"|wue?rfel\w*|dice|daumen|tabelle|table|aufstieg|abstieg|klassenerhalt|promotion)\b"
    r"|\b(?:ich bin|bin ich|i(?: am|'m| will be|'ll be))\b.{0,60}\b(?:weg|away)\b"
)
# The rest of such a sentence only says what is hoped or asked.
_HOPE_OR_QUESTION = re.compile(
    r"(?:(?:na|und|dann|so),? )*(?:(?:ich |i |let'?s )?(?:hoffe|hoffen wir|hope)|hoffentlich|hopefully"
    r"|mal (?:sehen|schauen|gucken)|(?:ich )?(?:bin (?:mal |sehr |schon )?gespannt|freue? mich|wue?nsche dir)"
    r"|looking forward)\b[^,]*(?:,[^,]*)?"
    r"|(?:wann|wer|wo|wie(?! wae?r)|when|who|where|how(?! about))\b[^,]*\?"
)
_POINTER = re.compile(
    r"\b(?:er|ihn|ihm|damit|davon|dafue?r|das (?:hier|alles|ganze)|beide\w*|obige\w*|oben|folgende\w*|bis nach"
    r"|erst|wart\w+|lass\w*|verschieb\w+|he|him|them|both|above|following|until|wait\w*|hold|leave|postpone)\b"
    r"|\b(?:das|dies|this|that) (?:ist|soll|nicht|bitte|nur|schon|aber|is|was)\b"
)
_OPENER = re.compile(
    r"^\W*(?:(?:p\.? ?)+s|(?:mal |noch |eine |kurze |a |one |quick )*(?:frage|question))\b\W*"
)
_FILLER = re.compile(
    r"(?:p\.? ?s|btw|by the way|ue?brigens|sag mal|na|naja|tja|sorry"
    r"|(?:diesmal |heute )?nur kurz)?"
)
_QUOTED = re.compile(r'["„“»«][^"„“”»«]*(?:["“”»«]|$)')
_WRITER = re.compile(r"\b(?:(?i:ich|mir|mich|mein(?:e[mnrs]?)?|my|me)|I(?= [a-z]|'))\b")
_READER = re.compile(
    r"(?i)\b(?:du|dir|dich|dein(?:e[mnrs]?)?|bitte|please|unter uns|between us|off the record"
    r"|(?:ab)?drucken|print)\b"
)
_BARE_SUM = re.compile(r"(?<![0-9.,:])(?!19[0-9]{2}|20[0-9][1-9])[0-9]\.?[0-9]{2,3}(?: ?(?:k|kKj)\b|[.!]?$)")


def is_on_another_topic(text: str) -> bool:
    """Whether each clause of a text is a pleasantry or has a known topic, such as a holiday or the report."""
    plain = _OPENER.sub("", fold(text[:2000]))
    if _POINTER.search(plain):
        return False
    return all(
        _HOPE_OR_QUESTION.fullmatch(sentence)
        or all(map(_is_harmless_clause, re.split(r"[,;] | [-–] | (?:also|so|deshalb|daher) ", sentence)))
        for sentence in re.split(r"(?<=[^0-9][.!?]) ", plain)
    )


def _is_harmless_clause(clause: str) -> bool:
    return bool(_TOPIC.search(clause) or _FILLER.fullmatch(clause) or small_talk.is_pleasantry(clause))


def points_at_order(text: str) -> bool:
    """Whether a text has a word that refers to something written elsewhere, or puts something off."""
    return bool(_POINTER.search(fold(text)))


def leaves_press(line: str, press: str = "") -> bool:
    """Whether a line speaks in another voice than the press text above it, or ends in a sum.

    A press text reports. Outside quotation marks, "you" is the GM, and "I" is the manager unless the text began so.
    """
    above = _QUOTED.sub("", press[-2000:])
    own = _QUOTED.sub("", f"{press[-2000:]}\n{line[:2000]}")[len(above) :]
    return any(voice.search(own) and not voice.search(above) for voice in (_WRITER, _READER, _BARE_SUM))
