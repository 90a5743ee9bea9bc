"""Draws crests and logos. A PDF holds each crest once, however often it is shown."""

from functools import lru_cache
from io import BytesIO

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from model.clubs.crest_design import Crest
from model.clubs.crest_shapes import SIDE, crest_patches
from model.clubs.pictures import picture_digest


def draw_picture(
    canvas: Canvas, content: bytes, x: float, y: float, width: float, height: float, anchor: str = "c"
) -> None:
    from PIL import Image

    picture = ImageReader(Image.open(BytesIO(content)).convert("RGBA"))
    canvas.drawImage(picture, x, y, width, height, mask="auto", preserveAspectRatio=True, anchor=anchor)


@lru_cache(maxsize=512)
def _form(crest: Crest) -> tuple[str, str]:
    """The name of the crest's form, and the PDF operators that fill its polygons."""
    operators = []
    for colour, corners in crest_patches(crest):
        first, *others = (f"{x:g} {SIDE - y:.1f}" for x, y in corners)
        fill = " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(colour[1:]))
        operators.append(f"{fill} rg {first} m {' l '.join(others)} l f")
    code = "\n".join(operators)
    return f"crest{picture_digest(crest.picture or code.encode())}", code


def draw_crest(canvas: Canvas, crest: Crest, x: float, y: float, size: float) -> None:
    """The crest's lower left corner is at x and y."""
    name, code = _form(crest)
    if not canvas.hasForm(name):
        canvas.beginForm(name, 0, 0, SIDE, SIDE)
        if crest.picture:
            draw_picture(canvas, crest.picture, 0, 0, SIDE, SIDE)
        else:
            canvas.addLiteral(code)
        canvas.endForm()
    canvas.addLiteral(f"q {size / SIDE:.3f} 0 0 {size / SIDE:.3f} {x:.1f} {y:.1f} cm")
    canvas.doForm(name)
    canvas.addLiteral("Q")
