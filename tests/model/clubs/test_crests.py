from dataclasses import replace
from io import BytesIO
from itertools import product

import pytest
from PIL import Image

from model.clubs import pictures
from model.clubs.clubs import clubs, edit_club
from model.clubs.crest_design import EMBLEMS, PATTERNS, SHAPES, Crest, generated_crest
from model.clubs.crest_shapes import SIDE, crest_patches
from model.clubs.crests import club_crests, crests_by_name, set_crest
from model.clubs.pictures import CREST_PIXELS, read_picture
from model.errors import Refusal

RED, WHITE, BLUE, YELLOW = "#c8202f", "#ffffff", "#1650a5", "#f7cf1d"


@pytest.mark.parametrize(
    ("name", "colours"),
    [
        ("Rot-Weiß Au", (RED, WHITE)),
        ("SV ROTWEISS", (RED, WHITE)),
        ("Blau-Gelb 04", (BLUE, YELLOW)),
        ("Ashby Blues", (BLUE, WHITE)),
    ],
)
def test_a_crest_has_the_colours_that_the_name_mentions(name, colours):
    crest = generated_crest(name)
    assert (crest.main, crest.second) == colours


def test_a_town_that_begins_like_a_colour_names_none():
    assert generated_crest("Rotenburger SV").main != RED


def test_every_crest_stays_inside_its_square():
    for shape, (pattern, emblem) in product(SHAPES, zip(PATTERNS, EMBLEMS * 2, strict=False)):
        patches = crest_patches(Crest(RED, WHITE, shape, pattern, emblem))
        assert all(0 <= n <= SIDE for _colour, corners in patches for corner in corners for n in corner)


def test_a_renamed_club_keeps_its_crest_and_a_chosen_one_can_be_undone(league):
    club = clubs(league)[0].id
    first = club_crests(league)[club]
    edit_club(league, club, name="Schwarz-Gelb Neu")
    assert crests_by_name(league)["Schwarz-Gelb Neu"] == first
    for chosen in (replace(first, main="#010203"), replace(first, picture=b"png")):
        set_crest(league, club, chosen)
        assert club_crests(league)[club] == chosen
    league.undo()
    league.undo()
    assert club_crests(league)[club] == first
    with pytest.raises(Refusal, match="not a colour"):
        set_crest(league, club, replace(first, main="red;}"))


def test_a_photo_is_stored_upright_small_and_without_its_metadata(tmp_path):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "my address"})
    Image.effect_noise((800, 400), 60).convert("CMYK").save(tmp_path / "photo.jpg", exif=exif)
    content = read_picture(tmp_path / "photo.jpg", CREST_PIXELS)
    assert Image.open(BytesIO(content)).size == (80, 160)
    assert len(content) < 30_000
    assert b"my address" not in content


def test_what_is_no_picture_or_too_large_is_refused_by_name(tmp_path, monkeypatch):
    path = tmp_path / "crest.png"
    Image.effect_noise((1200, 1000), 60).save(path)
    whole = path.read_bytes()
    for content in (b"", b"<svg/>", whole[:500]):
        path.write_bytes(content)
        with pytest.raises(Refusal, match=r"crest\.png is not a picture"):
            read_picture(path, CREST_PIXELS)
    path.write_bytes(whole)
    monkeypatch.setattr(pictures, "MOST_MEGAPIXELS", 1)
    with pytest.raises(Refusal, match=r"crest\.png is too large"):
        read_picture(path, CREST_PIXELS)
