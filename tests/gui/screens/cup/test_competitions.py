from dataclasses import replace

from engine.competitions.format import Entrants
from gui.screens.cup.competition_dialog import CompetitionDialog
from model.competitions.definitions import defined_competitions, save_competition
from model.competitions.templates import competition_templates
from model.league.settings import current_rules, set_rules
from tests.gui.cells import cell_texts


def test_a_competition_made_from_a_template_is_drawn_and_shown_with_its_groups(gui, make_league):
    screen = gui.open(make_league(6), "cup")

    def answer(dialog):
        dialog.template.setCurrentIndex(2)
        dialog.name.setText("Hallenturnier")
        dialog.stages.rows[0].groups.setValue(2)
        dialog.places.setValue(1)
        assert dialog.outline.text() == "6 clubs: Group stage → Final"
        dialog.ok_button.click()

    gui.dialogs.expect(answer)
    screen.new_button.click()
    assert (screen.competitions.currentText(), screen.groups.isVisible()) == ("Hallenturnier", True)
    assert [len(cell_texts(table)) for table in screen.groups.tables] == [3, 3]
    gui.dialogs.expect(lambda dialog: dialog.ok_button.click())
    screen.remove_button.click()
    assert (screen.competitions.currentText(), defined_competitions(gui.context.league)) == ("Cup", {})


def test_the_dialog_gives_each_template_back_unchanged_and_keeps_a_refused_one_open(gui, league):
    gui.open(league, "cup")
    for template in competition_templates(league):
        wanted = replace(template, entrants=replace(template.entrants, clubs=(2,)))
        assert CompetitionDialog(gui.context, save_competition(league, wanted)).entered_format() == wanted
    dialog = CompetitionDialog(gui.context)
    dialog.ok_button.click()
    assert "already a competition" in dialog.notice.text()
    assert dialog.entered_format().entrants == Entrants(title_holders=True)


def test_after_a_change_of_rules_the_screen_offers_to_draw_the_cup_again(gui, league):
    set_rules(league, current_rules(league).model_copy(update={"cup_legs": 2}))
    screen = gui.open(league, "cup")
    assert screen.redraw.isVisible()
    screen.redraw.click()
    assert not screen.redraw.isVisible()
    assert screen.matches.rows[0].occasion == "Cup, Semi-finals, second leg"


def test_the_gm_can_enter_an_amateur_side_whose_values_keep_to_the_rules(gui, make_league):
    amateurs = gui.open(make_league(5, cup_amateurs=True), "cup").amateurs

    def answer(dialog):
        dialog.values[4].setValue(20)
        dialog.ok_button.click()
        assert "cost 80 WP of 75" in dialog.notice.text()
        dialog.values[2].setValue(10)
        dialog.ok_button.click()

    gui.dialogs.expect(answer)
    amateurs.edit_button.click()
    assert [line[1] for line in cell_texts(amateurs.table)] == ["7-8-10-15-20"]
