"""Refuses the TOML that Python reads very slowly or not at all. No rule set comes near these limits."""

import re

from model.errors import Refusal
from resources.i18n import N_, _

_MOST_VALUES = 10_000
_TEXT_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)'
    r"|'{3}.*?(?:'{3,5}|\Z)"
    r"""|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*'?|#[^\n]*""",
    re.DOTALL,
)
_LIMITS = {
    r"(?:\.[^.=,\n]*+){10}": N_("Line {line} has a key of more than 10 parts, which is the limit."),
    r"(?<!\w)\d[0-9a-fA-F_xo]{100}": N_(
        "Line {line} has a number of more than 100 digits, which is the limit."
    ),
}


def refuse_costly_toml(text: str) -> None:
    bare = _TEXT_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    for pattern, reason in _LIMITS.items():
        if found := re.search(pattern, bare):
            raise Refusal(_(reason, line=bare.count("\n", 0, found.start()) + 1))
    if sum(map(bare.count, "=,[")) > _MOST_VALUES:
        raise Refusal(_("This has more than 10,000 values, which is the limit for a rule set."))
