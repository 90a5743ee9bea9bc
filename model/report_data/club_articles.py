"""The articles that the GM has chosen for clubs whose article the program guesses wrongly."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sqlmodel import Session

from model.competitions.fixtures import ClubRef
from model.league.settings import get_option, set_option
from model.report_data.german_articles import ClubArticle, DeclinedName
from model.store.league_file import action, query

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


@action("Edit club")
def set_club_article(db: Session, club_id: int, article: ClubArticle | None) -> None:
    """With None, the program guesses the article from the club's name again."""
    chosen = {**club_articles(db).chosen, club_id: article}
    set_option(db, _OPTION, {str(club): value for club, value in chosen.items() if value})
