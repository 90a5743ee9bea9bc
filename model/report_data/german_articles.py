"""German gives some clubs an article: der FC Nordstern and die SpVgg Deichhausen, but Borussia Eichenau."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

CASES = ("der", "des", "dem", "den")  # Each of the four cases is named after its masculine article.


class ClubArticle(StrEnum):
    """The article of a club's name. League files store these values."""

    NONE = "none"
    MASCULINE = "der"
    FEMININE = "die"
    NEUTER = "das"
    PLURAL = "plural"


_ARTICLES = {
    ClubArticle.NONE: ("", "von", "", ""),
    ClubArticle.MASCULINE: CASES,
    ClubArticle.FEMININE: ("die", "der", "der", "die"),
    ClubArticle.NEUTER: ("das", "des", "dem", "das"),
    ClubArticle.PLURAL: ("die", "der", "den", "die"),
}
_MASCULINE = re.compile(r"[A-Z]{1,3}[CV]|Vf[BLR]|TuS|Club|Klub|\w*[Vv]erein")
_FEMININE = re.compile(r"[A-Z]{1,2}G|SpVgg|Spvgg|DJK|\w*[Vv]ereinigung")
_PLURAL = re.compile(r"Kickers|Rangers|Rovers|Wanderers|Boys|Löwen|\w*[Ff]reunde|Amateure")
_ROMAN = re.compile(r"[IVXLC]+")
# These nouns, and a plural name of one word such as "Gäste", take an -n in the dative.
_DATIVE_N = re.compile(r"\b(\w*[Ff]reunde|Amateure)\b|^\w+(e|er|el)$")

# This character marks the articles that this module inserts, so that only they are contracted or capitalised.
# A name cannot contain it.
_MARK = "\0"
_CONTRACTED = {
    "von dem": "vom",
    "bei dem": "beim",
    "an dem": "am",
    "in dem": "im",
    "zu dem": "zum",
    "zu der": "zur",
}
_AFTER_PREPOSITION = re.compile(rf"\b(von|bei|an|in|zu) {_MARK}(de[mr])\b", re.IGNORECASE)
_STARTING = re.compile(rf"(^|[:!?] ){_MARK}(\w)")
_CASE_AFTER = dict.fromkeys(("von", "bei", "zu", "mit"), "dem") | dict.fromkeys(("für", "gegen", "an"), "den")


def guess_article(name: str) -> ClubArticle:
    words = [word for word in name.split() if not word.rstrip(".").isdigit()]
    for word in (*words[:1], *words[-1:]):
        if _PLURAL.fullmatch(word):
            return ClubArticle.PLURAL
        if _FEMININE.fullmatch(word):
            return ClubArticle.FEMININE
        # The first word decides the article, so Hertha BSC gets none. After a place name in -er the last word
        # decides, as in "der Hamburger SV".
        leads = word == words[0] or words[0].endswith("er")
        if leads and _MASCULINE.fullmatch(word) and not _ROMAN.fullmatch(word):
            return ClubArticle.MASCULINE
    return ClubArticle.NONE


class DeclinedName(str):
    """The name of a club, or a list of such names, with its form in each case.

    Pass a sentence that holds one of the forms to `finish_articles`.
    """

    __slots__ = ("forms", "plural")
    forms: Mapping[str, str]
    plural: bool

    @classmethod
    def of(cls, name: object, article: ClubArticle | None = None) -> "DeclinedName":
        """Decline a name with this article, or with the one that its words suggest."""
        if isinstance(name, DeclinedName) and article is None:
            return name
        text = str(name)
        article = article or guess_article(text)
        plural = article is ClubArticle.PLURAL
        dative = _DATIVE_N.sub(r"\g<0>n", text) if plural else text
        forms = (
            f"{_MARK}{word} " * bool(word) + (dative if case == "dem" else text)
            for case, word in zip(CASES, _ARTICLES[article], strict=True)
        )
        return cls._made(text, forms, plural)

    @classmethod
    def listed(cls, names: Sequence["DeclinedName"], before_last: str) -> "DeclinedName":
        forms = (joined([name.forms[case] for name in names], before_last) for case in CASES)
        return cls._made(joined(names, before_last), forms, len(names) > 1 or names[0].plural)

    @classmethod
    def _made(cls, text: str, forms: Iterable[str], plural: bool) -> "DeclinedName":
        name = cls(text)
        name.forms, name.plural = dict(zip(CASES, forms, strict=True)), plural
        return name

    @property
    def dative(self) -> str:
        """The name as it stands after its article in the dative."""
        return re.sub(rf"{_MARK}\w+ ", "", self.forms["dem"])

    def as_singular(self) -> "DeclinedName":
        """Make a plural club fit a sentence that has a singular verb: "die Elf der Kickers"."""
        if not self.plural:
            return self
        eleven = DeclinedName.of(f"Elf der {self}", ClubArticle.FEMININE)
        forms = ((eleven if case == "der" else self).forms[case] for case in CASES)
        return self._made(str(self), forms, plural=False)


def joined(names: Sequence[str], before_last: str) -> str:
    return before_last.join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def with_article(name: object, case: str) -> str:
    """The club's name with its article in this case. Pass the finished sentence to `finish_articles`."""
    return DeclinedName.of(name).forms[case]


def verb_for(name: object, singular: str, plural: str) -> str:
    return plural if DeclinedName.of(name).plural else singular


def finish_articles(sentence: str) -> str:
    """Contract `von dem` to `vom` and the like, and capitalise an article that starts a sentence."""

    def contract(found: re.Match[str]) -> str:
        short = _CONTRACTED.get(f"{found[1].lower()} {found[2]}")
        return found[1][0] + short[1:] if short else found[0]

    sentence = _AFTER_PREPOSITION.sub(contract, sentence)
    return _STARTING.sub(lambda found: found[1] + found[2].upper(), sentence).replace(_MARK, "")


def articles_after_prepositions(text: str, clubs: Iterable[DeclinedName]) -> str:
    """Give each of these clubs its article where it follows a preposition: `von FC Nord` becomes `vom FC Nord`."""
    named: dict[str, DeclinedName] = {club: club for club in clubs if club in text}
    if not named:
        return text
    names = "|".join(map(re.escape, sorted(named, key=len, reverse=True)))
    pattern = rf"\b((?i:{'|'.join(_CASE_AFTER)})) ((?>{names}))(?!\w| – )"  # A pairing takes no article.
    return finish_articles(
        re.sub(
            pattern, lambda found: f"{found[1]} {named[found[2]].forms[_CASE_AFTER[found[1].lower()]]}", text
        )
    )
