"""Crests and logos as files for web pages."""

from base64 import b64encode
from functools import lru_cache

from model.clubs.crest_design import Crest
from model.clubs.crest_shapes import SIDE, crest_patches


def crest_file(crest: Crest) -> tuple[str, bytes]:
    """The file's ending, which is `.svg` or `.png`, and its content."""
    if crest.picture:
        return ".png", crest.picture
    polygons = "".join(
        f'<path fill="{colour}" d="M{" ".join(f"{x:g},{y:g}" for x, y in corners)}z"/>'
        for colour, corners in crest_patches(crest)
    )
    return (
        ".svg",
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}">{polygons}</svg>'.encode(),
    )


def picture_uri(content: bytes, ending: str = ".png") -> str:
    """An address that holds the file itself. The page's security policy must allow `img-src data:`."""
    return f"data:image/{'svg+xml' if ending == '.svg' else 'png'};base64,{b64encode(content).decode()}"


@lru_cache(maxsize=128)
def crest_uri(crest: Crest) -> str:
    ending, content = crest_file(crest)
    return picture_uri(content, ending)
