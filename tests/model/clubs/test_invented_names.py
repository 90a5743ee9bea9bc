import pytest

from engine.dice import Dice
from engine.rules import Rules
from model.clubs.invented_names import NameInventor, club_name_stock, surname_start

ORDINARY = Rules(ordinary_names=True)


def surnames(language, squads=40):
    inventor = NameInventor(ORDINARY, language)
    return {name.split()[-1] for seed in range(squads) for name in inventor.names(Dice(str(seed)), 20)}


def test_names_suit_the_language_with_some_from_abroad():
    german, british = surnames("de"), surnames("en")
    assert min(len(german), len(british)) > 250
    assert 0.05 < len(german & british) / len(german) < 0.3
    assert (surnames("fr"), club_name_stock("fr")) == (british, club_name_stock("en"))


@pytest.mark.parametrize("language", ["de", "en"])
def test_no_two_surnames_of_a_squad_begin_with_the_same_five_letters(language):
    inventor, squad = NameInventor(ORDINARY, language), ["Al Hardie", "Jo Langnese", "Tim Kühnert"]
    for seed in range(60):
        names = squad + inventor.names(Dice(str(seed)), 30, squad)
        assert len({surname_start(name) for name in names}) == 33


def test_a_name_that_the_league_has_already_is_not_given_again():
    inventor = NameInventor(ORDINARY, "de")
    first = inventor.names(Dice("x"), 15)
    assert not set(first) & set(inventor.names(Dice("x"), 15, in_league=first))
