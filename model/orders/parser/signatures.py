"""Knows what stands at the end of a mail: a closing, the lines of a signature, and a company's legal notice."""

import re
from collections.abc import Set

from model.names import fold

_LONGEST_FOOTER = 2000
CLOSING_WORDS = (
    r"(?:(?:vielen |besten )?danke?,? (?:und |& )?)?(?:mit )?"
    r"(?:(?:viele|liebe|beste|schoe?ne|herzliche|freundliche|sportliche|sonnige)[nmr]? ){0,2}"
    r"grue?ss(?:e|en|le)?(?: (?:aus (?:dem |der )?|von der )\w+)?"
    r"|mfg|[lv]g|tschue?ss?|tschoe?|ciao|servus|glue?ck auf|pfiat di"
    r"|bis (?:bald|dann|denne?|zum nae?chsten mal|nae?chste (?:woche|runde)|demnae?chst)|mach'?s gut|alles gute"
    r"|have a good one|take care|see you|(?:(?:best|kind|warm) )?(?:regards|wishes)|cheers|greetings"
    r"|(?:yours )?sincerely|all the best|bye|ta|herzlich(?:st)?"
)
_CLOSING = re.compile(
    rf"(?:{CLOSING_WORDS}|(?:(?:vielen |besten )?danke?|(?:many )?thanks|thank you|best|yours)(?=[,.!]|$))"
    r"(?:[ ,]+(?:deine? |euer )?(?P<name>(?!an |to |at )[^\s,:]+(?: [^\s,:]+){0,2}))?[ ,.!]*"
)
_DEVICE = (
    r"(?:(?:my|meinem(?:/meiner)?|mein|dem|der|einem|the|for|fue?r|mit|with|von|auf|on|iphone|ipad|android(?:-\w+)?|ios|samsung"
    r"|galaxy|huawei|xiaomi|pixel|blackberry|windows|mobile?|smartphone|phone|telefon|mobiltelefon|handy|tablet|device"
    r"|outlook|mail|e-?mail|app|gmx|web\.de|yahoo|aol|gmail|proton|secure|k-9|thunderbird|telekom|unterwegs|s?[0-9]+)"
    r"\b[ .-]*)+(?:<https?://\S+>)?"
)
_SENT_FROM = re.compile(
    rf"(?:sent (?:from|with|via|using)|gesendet (?:vo[nm]|mit)|get|holen sie sich|(?=outlook))[ ]?{_DEVICE}"
    rf"|(?:diese nachricht wurde )?(?:vo[nm]|mit) {_DEVICE}gesendet\.?"
)
_PHONE = r"[+(0](?![0-9-]{0,8}(?![0-9 ()/.-]))[0-9 ()/.-]{6,20}[0-9]|0[0-9]{2,5}-?[0-9]{4,9}"
_ONLINE = r"<?[\w.+-]{1,64}@[\w.-]{1,80}\w>?|(?:https?://|www\.)\S+"
_CONTACT = re.compile(
    r"(?i)(?:(?:[a-z]|tel|telefon|phone|mobile?|mob|cell|handy|fax|e-?mail|mail|web|internet|home|office|büro|privat)"
    rf"\.?:? ?)?(?:{_PHONE}|{_ONLINE})(?: ?<(?:mailto|https?):\S+>)?"
)
_WORD = r"[A-ZÄÖÜ][\w.'’-]{0,30}"
_STREET = (
    rf"(?:(?:{_WORD} )?(?:{_WORD})?(?i:stra(?:ß|ss)e|str\.|weg|platz|allee|gasse|ring|damm|markt|ufer)"
    rf" [0-9]{{1,3}} ?[a-z]?\b|[0-9]{{1,3}} (?:{_WORD} ){{1,2}}(?:Street|Road|Lane|Avenue|Close|Way)\b)"
)
_TOWN = r"(?:D-)?[0-9]{5} [A-ZÄÖÜ][\w-]+"
ADDRESS = re.compile(rf"(?<![\w.+-])(?:{_PHONE}|{_ONLINE}|{_STREET}|{_TOWN})")
_FIRM = rf"(?:(?:{_WORD}|&|und|and) ){{1,6}}(?:GmbH|AG|KG|OHG|GbR|SE|e\. ?V\.|Ltd\.?|Limited|Inc\.?|LLC|plc)"
_REGISTER = (
    rf"(?:Geschäftsführ\w+|Vorstand|Amtsgericht|Registergericht|Sitz|HR[AB]):?(?: (?:{_WORD}|[0-9]+)){{1,5}}"
)
_JOB = (
    r"(?i:(?:(?:stellv\.|\w*leit(?:er|erin|ung)|abteilung|abt\.|innendienst|außendienst|verkauf|einkauf|vertrieb"
    r"|verkaufsberater|buchhaltung|kundenservice|marketing|training|it|nord|süd|ost|west|head|director|senior|manager|managerin"
    r"|\w*(?:berater|referent|ingenieur|entwickler|assistent|bearbeiter|techniker)(?:in)?|\w*kauf(?:mann|frau)"
    r"|dipl\.-\w+\.?|junior|buyer|analyst|developer|accountant|officer|assistant|executive|project|account|software|finance"
    r"|trainer|sales|engineer|consultant|of|und|and|&)(?: |$))+)"
)
_SIGNATURE_PART = re.compile(rf"{_STREET}|{_TOWN}|{_FIRM}|{_REGISTER}|{_JOB}")
_BETWEEN_PARTS = re.compile(r" *[,|·•] *| [-–/] ")

_THIS_MAIL = r"(?:this|diese) (?:e ?mail|mail|message|nachricht)(?: and (?:any|its|all) attachments)?"
_SECRET = (
    r"(?:(?:vertrauliche?|rechtlich geschutzte?|confidential|(?:legally )?privileged|und|oder|and|or) ?)+"
    r"(?:informationen|information|material)?"
)
_FOR_ADDRESSEE = (
    r"intended (?:solely |only )?for the (?:use of the )?(?:named |intended )?"
    r"(?:addressee|recipient)(?: only)?"
)
_IF_MISSENT = (
    r"(?:(?:if you are not the (?:intended|named) (?:recipient|addressee)|wenn sie nicht der richtige adressat sind"
    rf"|(?:if you |or )have received (?:it|{_THIS_MAIL}) in error"
    rf"|(?:wenn sie|oder) {_THIS_MAIL} irrtumlich erhalten haben) ?)+"
)
# These words may stand in any order, but only in a sentence that is meant for somebody who got the mail by mistake.
_WHAT_TO_DO = (
    rf"(?:(?:{_THIS_MAIL}|informieren|sie|bitte|sofort|den|absender|und|vernichten|loschen|please|notify|the|sender"
    r"|immediately|delete|destroy|it|and|or|do not|copy|disclose|use|any|its|attachments)\b ?)+"
)
# This is compiled only when it is needed, which few mails do.
_NOTICE = (
    rf"{_THIS_MAIL} (?:is|are|may be|contains?|may contain|enthae?lt|kann|ist) "
    rf"(?:{_SECRET}(?: enthalten)?(?: ?(?:is |are )?{_FOR_ADDRESSEE})?|{_FOR_ADDRESSEE})"
    rf"|it is {_FOR_ADDRESSEE}|{_IF_MISSENT}{_WHAT_TO_DO}|{_WHAT_TO_DO}{_IF_MISSENT}"
    r"|(?:any )?unauthori[sz]ed (?:(?:copying|disclosure|distribution|use|or|and) )+"
    rf"(?:of (?:the material in )?{_THIS_MAIL} )?is (?:strictly )?(?:forbidden|prohibited)"
    r"|das unerlaubte kopieren (?:sowie|und) die unbefugte weitergabe "
    r"(?:dieser (?:e ?)?mail )?(?:ist|sind) nicht gestattet"
    rf"|(?:please )?consider the environment before printing(?: {_THIS_MAIL})?"
    rf"|(?:bitte )?denken sie (?:bitte )?an die umwelt bevor sie {_THIS_MAIL} (?:aus)?drucken"
    rf"|{_THIS_MAIL} (?:wurde (?:von (?:avast|avg) antivirus software )?auf viren gepruft"
    r"|has been (?:checked|scanned) for viruses(?: by (?:avast|avg)(?: antivirus software)?)?)|virenfrei|virus free"
)


def name_in_closing(text: str) -> str | None:
    """The words after a closing such as `Best regards`, which should be a name. None for any other line."""
    plain = fold(text[:200])
    if text.strip() == "--" or _SENT_FROM.fullmatch(plain):
        return ""
    if not (found := _CLOSING.fullmatch(plain)):
        return None
    count = len((found["name"] or "").split())
    return " ".join(text.replace(",", " ").split()[-count:]).strip(" .!") if count else ""


def is_closing(text: str) -> bool:
    return name_in_closing(text) is not None


def is_contact(text: str) -> bool:
    """Whether a line is a telephone number or an address. Signatures often label these `T:` or `M:`."""
    return bool(_CONTACT.fullmatch(text.strip()))


def is_signature_line(text: str, own_words: Set[str]) -> bool:
    """Whether each part of a line is the sender's name, a contact, an address, a firm or a job title."""
    return len(text) <= 200 and all(
        is_contact(part) or _SIGNATURE_PART.fullmatch(part) or set(fold(part).split()) <= own_words
        for part in _BETWEEN_PARTS.split(text.strip())
    )


def is_footer(text: str) -> bool:
    """Whether each sentence of a text is a known notice of a company or a virus scanner."""
    plain = re.sub(r"<?https?://\S+|www\.(?:avast|avg)\.com", "", fold(text[:_LONGEST_FOOTER]))
    if not re.search(r"vertraulich|confidential|recipient|adressat|printing|umwelt|vir[eu][ns]", plain):
        return False
    sentences = [
        " ".join(words) for each in re.split(r"[.!]", plain) if (words := re.findall(r"\w+|\?", each))
    ]
    return len(text) <= _LONGEST_FOOTER and all(re.fullmatch(_NOTICE, each) for each in sentences)
