"""The dialog that edits a club's name, its manager and its staff."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit

from gui.base.context import Context
from gui.widgets.dialogs import FormDialog
from gui.widgets.layout import row
from model.clubs.clubs import Contact, club, edit_club
from model.league.settings import league_info
from model.report_data.club_articles import club_articles, set_club_article
from model.report_data.german_articles import ClubArticle
from model.report_data.story_phrases import story_grammar
from resources.i18n import _


def _article_choices() -> dict[ClubArticle | None, str]:
    return {
        None: _("Guess it from the name"),
        ClubArticle.NONE: _("None, as in “Borussia siegt”"),
        ClubArticle.MASCULINE: _("der, as in “der FC siegt”"),
        ClubArticle.FEMININE: _("die, as in “die Eintracht siegt”"),
        ClubArticle.NEUTER: _("das, as in “das Team siegt”"),
        ClubArticle.PLURAL: _("Plural, as in “die Kickers siegen”"),
    }


class ClubDialog(FormDialog):
    def __init__(self, context: Context, club_id: int) -> None:
        view = club(context.league, club_id)
        super().__init__(context.window, view.name, _("Apply"))
        self._league, self._club_id = context.league, club_id
        self.name = QLineEdit(view.name)
        self.manager = QLineEdit(view.manager.name)
        self.email = QLineEdit(view.manager.email)
        self.deputy = QLineEdit(
            view.manager.deputy_email,
            placeholderText=_("Optional. His orders count, and he gets the mail too."),
        )
        self.by_post = QCheckBox(_("He gets his reports by post"))
        self.address = QPlainTextEdit(view.manager.address, tabChangesFocus=True)
        self.address.setFixedHeight(5 * self.fontMetrics().lineSpacing() + 8)
        self.doctor, self.masseur = QCheckBox(_("Doctor")), QCheckBox(_("Masseur"))
        self.by_post.setChecked(view.manager.by_post)
        self.trainer = QCheckBox(_("Trainer"))
        self.trainer.setChecked(view.trainer)
        self.doctor.setChecked(view.doctor)
        self.masseur.setChecked(view.masseur)
        self.add_field(_("Club"), self.name)
        self.article = QComboBox(self)
        self.article.addItems(list(_article_choices().values()))
        self._article = club_articles(self._league).chosen.get(club_id)
        self.article.setCurrentIndex(list(_article_choices()).index(self._article))
        self.add_field(_("grammar|Article"), self.article)
        self.form.setRowVisible(
            self.article, story_grammar(league_info(self._league).language).clubs_have_articles
        )
        self.setTabOrder(self.name, self.article)
        self.add_field(_("Manager"), self.manager)
        self.add_field(_("E-mail"), self.email)
        self.add_field(_("Deputy's e-mail"), self.deputy)
        self.add_field("", self.by_post)
        self.add_field(_("Address"), self.address)
        self.add_field(_("Staff"), row(self.trainer, self.doctor, self.masseur, None, spacing=18))
        self.note = QLineEdit(placeholderText=_("Optional. The club's history keeps it."))
        self.add_field(_("Note"), self.note)
        self.name.setFocus()

    def submit(self) -> None:
        article = list(_article_choices())[self.article.currentIndex()]
        with self._league.step("Edit club"):
            self._edit_club()
            if article != self._article:
                set_club_article(self._league, self._club_id, article)

    def _edit_club(self) -> None:
        edit_club(
            self._league,
            self._club_id,
            name=self.name.text(),
            manager=Contact(
                self.manager.text(),
                self.email.text(),
                self.address.toPlainText(),
                self.by_post.isChecked(),
                self.deputy.text(),
            ),
            trainer=self.trainer.isChecked(),
            doctor=self.doctor.isChecked(),
            masseur=self.masseur.isChecked(),
            note=self.note.text(),
        )
