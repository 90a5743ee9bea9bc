"""German gives some clubs an article: der FC Nordstern and die SpVgg Deichhausen, but Borussia Eichenau."""

import re

CASES = ("der", "des", "dem", "den")  # Each of the four cases is named after its masculine article.

_MASCULINE = re.compile(r"[A-Z]{1,3}[CV]|Vf[BLR]|TuS|Club|Klub|\w*[Vv]erein")
_FEMININE = re.compile(r"[A-Z]{1,2}G|SpVgg|Spvgg|DJK|\w*[Vv]ereinigung")
_PLURAL = re.compile(r"Kickers|\w*freunde|Amateure")
_ROMAN = re.compile(r"[IVXLC]+")
_FEMININE_ARTICLES = dict(zip(CASES, ("die", "der", "der", "die"), strict=True))

# This character marks the articles that this module inserts, so that only they are contracted or capitalised.
# A name cannot contain it.
_MARK = "\0"
_CONTRACTED = {"von dem": "vom", "bei dem": "beim", "an dem": "am", "zu dem": "zum", "zu der": "zur"}
_AFTER_PREPOSITION = re.compile(rf"\b(von|bei|an|zu) {_MARK}(de[mr])\b", re.IGNORECASE)
_STARTING = re.compile(rf"(^|[:!?] ){_MARK}(\w)")


def with_article(name: object, case: str) -> str:
    """The club's name with its article in this case. Pass the finished sentence to `finish_articles`."""
    words = [word for word in str(name).split() if not word.rstrip(".").isdigit()]
    for word in (*words[:1], *words[-1:]):
        if _PLURAL.fullmatch(word):
            # The phrases have singular verbs, and the dative would change a plural name, so such a club
            # becomes "die Elf der Kickers".
            eleven = "Elf der " if case in ("der", "dem") else ""
            return f"{_MARK}{_FEMININE_ARTICLES[case]} {eleven}{name}"
        if _FEMININE.fullmatch(word):
            return f"{_MARK}{_FEMININE_ARTICLES[case]} {name}"
        # The first word decides the article, so Hertha BSC gets none. After a place name in -er the last word
        # decides, as in "der Hamburger SV".
        leads = word == words[0] or words[0].endswith("er")
        if leads and _MASCULINE.fullmatch(word) and not _ROMAN.fullmatch(word):
            return f"{_MARK}{case} {name}"
    return f"{_MARK}von {name}" if case == "des" else str(name)


def finish_articles(sentence: str) -> str:
    """Contract `von dem` to `vom` and the like, and capitalise an article that starts a sentence."""

    def contract(found: re.Match[str]) -> str:
        short = _CONTRACTED.get(f"{found[1].lower()} {found[2]}")
        return found[1][0] + short[1:] if short else found[0]

    sentence = _AFTER_PREPOSITION.sub(contract, sentence)
    return _STARTING.sub(lambda found: found[1] + found[2].upper(), sentence).replace(_MARK, "")
