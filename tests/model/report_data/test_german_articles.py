import pytest

from model.report_data.german_articles import ClubArticle, DeclinedName, articles_after_prepositions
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
            "Die # siegt: Den # gehört der Tag. Bei den #, für die #, Torwart der #",
        ),
        ("Borussia Eichenau", "# siegt: # gehört der Tag. Bei #, für #, Torwart von #"),
        ("Herta BSC", "# siegt: # gehört der Tag. Bei #, für #, Torwart von #"),
        ("von dem Bach", "# siegt: # gehört der Tag. Bei #, für #, Torwart von #"),
        ("1860", "# siegt: # gehört der Tag. Bei #, für #, Torwart von #"),
    ],
)
def test_a_club_gets_the_article_that_german_gives_it(club, sentence):
    assert fill(PHRASE, {"t": club}) == sentence.replace("#", club)


SENTENCE = "{{ t|der }} {{ t|verb('siegt', 'siegen') }}, Jubel bei {{ t|dem }}"


@pytest.mark.parametrize(
    ("name", "article", "sentence"),
    [
        ("Sportfreunde Alm", None, "Die Sportfreunde Alm siegen, Jubel bei den Sportfreunden Alm"),
        ("Stuttgarter Kickers", None, "Die Stuttgarter Kickers siegen, Jubel bei den Stuttgarter Kickers"),
        ("Alm Devils", ClubArticle.PLURAL, "Die Alm Devils siegen, Jubel bei den Alm Devils"),
        ("Eintracht", ClubArticle.FEMININE, "Die Eintracht siegt, Jubel bei der Eintracht"),
        ("Team Nord", ClubArticle.NEUTER, "Das Team Nord siegt, Jubel beim Team Nord"),
        ("AC Mailand", ClubArticle.NONE, "AC Mailand siegt, Jubel bei AC Mailand"),
    ],
)
def test_the_article_decides_the_verb_and_the_dative(name, article, sentence):
    assert fill(SENTENCE, {"t": DeclinedName.of(name, article)}) == sentence


def test_each_club_of_a_list_has_its_own_article():
    clubs = DeclinedName.listed([DeclinedName.of(name) for name in ("FC Nord", "Hertha", "SG Süd")], " und ")
    assert fill(SENTENCE, {"t": clubs}) == (
        "Der FC Nord, Hertha und die SG Süd siegen, Jubel beim FC Nord, Hertha und der SG Süd"
    )


def test_a_club_after_a_preposition_gets_its_article_in_any_text():
    clubs = [DeclinedName.of(name) for name in ("FC Nord", "FC Nord (II)", "Kickers Alm")]
    text = "Von FC Nord (II) an Kickers Alm, nicht zu FC Nordost. FC Nord: 3"
    assert articles_after_prepositions(text, clubs) == (
        "Vom FC Nord (II) an die Kickers Alm, nicht zu FC Nordost. FC Nord: 3"
    )
