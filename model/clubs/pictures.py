"""Reads the GM's own pictures, makes them small, and keeps each once in the league file."""

import re
from contextlib import closing
from hashlib import blake2b
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from sqlmodel import Session, select

from model.errors import Refusal
from model.files import reason_of
from model.store.league_file import query
from model.tables.crests import StoredPicture
from resources.i18n import _

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

MOST_MEGABYTES, MOST_MEGAPIXELS = 10, 25
_LONGEST_SIDE = 20_000
_MOST_SCANS = 100  # Each scan of a progressive JPEG goes over the whole picture. Cameras write about ten.
_JPEG_SCAN = re.compile(rb"\xff\xda\x00(?:\x08\x01|\x0a\x02|\x0c\x03|\x0e\x04)")
CREST_PIXELS, LOGO_PIXELS = (160, 160), (600, 240)
PICTURE_ENDINGS = ("png", "jpg", "jpeg", "gif", "webp", "bmp")


def read_picture(path: Path, pixels: tuple[int, int]) -> bytes:
    """Return the picture as an upright PNG of 256 colours that fits into `pixels`, without its metadata."""
    from PIL import Image

    too_large = Refusal(
        _(
            "{name} is too large. A picture may have {megabytes} MB, {megapixels} million pixels, "
            "and sides of 20,000 pixels.",
            name=path.name,
            megabytes=MOST_MEGABYTES,
            megapixels=MOST_MEGAPIXELS,
        )
    )
    try:
        if path.stat().st_size > MOST_MEGABYTES * 1_000_000:
            raise too_large
        content = path.read_bytes()
    except OSError as error:
        raise Refusal(_("{path} cannot be read: {reason}", path=path, reason=reason_of(error))) from error
    try:
        with closing(Image.open(BytesIO(content), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP"))) as opened:
            if opened.width * opened.height > MOST_MEGAPIXELS * 1_000_000 or max(opened.size) > _LONGEST_SIDE:
                raise too_large
            if content.startswith(b"\xff\xd8") and len(_JPEG_SCAN.findall(content)) > _MOST_SCANS:
                raise Refusal(
                    _("{name} has more than 100 scans, which is the limit for a JPEG.", name=path.name)
                )
            picture = _upright_copy(opened)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        raise Refusal(
            _(
                "{name} is not a picture, or is damaged. Use a PNG, JPEG, GIF, WebP or BMP file.",
                name=path.name,
            )
        ) from error
    del opened  # This frees the decoder's memory before more copies are made.
    picture = picture.crop(picture.getbbox())
    picture.thumbnail(pixels, Image.Resampling.LANCZOS)
    picture.info.clear()
    small = BytesIO()
    picture.quantize().save(small, "PNG", optimize=True)
    return small.getvalue()


def _upright_copy(picture: "Picture") -> "Picture":
    from PIL import ImageOps

    ImageOps.exif_transpose(picture, in_place=True)
    # Converting 16-bit grey directly would turn nearly all of it white.
    return (picture.point(lambda grey: grey / 256) if picture.mode == "I;16" else picture).convert("RGBA")


def picture_digest(content: bytes) -> str:
    return blake2b(content, digest_size=12).hexdigest()


def store_picture(db: Session, content: bytes) -> str:
    """Return the digest by which `stored_picture` finds it. That of no picture is empty."""
    digest = picture_digest(content) if content else ""
    if digest and not stored_picture(db, digest):
        db.add(StoredPicture(digest=digest, content=content))
    return digest


@query
def stored_picture(db: Session, digest: str) -> bytes:
    if not digest:
        return b""
    return db.exec(select(StoredPicture.content).where(StoredPicture.digest == digest)).first() or b""
