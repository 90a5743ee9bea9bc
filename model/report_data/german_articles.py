"""German gives some clubs an article: der FC Nordstern and die SpVgg Deichhausen, but Borussia Eichenau."""

import re

CASES = ("der", "des", "dem", "den")  # each named by its masculine article

_MASCULINE = re.compile(r"[A-Z]{1,3}[CV]|Vf[BLR]|TuS|Club|Klub|\w*[Vv]erein")
_FEMININE = re.compile(r"[A-Z]{1,2}G|SpVgg|Spvgg|DJK|\w*[Vv]ereinigung")
_PLURAL = re.compile(r"Kickers|\w*freunde|Amateure")
_ROMAN = re.compile(r"[IVXLC]+")
_FEMININE_ARTICLES = dict(zip(CASES, ("die", "der", "der", "die"), strict=True))

# Marks the words put in here, so that only they are contracted or capitalised. No name can hold it.
_MARK = "\0"
_CONTRACTED = {"von dem": "vom", "bei dem": "beim", "an dem": "am", "zu dem": "zum", "zu der": "zur"}
_AFTER_PREPOSITION = re.compile(rf"\b(von|bei|an|zu) {_MARK}(de[mr])\b", re.IGNORECASE)
_STARTING = re.compile(rf"(^|[:!?] ){_MARK}(\w)")


def declined(name: object, case: str) -> str:
    """The club in this case, for `settled` to fit into its sentence."""
    words = [word for word in str(name).split() if not word.rstrip(".").isdigit()]
    for word in (*words[:1], *words[-1:]):
        if _PLURAL.fullmatch(word):
            # The phrases have singular verbs, and a dative would change the name.
            eleven = "Elf der " if case in ("der", "dem") else ""
            return f"{_MARK}{_FEMININE_ARTICLES[case]} {eleven}{name}"
        if _FEMININE.fullmatch(word):
            return f"{_MARK}{_FEMININE_ARTICLES[case]} {name}"
        # Hertha BSC is named for her first word; the Hamburger SV for its last.
        leads = word == words[0] or words[0].endswith("er")
        if leads and _MASCULINE.fullmatch(word) and not _ROMAN.fullmatch(word):
            return f"{_MARK}{case} {name}"
    return f"{_MARK}von {name}" if case == "des" else str(name)


def settled(sentence: str) -> str:
    """`von dem` becomes `vom`, and an article that starts a sentence gets its capital."""

    def contract(found: re.Match[str]) -> str:
        short = _CONTRACTED.get(f"{found[1].lower()} {found[2]}")
        return found[1][0] + short[1:] if short else found[0]

    sentence = _AFTER_PREPOSITION.sub(contract, sentence)
    return _STARTING.sub(lambda found: found[1] + found[2].upper(), sentence).replace(_MARK, "")
