"""Knows the lines of a mail that are harmless: greetings, thanks, titles, signatures and footers."""

import re
from collections.abc import Set

from model.names import fold
from model.orders.keywords import label_of
from model.orders.parser.lines import POSTSCRIPT
from model.orders.parser.signals import could_be_a_name, names_an_order

_NAME_AFTER = r"(?:[ ,]+(?!an |to |at )[^\s,:]+){0,3}"
_CLOSING = re.compile(
    r"(?:(?:(?:mit )?(?:(?:viele|liebe|beste|sch(?:o|oe)ne|herzliche|freundliche|sportliche)[nmr]? ){0,2}"
    r"gr(?:u|ue)ss(?:e|en|le)?|mfg|[lv]g|tsch(?:u|ue)ss?|ciao|servus|bis (?:bald|dann|denne?)|gl(?:u|ue)ck auf"
    r"|have a good one|bis (?:zum nae?chsten mal|nae?chste (?:woche|runde)|demnae?chst)"
    r"|pfiat di|mach'?s gut|alles gute|take care|see you"
    r"|(?:(?:best|kind|warm) )?(?:regards|wishes)|cheers|greetings|(?:yours )?sincerely|all the best|bye"
    rf"|(?:(?:vielen |besten )?danke?,? (?:und |& )?)(?:viele |liebe )?gr(?:u|ue)ss(?:e)?){_NAME_AFTER}"
    r"|(?:(?:vielen |besten )?danke?|(?:many )?thanks|thank you|best|yours)(?:,(?: [^\s,:]+){0,2})?)[ ,.!]*"
    r"|(?:sent (?:from|with|via|using)|gesendet (?:von|mit)|(?:get |holen sie sich )?outlook f(?:o|u|ue)r"
    r"|get outlook|diese nachricht wurde) .*"
    r"|(?:von|vom|mit) .* gesendet\.?"
)
_HELLO = (
    r"(?:hall(?:o|oe)(?:chen|le)?|hi(?:ya)?|hello|hey|ahoi|tach|moin(?: moin|sen)?|servus|gr(?:u|ue)(?:ss"
    r"|ezi)(?: dich| gott)?|dear|liebe[rs]?|guten \w+|n'?abend|good (?:morning|afternoon|evening)|morning"
    r"|evening)"
)
_GREETING = re.compile(rf"{_HELLO}(?: (?:lieber? )?[^\s,:]+){{0,2}}")
_ORDER = (
    r"(?:z(?:u|ue)ge?|zugabgabe|orders?|aufstellung(?:en)?|line-?ups?|teams?|moves?|abgabe|formular|form)"
)
_ROUND = (
    r"(?:(?:f(?:u|ue)r|zur|for) )?(?:(?:die|the) )?(?:(?:runde|round|zat) ?[0-9]+|[0-9]+\.? runde|(?:diese"
    r"|this) (?:runde|round|woche|week))"
)
_PADDING = (
    r"(?:(?:nun|jetzt|also|noch|mal|einmal|nochmal|schnell|kurz|endlich|wieder|schon|dann|auch|again|now) )*"
)
_KEEPS_THE_REST = re.compile(
    r"(?:(?:der |the )?rest|alles andere|everything else|(?:sonst|ansonsten)(?: bleibt)? alles"
    r"|otherwise)(?: (?:bleibt|stays|is|remains))?(?: (?:so|gleich|unver(?:a|ae)ndert|unchanged|the same"
    r"|wie (?:unten|gehabt|im formular)|siehe unten|as (?:below|before)))?|(?:wie|siehe) unten|(?:as"
    r"|see) below|(?:sonst|ansonsten) (?:wie (?:unten|gehabt)|nichts|nix)|nothing else"
)
# Each of these is a whole clause that says nothing about what is to be done.
_PLEASANTRY = re.compile(
    "|".join(
        (
            rf"(?:(?:und|so|and) )?(?:(?:hier|anbei|nachfolgend|unten|im anhang|das|here|here's|attached"
            rf"|below|this)(?: (?:ist|sind|kommt|kommen|folgt|is|are|comes?|go))? )?"
            rf"{_PADDING}(?:(?:meine?|unsere?|der|die|my|our|the) )?{_ORDER}(?: {_ROUND})?(?: (?:anbei"
            rf"|im anhang|attached|below|unten|wie folgt|as follows))?",
            rf"(?:(?:meine?|das|den|die|my|the) )?{_ORDER} (?:is|are|ist|steht|stehen|findest du|habe ich)"
            r"(?: (?:filled in|ausgefue?llt|eingetragen|below|unten|attached|anbei|im anhang))+",
            r"(?:ich habe?|habe?|i have|i've|i)(?: (?:es|it|alles|das formular|the form|unten|oben|below|above))*"
            r" (?:ausgefue?llt|eingetragen|filled(?: it)? in)(?: the form)?(?: below)?",
            r"hier (?:noch )?(?:einmal|mal|nochmal)|hier ist (?:er|es|sie)|here it is"
            r"|here (?:you|we) go|wie folgt|as follows|siehe anhang|see attach\w+",
            r"(?:(?:vielen|besten|herzlichen|lieben|many|tausend) )?(?:danke?(?:sch(?:o|oe)n)?|thanks"
            r"|thank you|thx|merci)(?: (?:dir|sch(?:o|oe)n|sehr|schon ?mal|im voraus|a lot|again"
            r"|in advance))*"
            r"(?: (?:f(?:u|ue)rs?|for) (?:(?:die|deine|das|den|the|your|all) )*(?:m(?:u|ue)he|arbeit"
            r"|auswertung|auswerten|heft|bericht|leiten|work|report|running (?:this|it|the league)))?",
            r"viel (?:erfolg|gl(?:u|ue)ck|spass)(?: beim (?:auswerten|w(?:u|ue)rfeln))?|gut w(?:u|ue)rfel"
            r"|w(?:u|ue)rf(?:el|le) gut|good luck|have fun|fingers crossed|toi toi toi|gut kick",
            r"(?:(?:ein|einen|have an?) )?(?:sch(?:o|oe)ne[ns]?|frohe[ns]?|gute[ns]?|nice|good|great"
            r"|happy|merry) (?:wochenende|woche|abend|tag|sonntag|feiertage|ostern|weihnachten|rutsch"
            r"|nacht|neues(?: jahr)?|weekend|week|day|evening|holidays|christmas|new year)(?: noch)?",
            r"auf geht'?s|los geht'?s|let'?s go|auf ein neues|das war'? ?s(?: (?:schon|auch|von mir|f(?:u"
            r"|ue)r (?:heute|diesmal)))*|das (?:ist|war|w(?:a|ae)re) (?:alles|es)|that'?s (?:it|all)"
            r"(?: (?:from me|for now|for today))?|ende|fertig",
            r"(?:sorry|entschuldigung?|entschuldige|apologies)(?: (?:f(?:u|ue)r die versp(?:a|ae)tung"
            r"|for (?:the delay|being late)))?|(?:diesmal |etwas |a bit )?(?:p(?:u|ue)nktlich|sp(?:a|ae)t"
            r"|late|knapp)(?: dran)?|auf den letzten dr(?:u|ue)cker|(?:ich )?(?:bin )?(?:im stress"
            r"|in eile)|in a hurry",
            r"(?:ich )?hoffe|hoffentlich(?: klappt(?: es|'?s))?|es klappt|(?:ich hoffe )?(?:es geht dir"
            r"|dir geht(?: es|'?s)) gut|(?:i )?hope (?:you(?: are|'re)|all(?: is|'s)) well|mal sehen"
            r"|bis (?:bald|dann)|super"
            r"|prima|klasse|great|alles klar|ach ja|ach so|oh|ok(?:ay)?|so|also|und|and|bitte|please",
            r"(?:ich )?habe? mich vertippt|richtig ist",
            r"(?:(?:eine |noch eine |a |one )?(?:kleine |small |quick |little )?)(?:(?:a|ae)nderung"
            r"|korrektur|nachtrag|erg(?:a|ae)nzung|change|correction|update)(?: (?:zu meinem zug"
            r"|to my order))?",
            _KEEPS_THE_REST.pattern,
            r"sonstiges|verschiedenes|transfers?|transfermarkt|handel|finanzen|spiele|ligaspiele|other"
            r"(?: business)?|misc|business|matches|trade|gm-angebot|auktion|versteigerung|auction",
            r"(?:taktik|system|formation) [0-9](?:-[0-9]){2,4}|(?:summe|gesamt\w*|total"
            r"|wp) [0-9 ()=+/-]+(?: ?wp)?|(?:saison|season) [0-9/]+|[0-9]\.? (?:liga|saison)",
        )
    )
)
_SMILEY = re.compile(r"(?<!\S)[:;]-?[)(dp](?!\w)|[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]")
_ASKING = re.compile(r"\b(?:bitte|please|ach ja|ach so|(?:u|ue)brigens|btw|by the way)\b")
_DIVIDER = re.compile(r"\s*[-_=*~–—.#+ ]{2,}")
_CONTACT = re.compile(
    r"(?!(?i:neu|new))(?:[^\W\d]|[. -]){1,14}:? ?(?:[+(0](?![0-9-]{0,8}$)[0-9 ()/.-]{7,}"
    r"|0[0-9]{2,}-?[0-9]{4,}|\S+@\S+|(?:https?://|www\.)\S+)"
)
_HARMLESS_LABEL = re.compile(
    r"manager|managerin|saison|season|liga|league|staffel|division|tel|telefon|phone|mobile?"
    r"|handy|fax|e-?mail|mail|web|name|absender"
)
_JOB_TITLE = re.compile(
    r"(?:(?:stellv\. )?\w*leit(?:er|erin|ung)|abteilung|abt\.|innendienst|aussendienst|head of|director(?: of)?)"
    r" (?:\w+ (?:und|and|&) )?(?:verkauf|sales|training)(?: (?:und|and|&) \w+| (?:nord|sue?d|ost|west))?"
    r"|verkaufs(?:leit|berat)\w+"
)
_IN_SIGNATURES = frozenset(
    [
        "und",
        "and",
        "von",
        "vom",
        "van",
        "der",
        "des",
        "de",
        "of",
        "the",
        "am",
        "an",
        "im",
        "in",
        "aus",
        "bei",
        "für",
        "for",
    ]
)
_FOOTER = re.compile(
    r"\b(?:vertraulich\w*|confidential|intended recipient|richtige adressat|amtsgericht|handelsregister"
    r"|gesch(?:a|ae)ftsf(?:u|ue)hr\w+|registered (?:in|office)|before printing|an die umwelt"
    r"|virenfrei|virus-free|auf viren|for viruses)\b"
)


def is_closing(text: str) -> bool:
    """Whether a line starts a signature, as `Best regards` does."""
    return text.strip() == "--" or bool(_CLOSING.fullmatch(fold(text)))


def is_pleasantry(text: str, own_words: Set[str] = frozenset()) -> bool:
    """Whether a line is nothing but a greeting, thanks, a title, the sender's name or the like."""
    plain = _SMILEY.sub(" ", fold(text))
    label = label_of(text)
    if label and _HARMLESS_LABEL.fullmatch(fold(label[1])):
        return len(text.split()) <= 5
    plain = re.sub(r"(?<=[a-z]): (?=[0-9])", " ", re.sub(r"\bs\. ?u\.", "siehe unten.", plain))
    clauses = [
        each.strip(" *_=#-–—[]()") for each in re.split(r"[,;:!]|(?<![0-9])\.| [-–] | und | and ", plain)
    ]
    return len(plain) <= 200 and all(
        _GREETING.fullmatch(clause)
        or _PLEASANTRY.fullmatch(clause.rstrip("."))
        or set(re.findall(r"\w+|\?", clause)) <= own_words | {"dein", "deine", "euer"}
        for clause in clauses
    )


def is_greeting(text: str) -> bool:
    return bool(_GREETING.fullmatch(fold(text).replace(",", "").strip(" .!")))


def starts_with_greeting(text: str) -> bool:
    return bool(_GREETING.match(fold(text)))


def keeps_the_rest(text: str) -> bool:
    """Whether a text says that everything else stays as it is."""
    return bool(_KEEPS_THE_REST.fullmatch(fold(text).strip(" .!")))


def is_request(text: str) -> bool:
    """Whether a line asks the GM to do something, as in `Oh, and please sell Meier`."""
    plain = fold(text[:300])
    return bool(_ASKING.search(plain) and names_an_order(plain))


def is_divider(text: str) -> bool:
    """Whether a line consists only of dashes or similar characters."""
    return bool(_DIVIDER.fullmatch(text))


def is_comment(text: str) -> bool:
    return text.lstrip().startswith(("# ", "// ")) or text.strip() == "#"


def is_contact(text: str) -> bool:
    """Whether a line is a telephone number or an address. Signatures often label these `T:` or `M:`."""
    return bool(_CONTACT.fullmatch(text.strip()))


def could_be_signature(text: str) -> bool:
    """Whether a text may be a name, a firm or an address. A sentence has other words in lower case."""
    small = set(re.findall(r"(?<!\S)[a-zäöüß]{2,}(?![^\s,.!])", text)) - _IN_SIGNATURES
    return not small or could_be_a_name(text)


def is_job_title(text: str) -> bool:
    """Whether a line is a job title with a word that could be a keyword, as `Leiter Verkauf` is."""
    return bool(_JOB_TITLE.fullmatch(fold(text)))


def is_footer(text: str) -> bool:
    """Whether a text is the legal notice of a company's mail, or that of a virus scanner."""
    return bool(_FOOTER.search(fold(text)))


def is_postscript(text: str) -> bool:
    return bool(POSTSCRIPT.match(text))
