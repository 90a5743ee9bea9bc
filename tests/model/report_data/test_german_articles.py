import pytest

from model.report_data.story_phrases import fill

PHRASE = (
    "{{ t|der }} siegt: {{ t|dem }} gehört der Tag. Bei {{ t|dem }}, für {{ t|den }}, Torwart {{ t|des }}"
)


@pytest.mark.parametrize(
    ("club", "sentence"),
    [
        ("1. FC Nord", "Der # siegt: Dem # gehört der Tag. Beim #, für den #, Torwart des #"),
        ("Talheimer SV 09", "Der # siegt: Dem # gehört der Tag. Beim #, für den #, Torwart des #"),
        ("SpVgg Deich", "Die # siegt: Der # gehört der Tag. Bei der #, für die #, Torwart der #"),
        (
            "Kickers Alm",
            "Die Elf der # siegt: Der Elf der # gehört der Tag. Bei der Elf der #, für die #, Torwart der #",
        ),
        ("Borussia Eichenau", "# siegt: # gehört der Tag. Bei #, für #, Torwart von #"),
        ("Herta BSC", "# siegt: # gehört der Tag. Bei #, für #, Torwart von #"),
        ("von dem Bach", "# siegt: # gehört der Tag. Bei #, für #, Torwart von #"),
        ("1860", "# siegt: # gehört der Tag. Bei #, für #, Torwart von #"),
    ],
)
def test_a_club_gets_the_article_that_german_gives_it(club, sentence):
    assert fill(PHRASE, {"t": club}) == sentence.replace("#", club)
