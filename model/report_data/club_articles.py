"""The articles that the GM has chosen for clubs whose article the program guesses wrongly."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from sqlmodel import Session

from model.clubs.clubs import club_names
from model.competitions.fixtures import ClubRef
from model.league.settings import get_option, set_option
from model.report_data.german_articles import ClubArticle, DeclinedName
from model.report_data.story_phrases import story_grammar
from model.store.league_file import action, query
from resources.i18n import current_language

_OPTION = "club_articles"


@dataclass(frozen=True, slots=True)
class ClubArticles:
    chosen: Mapping[int, ClubArticle] = field(default_factory=dict)  # The keys are club ids.

    def name(self, club: ClubRef) -> DeclinedName:
        return DeclinedName.of(club.name, self.chosen.get(club.id))


@query
def club_articles(db: Session) -> ClubArticles:
    return ClubArticles(
        {int(club): ClubArticle(value) for club, value in get_option(db, _OPTION, {}).items()}
    )


@query
def article_giver(db: Session) -> Callable[[str], str]:
    """A function that gives the clubs in one of the program's own texts their articles, in the current language."""
    articles = club_articles(db)
    names = [articles.name(ClubRef(*club)) for club in club_names(db).items()]
    with_article = [name for name in names if name.forms["der"] != name]

    def with_articles(text: str) -> str:
        named = [name for name in with_article if name in text]
        return story_grammar(current_language()).with_articles(text, named) if named else text

    return with_articles


@action("Edit club")
def set_club_article(db: Session, club_id: int, article: ClubArticle | None) -> None:
    """With None, the program guesses the article from the club's name again."""
    chosen = {**club_articles(db).chosen, club_id: article}
    set_option(db, _OPTION, {str(club): value for club, value in chosen.items() if value})
