"""Reads training, trade and points that are ordered in a short sentence, such as `bitte Meier verkaufen`.

Every word of the sentence must be known. Each function returns the instruction with its keyword, or None.
"""

import re
from collections.abc import Collection, Mapping

from model.names import fold
from model.orders.keywords import KIND_OF_KEY, POINT_KEYS, Key, key_of, key_of_kind, keyword_at
from model.orders.kinds import BID, DEAL, DISMISS, HIRE, LIST, SALES, SELL, TALENT, TRAIN, OrderKind
from model.orders.parser.amounts import read_bids, read_points, read_talents
from model.orders.parser.club_life_shapes import read_roles
from model.orders.parser.player_lists import TRADE_KEYS, PlayerLists, without_level_steps

_POLITE = (
    r"ich|wir|i|we|i'd like|i'll|bitte|please|pls|noch|auch|also|außerdem|ausserdem|dann|diesmal|diese runde|this round"
    r"|möchte|moechte|würde gerne?|gerne?|will|soll|sollen|wird|werden|kommt|kommen|geht|gehen|would like"
    r"|like to|want|to|goes|den"
)
_OUT_OF_LEAGUE = (
    r"(?:an|in|to) (?:die |the )?(?:nl|nichtliga|nicht-liga|non-?league)|out of the league|nl|nichtliga"
)
_VERBS = {
    key_of_kind(TRAIN): r"training (?:bekomm|erhalt|erhäl)(?:t|en)|train(?:ing|ieren?|iert|ed)?",
    key_of_kind(
        SELL
    ): rf"(?:(?:{_OUT_OF_LEAGUE})[ -])?(?:verkauf(?:en?)?|verkauft werden|sell)|(?:an|in) die (?:nl|nichtliga)",
    key_of_kind(LIST): r"(?:(?:auf|on) (?:die |the )?)?(?:transfer ?liste?|tl)(?: setzen)?|list",
    Key.CAPTAIN: r"(?:(?:ist|is|als|as|bleibt) )?(?:kapitän|kapitaen|captain)(?: (?:ist|is|bleibt))?",
}
_EXTRAS = {key_of_kind(SELL): _OUT_OF_LEAGUE, key_of_kind(LIST): "setze|put"}
_SENTENCES = {
    key: (
        re.compile(rf"(?<![\w-])(?:{verbs})(?![\w-]):?", re.IGNORECASE),
        re.compile(
            rf"\b(?:{'|'.join(filter(None, (_EXTRAS.get(key), _POLITE)))})\b(?![.'-]\w|\. \w)|[():!]",
            re.IGNORECASE,
        ),
    )
    for key, verbs in _VERBS.items()
}
_POINTS_ON = re.compile(
    r"(?:training:? )?(?:(?:die|meine) )?(?:(je(?:weils)?) )?([0-9]|ein(?:en)?|zwei|beiden?) ?(?:wp|tp)s?"
    r"(?:( each)|( je))?(?: gehen)?:? (?:(?:auf|für|fuer|an|on|for|to) )?(.+)",
    re.IGNORECASE,
)
_NUMBERS = {"ein": 1, "einen": 1, "zwei": 2, "beide": 2, "beiden": 2}
_NONE_OF = re.compile(r"(?:kein(?:e[nr]?)?|ohne|no|without|null) (.+)")
_THIS_TIME = re.compile(r"^(?:diesmal|diese runde) | (?:diesmal|diese runde|this (?:time|round|week))$")
_ALL_IN = re.compile(r"(?:alles|alle punkte|all|everything) (?:in|ins|auf|on|into|to) .+")
_POINTS_THEN_KEYWORD = re.compile(r"([0-9]{1,2}) (?:punkte? |points? (?:of )?)?(\w+) (.+)")
_BIDDING = re.compile(rf"\b(?:{_POLITE}|bieten?|bids?|gebote?|offer)\b:?", re.IGNORECASE)
_NEW_TALENT = re.compile(
    rf"(?:(?:{_POLITE}) )*(?:(?:ein )?(?:neues )?talent entdecken[:,]?|entdecken?|discover) (?:(?:ein(?:en)?|an?) )?"
    r"(?:(?:neues |new )?talent:? )?(.+)",
    re.IGNORECASE,
)


def players_sentence(text: str, lists: PlayerLists) -> str | None:
    """Read `Meier verkaufen`, `2 WP auf Meier und Kunz` or `Meier (von 7 auf 8)`."""
    train = key_of_kind(TRAIN)
    if spent := _POINTS_ON.fullmatch(text):
        points, names = _NUMBERS.get(spent[2].lower()) or int(spent[2]), spent[5]
        expected = 1 if spent[1] or spent[3] or spent[4] else len(lists.clearly_named(names, train))
        return f"{train.word}: {names}" if points == expected and lists.all_match(names, train) else None
    if without_level_steps(text) != text and lists.all_match(text, train):
        return f"{train.word}: {text}"
    for key, (verb, padding) in _SENTENCES.items():
        # Brackets around a player who is to be sold may mean "perhaps".
        is_doubtful = key in TRADE_KEYS and any(
            map(lists.names.mentioned_in, re.findall(r"\([^()]*\)", text))
        )
        if verb.search(text) and not is_doubtful:
            names = " ".join(padding.sub(" ", verb.sub(" ", without_level_steps(text))).split()).strip(" ,")
            # A filler may be a player's name, which must not be lost.
            if lists.all_match(names, key) and not lists.names.mentioned_in(" ".join(padding.findall(text))):
                return f"{key.word}: {names}"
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
    key = key_of(found[1]) if (found := _NONE_OF.fullmatch(plain)) else None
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
    rest = re.sub(r"(?i)^(?:für|fuer|auf|for|on) ", "", _BIDDING.sub(" ", text).strip(" ,:"))
    bids = read_bids(rest, lot_names) if re.search(r"[0-9]", rest) else None
    is_plain = (
        re.search(r"(?i)\b(?:biete|bid|gebot|offer)", text)
        or not read_bids(rest)
        or re.search(r"(?i)\blo[st]", rest)
    )
    if not (bids and is_plain):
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
