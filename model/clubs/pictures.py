"""Reads the GM's own pictures, makes them small, and keeps each once in the league file."""

from hashlib import blake2b
from io import BytesIO
from pathlib import Path

from sqlmodel import Session, select

from model.errors import Refusal
from model.store.league_file import query
from model.tables.crests import StoredPicture
from resources.i18n import _

MOST_MEGABYTES, MOST_MEGAPIXELS = 10, 25
CREST_PIXELS, LOGO_PIXELS = (160, 160), (600, 240)
PICTURE_ENDINGS = ("png", "jpg", "jpeg", "gif", "webp", "bmp")


def read_picture(path: Path, pixels: tuple[int, int]) -> bytes:
    """Return the picture as an upright PNG of 256 colours that fits into `pixels`, without its metadata."""
    from PIL import Image, ImageOps

    too_large = Refusal(
        _(
            "{name} is too large. A picture may have {megabytes} MB and {megapixels} million pixels.",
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
        raise Refusal(_("{path} cannot be read: {reason}", path=path, reason=error.strerror)) from error
    try:
        with Image.open(BytesIO(content), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP")) as opened:
            if opened.width * opened.height > MOST_MEGAPIXELS * 1_000_000:
                raise too_large
            upright = ImageOps.exif_transpose(opened)
            # Converting 16-bit grey directly would turn nearly all of it white.
            picture = (upright.point(lambda grey: grey / 256) if upright.mode == "I;16" else upright).convert(
                "RGBA"
            )
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        raise Refusal(
            _(
                "{name} is not a picture, or is damaged. Use a PNG, JPEG, GIF, WebP or BMP file.",
                name=path.name,
            )
        ) from error
    picture = picture.crop(picture.getbbox())
    picture.thumbnail(pixels, Image.Resampling.LANCZOS)
    picture.info.clear()
    small = BytesIO()
    picture.quantize().save(small, "PNG", optimize=True)
    return small.getvalue()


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
