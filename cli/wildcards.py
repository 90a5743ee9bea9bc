"""Expands `*` and `?` in file arguments, which the shells of Windows leave to the program."""

import glob
import os


def _is_pattern(word: str) -> bool:
    return ("*" in word or "?" in word) and not os.path.lexists(word)


def matching_files(word: str) -> list[str]:
    """The files that a pattern matches, in order. A word that is no pattern stands for itself."""
    if not _is_pattern(word):
        return [word]
    # On Windows, a square bracket is an ordinary letter of a name.
    return sorted(glob.glob(word.replace("[", "[[]")))  # noqa: PTH207 (Path.glob takes no absolute pattern)


def no_match_text(word: str) -> str:
    return f"{word}: No file matches this pattern."
