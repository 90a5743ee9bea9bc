"""Knows the pleasantries of a mail: greetings, thanks and titles. Each is a whole clause.

A courtesy may stand anywhere. A title needs a line of its own. A hedge or a correction is asked about beside trade.
"""

import re
from collections.abc import Set
from functools import lru_cache

from model.names import fold
from model.orders.parser.cover_notes import hands_order_over
from model.orders.parser.lines import POSTSCRIPT
from model.orders.parser.signals import names_an_order
from model.orders.parser.signatures import CLOSING_WORDS

_LONGEST_CHAT = 600
_HELLO = (
    r"(?:hall(?:o|oe)(?:chen|le)?|hi(?:ya)?|hello|hey|ahoi|tach|moin(?: moin|sen)?|servus|gr(?:u|ue)(?:ss"
    r"|ezi)(?: dich| gott)?|guten (?:morgen|tag|abend)|n'?abend|good (?:morning|afternoon|evening)|morning|evening)"
)
# The GM's name is not known, so any one word may stand for it. That holds only in the words that open a mail.
_SALUTATION = re.compile(
    rf"\s*(?:(?:(?:{_HELLO},? )?(?:dear|lieber?)|{_HELLO}|danke|thanks)(?: herr| frau| mr\.?| ms\.?)?"
    r" (?P<name>[^\W\d][\w-]*)(?= ?[,.!:]|$| [-–] )|(?P<alone>[^\W\d][\w-]*),$)"
)
_GREETING = re.compile(rf"^{_HELLO}(?: (?:zusammen|allerseits|nochmal|all|there|again))?\b ?")
_ORDER = r"(?:z(?:u|ue)ge?|zugabgabe|orders?|aufstellung(?:en)?|line-?ups?|teams?|moves?|abgabe|formular|form|befehle)"
_SEASON = r"(?:(?:saison|season) [0-9/]+|[0-9]+\. saison)"
_ROUND = (
    rf"(?:(?:fue?r|for) )?{_SEASON}|"
    r"(?:(?:f(?:u|ue)r|zur|for) )?(?:(?:die|the) )?(?:(?:runde|round|zat) ?[0-9]+|[0-9]+\.? runde|(?:diese"
    rf"|this) (?:runde|round|woche|week))(?: (?:der|of) {_SEASON})?"
)
_PADDING = (
    r"(?:(?:nun|jetzt|also|noch|mal|einmal|nochmal|schnell|kurz|endlich|wieder|schon|dann|auch|again|now) )*"
)
_AS_ON_THE_FORM = (
    r"(?:wie|siehe) unten|wie (?:im formular|vorgeschlagen)|(?:as|see) below|as proposed"
    r"|as [io]n the form(?: below)?"
)
_KEEPS_THE_REST = (
    r"(?:(?:der |the )?rest|alles andere|everything else|(?:sonst|ansonsten)(?: bleibt)? alles"
    r")(?: (?:bleibt|stays|is|remains))?(?: (?:so|gleich|unver(?:a|ae)ndert|unchanged|the same"
    rf"|{_AS_ON_THE_FORM}|wie (?:gehabt|es ist|geschickt)|as (?:before|it is|sent)|passt(?: so)?|fine|ok))?"
    rf"|otherwise (?:unchanged|the same|as before|{_AS_ON_THE_FORM})"
    r"|(?:(?:die |the )?(?:aufstellung(?:en)?|(?:same )?(?:line-?ups?|teams?))(?: bleib(?:t|en)| stays?| bitte)? "
    rf"|alles )?(?:{_AS_ON_THE_FORM})|(?:sonst|ansonsten) (?:{_AS_ON_THE_FORM}|wie gehabt|nichts|nix"
    r"|keine (?:a|ae)nderung(?:en)?)|nothing else|no other changes?"
)
# Each of these is a whole clause that says nothing about what is to be done.
_COURTESY = "|".join(
    (
        rf"(?:(?:und|so|and) )?(?:(?:hier|anbei|nachfolgend|unten|im anhang|das|here|here's|attached"
        rf"|below|this)(?: (?:ist|sind|kommt|kommen|folgt|is|are|comes?|go))? )?"
        rf"{_PADDING}(?:(?:meine?|unsere?|der|die|my|our|the) )?{_ORDER}(?: (?:{_ROUND}))?(?: (?:anbei"
        rf"|im anhang|attached|below|unten|wie folgt|as follows))?",
        rf"(?:(?:meine?|das|den|die|my|the) )?{_ORDER} (?:is|are|ist|steht|stehen|findest du|habe ich)"
        r"(?: (?:filled in|ausgefue?llt|eingetragen|below|unten|attached|anbei|im anhang))+",
        r"(?:ich habe?|habe?|ist|i have|i've|i)(?: (?:es|it|alles|das formular|the form|unten|oben|below|above))*"
        r" (?:ausgefue?llt|eingetragen|filled(?: it)? in)(?: the form)?(?: below)?|filled in below",
        r"(?:(?:my|meine) )?(?:changes|answers|ae?nderungen|antworten)(?: (?:are|made|stehen|sind))*"
        r" (?:inline|im text|im formular|in the form)|(?:seite|page) [0-9]{1,2} ?(?:von|of|/) ?[0-9]{1,2}",
        r"hier (?:noch )?(?:einmal|mal|nochmal)|hier ist (?:er|es|sie)|here it is"
        r"|here (?:you|we) go|wie folgt|as follows|siehe anhang|see attach\w+",
        r"(?:(?:vielen|besten|herzlichen|lieben|many|tausend) )?(?:danke?(?:sch(?:o|oe)n)?|thanks"
        r"|thank you|thx|merci)(?: (?:dir|sch(?:o|oe)n|sehr|schon ?mal|im voraus|a lot|again"
        r"|in advance))*"
        r"(?: (?:f(?:u|ue)rs?|for) (?:(?:die|deine|das|den|ganze|viele|the|your|all|hard) )*"
        r"(?:schnelle |quick |letzte |latest |last )?(?:m(?:u|ue)he|arbeit"
        r"|auswertung|auswerten|heft|bericht|leiten|work|report|issue|running (?:this|it|the league)))?",
        r"viel (?:erfolg|gl(?:u|ue)ck|spass)(?: beim (?:auswerten|w(?:u|ue)rfeln))?|gut w(?:u|ue)rfel"
        r"|w(?:u|ue)rf(?:el|le) gut|good luck|have fun|fingers crossed|toi toi toi|gut kick",
        r"(?:(?:ein|einen|have an?) )?(?:sch(?:o|oe)ne[ns]?|frohe[ns]?|gute[ns]?|nice|good|great"
        r"|happy|merry) (?:wochenende|woche|abend|tag|sonntag|feiertage|ostern|weihnachten|rutsch"
        r"|nacht|neues(?: jahr)?|weekend|week|day|evening|holidays|christmas|new year)"
        r"(?: noch| wue?nsche ich(?: dir)?)?|(?:komm|rutsch)t? gut (?:ins neue jahr|rein|rue?ber)",
        r"kurz vor knapp|here goes|auf geht'?s"
        r"|los geht'?s|let'?s go|auf ein neues|das war'? ?s(?: (?:schon|auch|von mir|f(?:u"
        r"|ue)r (?:heute|diesmal)))*|das (?:ist|war|w(?:a|ae)re) (?:alles|es)|that'?s (?:it|all)"
        r"(?: (?:from me|for now|for today))?|fertig|das (?:sollte|mue?sste) (?:es|alles) (?:gewesen )?sein",
        r"(?:sorry|entschuldigung?|entschuldige|apologies)(?: (?:f(?:u|ue)r die versp(?:a|ae)tung"
        r"|f(?:u|ue)r (?:die umstae?nde|das (?:durcheinander|chaos))"
        r"|for (?:the (?:delay|hassle|trouble|confusion)|being late)"
        r"|(?:this is|it'?s|i'?m) (?:so |a bit |a little )?late))?",
        r"(?:das |den )?(?:hatte|habe?) ich (?:ganz |glatt )?vergessen|(?:i )?forgot (?:that|this)(?: one)?",
        # `Verkauf vergessen` may also take a sale back.
        r"(?:(?:ich )?(?:habe?|hatte) )?(?:die |den )?(?:hae?rte|heimvorteil|kapitae?n) vergessen"
        r"|(?:i )?forgot (?:the |my )?(?:hardness|home advantage|captain)",
        r"(?:(?:so|daher|deshalb) )?(?:(?:here are|hier) )?(?:gleich )?(?:two|three|zwei|drei)"
        r" (?:rounds|runden|z(?:u|ue)ge)(?: at once| auf einmal| in one go)",
        r"(?:diesmal )?pue?nktlich|(?:etwas |a bit )(?:spae?t|late|knapp)(?: dran)?|(?:spae?t|knapp) dran"
        r"|auf den letzten dr(?:u|ue)cker|(?:ich )?(?:bin )?(?:im stress"
        r"|in eile)|in a hurry",
        r"(?:ich hoffe )?(?:es geht dir"
        r"|dir geht(?: es|'?s)) gut|(?:i )?hope (?:you(?: are|'re)|all(?: is|'s)) well|super"
        r"|prima|klasse|great|alles klar|ach ja|ach so|oh|ok(?:ay)?|so|also|und|and|bitte|please",
        r"(?:nun |jetzt )?zum zug|btw|by the way",
        r"(?:ich hoffe )?du bist gut (?:ins neue jahr gekommen|(?:rein)?gerutscht)",
        r"kurz vor (?:toresschluss|schluss)",
        r"(?:bitte )?so (?:(?:u|ue)bernehmen|lassen)",
        r"hoffentlich reicht es|(?:das |es )?kommt noch rechtzeitig|hat (?:wieder )?spass gemacht",
        r"(?:(?:daher|deshalb|diesmal|heute|nur|ganz) )*kurz|(?:auch )?an (?:die|deine) familie",
        r"(?:(?:die )?aufstellung(?:en)? |alles |das )?(?:passt|passen|stimmt|bleib(?:t|en)(?= so))(?: so| alles)?"
        r"|(?:(?:die )?aufstellung(?:en)? |alles |das )?(?:(?:kann|koe?nnen) so bleiben"
        r"|(?:ist|sind) (?:(?:ok|okay|in ordnung) so|so (?:ok|okay|in ordnung)))"
        r"|alles (?:richtig|korrekt|gut)"
        r"|all (?:correct|good|fine)|looks (?:fine|good)|go with (?:that|this|it)",
        rf"(?!bis nae?chste)(?:{CLOSING_WORDS})",
        r"(?:(?:noch )?eine? )?(?:kleiner? )?(?:nachtrag|ergae?nzung)(?: zu meinem zug)?|dazu noch",
        _KEEPS_THE_REST,
    )
)
# In the line of an instruction, each of these may say when or where it is to be carried out.
_TITLE = re.compile(
    r"sonstiges|verschiedenes|transfers?|transfermarkt|handel|finanzen|spiele|ligaspiele|other(?: business)?|misc"
    r"|business|matches|trade|gm-angebot|auktion|versteigerung|auction|ende|(?:diesmal )?(?:spae?t|late|knapp)"
    r"|(?:taktik|system|formation) [0-9](?:-[0-9]){2,4}|(?:summe|gesamt\w*|total|wp) [0-9 ()=+/-]+(?: ?wp)?"
    r"|(?:saison|season) [0-9/]+|[0-9]\.? (?:liga|saison)|(?:runde|round) [0-9]+|bis nae?chste (?:woche|runde)"
    r"|hoffentlich klappt(?: es|'?s)|es klappt"
)
_HEDGE = re.compile(r"mal sehen|naja")
# These are hedges unless a clause follows. Otherwise they may be about the instruction next to them.
_OPENING = re.compile(
    r"(?:ich )?hoffe|hoffentlich|sag mal|na|otherwise"
    r"|(?:(?:ich )?habe? |i have )?(?:noch ?)?(?:mal )?(?:eine |an? )?(?:kurze |quick )?(?:frage|question)"
)
_CORRECTION = re.compile(
    r"(?:eine |noch eine |a |one )?(?:kleine |kurze |small |quick |little )?(?:ae?nderung|korrektur|change|correction"
    r"|update)(?: zu meinem zug| to my order)?|(?:ich )?(?:habe?|hatte) mich vertippt|richtig ist|ups|oops"
)
_PLEASANTRY = re.compile(
    "|".join((_COURTESY, *(each.pattern for each in (_TITLE, _HEDGE, _OPENING, _CORRECTION))))
)
_LAST_WORDS = re.compile(
    r"(?<=\w)(?: (?:erst ?(?:ein)?mal|nochmal|(?:u|ue)brigens|dir|euch|to you|please|bitte))+$"
)
_SMILEY = re.compile(r"(?<!\S)[:;]-?[)dp](?!\w)|[☺⚽🍀👍🙂😀😃😄😉😊\ufe0f]")
_BETWEEN_CLAUSES = re.compile(
    r"[,;:!]|(?<=\?)|(?<![0-9])\.|(?<=[0-9§] )\.| [-–] | und | and | (?=daher |deshalb )"
)
_ASKING = re.compile(r"\b(?:bitte|please|ach ja|ach so|(?:u|ue)brigens|btw|by the way)\b")
_DIVIDER = re.compile(r"\s*[-_=*~–—.#+ ]{2,}")


def clauses_of(text: str, *, may_greet: bool = False) -> list[str]:
    """The folded clauses of a text, without greetings. With `may_greet`, the first may address somebody by name."""
    plain = _SMILEY.sub(" ", fold(text)).strip()
    if may_greet and (found := _SALUTATION.match(plain)):
        name = found["name"] or found["alone"]
        is_capital = any(fold(word) == name for word in re.findall(r"[\w-]+", text) if word[0].isupper())
        # `lieber` also means "rather", so a name after it needs its capital.
        if is_capital or (text.islower() and _GREETING.match(plain)):
            plain = plain[found.end() :]
    plain = re.sub(r"(?<=[a-z]): (?=[0-9])", " ", re.sub(r"\bs\. ?u\b\.?", "siehe unten.", plain))
    plain = re.sub(r"((?:runde|round) [0-9]+)\.", r"\1!", plain).replace("hoffe, es reicht", "hoffe")
    plain = re.sub(r"^p\.? ?p?\.? ?s\b", "", plain)
    return [_GREETING.sub("", each.strip(" *_=#-–—[]()")) for each in _BETWEEN_CLAUSES.split(plain)]


def is_pleasant_clause(clause: str, own_words: Set[str]) -> bool:
    """`own_words` are those of the sender's name and club."""
    words = set(re.findall(r"\w+|[^\w\s'\"/|.-]", clause))
    if words <= own_words | {"dein", "deine", "euer"}:
        return True
    head, _for, club = clause.rpartition(" fur " if " fur " in clause else " for ")
    is_for_club = bool(head) and set(club.split()) <= own_words
    core = head if is_for_club else _LAST_WORDS.sub("", clause.rstrip("."))
    return bool(_PLEASANTRY.fullmatch(core)) or hands_order_over(clause, own_words)


def is_pleasantry(text: str, own_words: Set[str] = frozenset(), *, may_greet: bool = False) -> bool:
    """Whether a line is nothing but a greeting, thanks, a title, the sender's name or the like."""
    return len(text) <= 200 and all(
        is_pleasant_clause(clause, own_words) for clause in clauses_of(text, may_greet=may_greet)
    )


@lru_cache(maxsize=256)
def _cores(text: str) -> tuple[str, ...]:
    return tuple(_LAST_WORDS.sub("", each.rstrip(".?")) for each in clauses_of(text[:_LONGEST_CHAT]) if each)


def hedges(text: str) -> bool:
    """Whether known chat may put an instruction in doubt, as `mal sehen` or a bare `Kurze Frage:` does."""
    cores = _cores(text)
    return any(map(_HEDGE.fullmatch, cores)) or any(map(_OPENING.fullmatch, cores[-1:]))


def corrects(text: str) -> bool:
    """Whether known chat says that something above it may be wrong."""
    return any(map(_CORRECTION.fullmatch, _cores(text)))


def may_limit_its_line(text: str) -> bool:
    """Whether known chat may mean more in the line of an instruction, as in `Meier verkaufen, Runde 5`."""
    return hedges(text) or any(map(_TITLE.fullmatch, _cores(text)))


def is_courtesy(text: str) -> bool:
    """Whether words in the line of an instruction can be left out unread. A number or a lone smiley cannot."""
    is_plain = re.search(r"\w\w", text) and not re.search(r"[0-9]", text) and is_pleasantry(text)
    return bool(is_plain) and not (may_limit_its_line(text) or corrects(text))


def is_greeting(text: str) -> bool:
    is_addressed = _GREETING.match(fold(text)) or fold(text).startswith(("dear ", "liebe"))
    return bool(is_addressed) and not any(clauses_of(text, may_greet=True))


def is_request(text: str) -> bool:
    """Whether a line asks the GM to do something, as in `Oh, and please sell Meier`."""
    plain = fold(text[:300])
    return bool(_ASKING.search(plain) and names_an_order(plain))


def is_divider(text: str) -> bool:
    """Whether a line consists only of dashes or similar characters."""
    return bool(_DIVIDER.fullmatch(text))


def is_comment(text: str) -> bool:
    return text.lstrip().startswith(("# ", "// ")) or text.strip() == "#"


def is_postscript(text: str) -> bool:
    return bool(POSTSCRIPT.match(text))
