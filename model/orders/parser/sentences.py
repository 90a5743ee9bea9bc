"""Reads training, trade and points that are ordered in a short sentence, such as `bitte Meier verkaufen`.

Every word of the sentence must be known. Trade must have one of the whole forms below, because the same words in
another order may be a question or a wish of the player's.

Each function returns the instruction with its keyword, or None.
"""

import re
from collections.abc import Collection, Mapping

from model.names import fold
from model.orders.keywords import KIND_OF_KEY, POINT_KEYS, Key, key_of, key_of_kind, keyword_at
from model.orders.kinds import BID, DEAL, DISMISS, HIRE, LIST, SALES, SELL, TALENT, TRAIN, OrderKind
from model.orders.parser.amounts import read_bids, read_points, read_talents
from model.orders.parser.club_life_shapes import read_roles
from model.orders.parser.player_lists import PlayerLists, without_level_steps

# These words change no sentence's meaning, wherever they stand.
_ADVERBS = r"bitte|please|pls|noch|auch|also|außerdem|ausserdem|dann|diesmal|diese runde|this round|(?<!würde )gerne?"
_ADVERB = re.compile(rf"(?<!\S)(?:{_ADVERBS})(?=$|[ :])", re.IGNORECASE)
_POLITE = (
    rf"ich|wir|i|we|i'd like|i'll|{_ADVERBS}|möchte|moechte|würde gerne?|will|soll|sollen|wird|werden|kommt|kommen|geht"
    r"|gehen|would like|like to|want|to|goes|den"
)
_PADDING = re.compile(rf"\b(?:{_POLITE})\b(?![.'-]\w|\. \w)|[():!]", re.IGNORECASE)
_VERBS = {
    key: re.compile(rf"(?<![\w-])(?:{verbs})(?![\w-]):?", re.IGNORECASE)
    for key, verbs in {
        key_of_kind(TRAIN): r"training (?:bekomm|erhalt|erhäl)(?:t|en)|train(?:ing|ieren?|iert|ed)?",
        Key.CAPTAIN: r"(?:(?:ist|is|als|as|bleibt) )?(?:kapitän|kapitaen|captain)(?: (?:ist|is|bleibt))?",
    }.items()
}
_ICH_WILL = r"(?:(?:ich |wir )?m(?:ö|oe)chten? |ich will |wir wollen |ich würde gerne? )?"
_I_WANT = r"(?:(?:i|we)(?:'ll| will|(?:'d| would) like to| want to)? )?"
_WHOM = r"(?:den )?(?P<names>[^:!]+?)"
_TO_NL = r"(?:(?:an|in|to) (?:die |the )?(?:nl|nicht-?liga|non-?league)|out of the league)"
_ON_LIST = r"(?:auf|on) (?:die |the )?(?:transfer ?liste?|tl)"
_GOES = r"(?:(?:soll|sollen|kommt|kommen|geht|gehen) )?"
_TRADE_WORD = re.compile(r"(?i)verkauf|sell|list|\b(?:nl|tl|nicht-?liga)\b")
# These are compiled only when a line needs them.
_TRADE_FORMS = [
    (key_of_kind(kind), form)
    for kind, form in (
        (SELL, rf"{_ICH_WILL}{_WHOM}:? (?:{_TO_NL} |nl[ -])?verkaufen"),
        (
            SELL,
            rf"(?:(?:ich )?verkaufe?|wir verkaufen|(?:(?:nl|nichtliga)[ -])?verkauf(?:en)?):? {_WHOM}(?: {_TO_NL})?",
        ),
        (SELL, rf"{_WHOM} (?:verkaufe ich|verkaufen wir)(?: {_TO_NL})?"),
        (SELL, rf"{_WHOM} soll(?:en)? (?:{_TO_NL} )?verkauft werden"),
        (SELL, rf"{_WHOM} {_GOES}(?:an|in) die (?:nl|nichtliga)"),
        (SELL, rf"(?:an|in) die (?:nl|nichtliga)(?: geht| gehen| kommt| kommen|:) {_WHOM}"),
        (LIST, rf"{_WHOM}:? transfer ?liste?"),
        (SELL, rf"{_I_WANT}sell:? {_WHOM}(?: {_TO_NL})?"),
        (LIST, rf"{_ICH_WILL}{_WHOM} {_ON_LIST} setzen"),
        (LIST, rf"(?:(?:ich )?setze |{_I_WANT}put )?{_WHOM} (?:{_GOES}|goes ){_ON_LIST}"),
        (
            LIST,
            rf"(?:{_I_WANT}list|{_ON_LIST}(?: setze ich| setzen wir| kommt| kommen)?|transfer ?liste?|tl):? {_WHOM}",
        ),
    )
]
_LEADS_SENTENCE = re.compile(
    r"(?i)\b(?:falls|wenn|sofern|sollten?|bei)\b|\b(?:dann|außerdem|ausserdem|diesmal|diese runde|sonst|ansonsten) $"
)
_VERB_FIRST = re.compile(
    r"(?i)\b(?:(verkaufen?|bieten?|setze|m(?:ö|oe)chten?|will|würde) (ich|wir)\b"
    r"|(soll|sollen|kommt|kommen|geht|gehen) ([^,.:]{2,80}?)(?= (?:an|auf|in) die (?:nl|nicht|transfer|tl)| verkauft))"
)
_BID_VERB = rf"(?:(?:ich )?biete|wir bieten|{_I_WANT}(?:bid|offer)|gebot)"
_BID_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"(?:{_BID_VERB}|gebote|bids):? (?P<bids>.+)",
        r"(?P<lot>.+?) (?:m(?:ö|oe)chte|will) ich (?P<bids>.+) bieten",
        rf"{_ICH_WILL}(?P<bids>.+) bieten",
        rf"(?P<lot>.+?)[:,]? (?:biete ich|bieten wir|{_BID_VERB}):? (?P<bids>.+)",
    )
]
# The number in `2. Gebot: 450` may count the bids, and so is no lot.
_COUNTED_BID = re.compile(rf"(?i)[0-9]{{1,2}}(?:[.)] ?{_BID_VERB}| (?:gebot|bid))\b")
_POINTS_ON = re.compile(
    r"(?:training:? )?(?:(?:die|meine) )?(?:(je(?:weils)?) )?([0-9]|ein(?:en)?|zwei|beiden?) ?(?:wp|tp)s?"
    r"(?:( each)|( je))?(?: gehen)?:? (?:(?:auf|für|fuer|an|on|for|to) )?(.+)",
    re.IGNORECASE,
)
_NUMBERS = {"ein": 1, "einen": 1, "zwei": 2, "beide": 2, "beiden": 2}
_NONE_OF = re.compile(r"(?:kein(?:e[nr]?)?|no|null|(ohne|without)) (.+)")
_THIS_TIME = re.compile(r"^(?:diesmal|diese runde) | (?:diesmal|diese runde|this (?:time|round|week))$")
_ALL_IN = re.compile(r"(?:alles|alle punkte|all|everything) (?:in|ins|auf|on|into|to) .+")
_POINTS_THEN_KEYWORD = re.compile(r"([0-9]{1,2}) (?:punkte? |points? (?:of )?)?(\w+) (.+)")
_NEW_TALENT = re.compile(
    rf"(?:(?:{_POLITE}) )*(?:(?:ein )?(?:neues )?talent entdecken[:,]?|entdecken?|discover) (?:(?:ein(?:en)?|an?) )?"
    r"(?:(?:neues |new )?talent:? )?(.+)",
    re.IGNORECASE,
)


def players_sentence(text: str, lists: PlayerLists) -> str | None:
    """Read `Meier trainieren`, `2 WP auf Meier und Kunz` or `Meier (von 7 auf 8)`."""
    train = key_of_kind(TRAIN)
    if spent := _POINTS_ON.fullmatch(text):
        points, names = _NUMBERS.get(spent[2].lower()) or int(spent[2]), spent[5]
        expected = 1 if spent[1] or spent[3] or spent[4] else len(lists.clearly_named(names, train))
        return f"{train.word}: {names}" if points == expected and lists.all_match(names, train) else None
    if without_level_steps(text) != text and lists.all_match(text, train):
        return f"{train.word}: {text}"
    for key, verb in _VERBS.items():
        if (found := verb.search(text)) and not re.search(r"(?:,| und| and) $", text[: found.start()]):
            names = " ".join(_PADDING.sub(" ", verb.sub(" ", without_level_steps(text))).split()).strip(" ,")
            # A filler may be a player's name, which must not be lost.
            if lists.all_match(names, key) and not lists.names.mentioned_in(" ".join(_PADDING.findall(text))):
                return f"{key.word}: {names}"
    return None


def with_subject_first(text: str) -> str:
    """Turn `dann verkaufe ich` into `dann ich verkaufe`. With no such word or condition before it, it is a question."""

    def turned(found: re.Match[str]) -> str:
        is_statement = _LEADS_SENTENCE.search(text, 0, found.start())
        return f"{found[2] or found[4]} {found[1] or found[3]}" if is_statement else found[0]

    return _VERB_FIRST.sub(turned, text)


def _without_adverbs(text: str) -> str:
    return " ".join(_ADVERB.sub("", with_subject_first(text)).split()).replace(" :", ":")


def trade_sentence(text: str, lists: PlayerLists) -> str | None:
    """Read `Meier verkaufen` or `Meier kommt auf die Transferliste`."""
    if not _TRADE_WORD.search(text):
        return None
    plain = _without_adverbs(text)
    for key, form in _TRADE_FORMS:
        found = re.fullmatch(form, plain, re.IGNORECASE)
        names = re.sub(r"(?<=und |.., )den ", "", found["names"]) if found else ""
        if names and lists.all_match(names, key):
            # Another word of the sentence may be a player's name, which must not be lost.
            is_whole = lists.names.players_in(text) == lists.names.players_in(names)
            return f"{key.word}: {names}" if is_whole else None
    return None


def points_sentence(text: str) -> str | None:
    """Read `Härte 5 in M`, `5 Härte in M` or `alles in den Sturm`."""
    plain = fold(text)
    if _ALL_IN.fullmatch(plain):
        plain = f"hv {plain}"
    elif (turned := _POINTS_THEN_KEYWORD.fullmatch(plain)) and key_of(turned[2]) in POINT_KEYS:
        plain = f"{turned[2]} {turned[1]} {turned[3]}"
    keyword = keyword_at(plain)
    if (
        keyword
        and keyword.key in POINT_KEYS
        and read_points(value := plain[keyword.value_start :]) is not None
    ):
        return (
            f"{keyword.key.word}: {re.sub(r'(?<![a-z])[tavms](?![a-z])', lambda row: row[0].upper(), value)}"
        )
    return None


def withdrawal_sentence(text: str, kinds_on: Collection[OrderKind]) -> list[str] | None:
    """Read `keine Härte`, `ohne HV` or `no bids`. `No sales` means those at every time that the league has."""
    plain = _THIS_TIME.sub("", fold(text))
    sales = [key_of_kind(kind) for kind in SALES if kind == SELL or kind in kinds_on]
    key = key_of(found[2]) if (found := _NONE_OF.fullmatch(plain)) else None
    if found and found[1] and key in KIND_OF_KEY:
        return None  # `Ohne Gebot` may be a condition.
    if re.fullmatch(r"nothing to sell|(?:nichts|niemand) zu verkaufen", plain):
        keys = sales
    elif re.fullmatch(r"(?:keine|no) transfers|transfers:? (?:keine|none|-)", plain):
        keys = [*sales, *map(key_of_kind, (LIST, BID, *[DEAL] * (DEAL in kinds_on)))]
    elif key and key in (*POINT_KEYS, Key.DOPING, *KIND_OF_KEY):
        keys = sales if key == key_of_kind(SELL) else [key]
    else:
        return None
    return [f"{each.word}: -" for each in keys]


def bid_sentence(text: str, lot_names: Mapping[int, str]) -> str | None:
    """Read `ich biete 500 auf Los 3` or `Otterberger max. 600`. Bare numbers need a word for bidding."""
    if not re.search(r"[0-9]", text) or _COUNTED_BID.match(text):
        return None
    plain = _without_adverbs(text)
    found = next(filter(None, (form.fullmatch(plain) for form in _BID_FORMS)), None)
    rest = f"{found.groupdict().get('lot', '')} {found['bids']}" if found else plain
    rest = re.sub(r"(?i)^(?:für|fuer|auf|for|on) |\bden ", "", rest.strip(" ,:"))
    bids = read_bids(rest, lot_names)
    if not (bids and (found or not read_bids(rest) or re.search(r"(?i)\blo[st]", rest))):
        return None
    return f"{key_of_kind(BID).word}: " + "; ".join(f"{bid.lot} {bid.amount}" for bid in bids)


def talent_sentence(text: str) -> str | None:
    """Read `ich entdecke einen Stürmer namens Jo Neu`."""
    found = _NEW_TALENT.fullmatch(text)
    return f"{key_of_kind(TALENT).word}: {found[1]}" if found and read_talents(found[1]) else None


def staff_sentence(text: str) -> str | None:
    """Read `bitte einen Arzt einstellen` or `den Trainer entlassen`."""
    roles, _space, verb = text.rpartition(" ")
    key = key_of(verb)
    is_staff = key in (key_of_kind(HIRE), key_of_kind(DISMISS)) and read_roles(roles)
    return f"{key.word}: {roles}" if key and is_staff else None
