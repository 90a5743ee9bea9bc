"""Templates, translations, fonts, icons, rule sets and names, and where to find them."""

from pathlib import Path

VERSION = "0.2.0"


def resource_path(*parts: str) -> Path:
    return Path(__file__).parent.joinpath(*parts)
