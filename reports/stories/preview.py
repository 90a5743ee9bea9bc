"""Writes the preview of the next round. It uses tables and past results only, never an order."""

from collections.abc import Iterator, Mapping, Sequence

from model.competitions.fixtures import CUP_KINDS, RELEGATION_KINDS, ClubRef, FixtureView
from model.competitions.standings import DivisionTable, TableZone
from model.report_data.club_articles import ClubArticles
from model.report_data.match_background import ResultHistory, league_form
from reports.stories.claim_values import PhraseValues
from reports.stories.claims import Story, StorySentence
from reports.stories.memory import RUN, run_length
from reports.stories.phrasebook import Phrasebook

# An occasion, the club that it is about, that club's opponent, and further values.
_Outlook = tuple[str, ClubRef, ClubRef, PhraseValues]


def _known_finals(fixtures: Sequence[FixtureView]) -> list[FixtureView]:
    """The first match of each final in the round, unless the round also has the matches that lead to it."""
    finals = {f.competition_key: f for f in reversed(fixtures) if f.stage_size == 1}
    return [
        final
        for key, final in reversed(finals.items())
        if not any(f.competition_key == key and f.matchday < final.matchday for f in fixtures)
    ]


def _story(paragraphs: Sequence[list[StorySentence]]) -> Story:
    text = "\n\n".join(Story.of(paragraph).text for paragraph in paragraphs)
    return Story("", text, tuple(sentence for paragraph in paragraphs for sentence in paragraph))


class PreviewWriter:
    def __init__(
        self,
        history: ResultHistory,
        banned_scorers: Mapping[int, str],
        book: Phrasebook,
        articles: ClubArticles,
    ) -> None:
        """`banned_scorers` names, by club id, a club's top scorer if he is banned."""
        self._history, self._banned, self._book, self._articles = history, banned_scorers, book, articles

    def write(
        self, tables: Sequence[DivisionTable], fixtures: Sequence[FixtureView], names: Mapping[int, str]
    ) -> Story:
        """A paragraph for each final, division and relegation tie, or else for the best cup match.

        `names` are the clubs' present names by id.
        """
        paragraphs = [self._match("preview_final", final, names) for final in _known_finals(fixtures)]
        for table in tables:
            own = [fixture for fixture in fixtures if fixture.division_id == table.id]
            if own and any(line.standing.played for line in table.lines):
                ranks = {line.club.id: line.standing.rank for line in table.lines}
                paragraphs.append(self._sentences(list(self._division(table, own, ranks)), table))
        places = {line.club.id: (t.level, line.standing.rank) for t in tables for line in t.lines}
        for tie in (f for f in fixtures if f.kind in RELEGATION_KINDS and f.matchday == 1):
            challenger = max(tie.home.id, tie.away.id, key=places.__getitem__)
            paragraphs.append(self._match("preview_relegation", tie, names, challenger))
        in_cups = [f for f in fixtures if f.kind in CUP_KINDS and {f.home.id, f.away.id} <= places.keys()]
        if in_cups and not paragraphs:
            best = min(in_cups, key=lambda f: (f.matchday, max(places[f.home.id], places[f.away.id])))
            paragraphs.append(self._match("preview_cup_match", best, names))
        return _story(paragraphs)

    def write_new_season(
        self, top: DivisionTable, fixtures: Sequence[FixtureView], names: Mapping[int, str]
    ) -> Story:
        """The preview of a season's first round. `top` is the last table of the top division."""
        champions = top.lines[0].club.id
        own = [f for f in fixtures if f.division_id and champions in (f.home.id, f.away.id)]
        is_clear = top.lines[0].zone == TableZone.CHAMPION and top.lines[1].standing.rank > 1
        return _story([self._match("preview_champions", f, names, champions) for f in own[:1] if is_clear])

    def _match(
        self, key: str, fixture: FixtureView, names: Mapping[int, str], about: int | None = None
    ) -> list[StorySentence]:
        """The paragraph on one match. It is about the club with this id, or else about the home side."""
        side = fixture.side_of(about or fixture.home.id)
        one, other = (ClubRef(c.id, names[c.id]) for c in (fixture.club(side), fixture.club(side.other)))
        outlook: _Outlook = (key, one, other, {"competition": fixture.competition_name})
        return self._sentences([outlook, *self._last_meeting(one, other)])

    def _sentences(self, outlooks: list[_Outlook], table: DivisionTable | None = None) -> list[StorySentence]:
        lines, division = (table.lines, table.name) if table else ((), "")
        ranks = {line.club.id: line.standing.rank for line in lines}
        played = {line.club.id: line.standing.played for line in lines}
        sentences = []
        for key, club, opponent, more in outlooks:
            values: PhraseValues = {
                **dict.fromkeys(("player", "result", "reverse", "competition"), ""),
                "team": self._articles.name(club),
                "opponent": self._articles.name(opponent),
                "division": division,
                "place": ranks.get(club.id, 0),
                "ordinal": self._book.grammar.ordinal(ranks.get(club.id, 0)),
                "opponent_place": ranks.get(opponent.id, 0),
                "opponent_ordinal": self._book.grammar.ordinal(ranks.get(opponent.id, 0)),
            }
            text = self._book.say(key, values | more)
            run = int(more.get("count", 0))
            is_older = run > played.get(club.id, 0) and self._book.grammar.number_word(run) in text.lower()
            sentences.append(StorySentence(self._book.across_seasons(text) if is_older else text))
        return sentences

    def _division(
        self, table: DivisionTable, fixtures: Sequence[FixtureView], ranks: Mapping[int, int]
    ) -> Iterator[_Outlook]:
        clubs = {line.club.id: line.club for line in table.lines}  # These are the names of this season.
        pairs = [sorted((f.home.id, f.away.id), key=ranks.__getitem__) for f in fixtures]
        top, *_others = by_rank = sorted(pairs, key=lambda pair: ranks[pair[0]] + ranks[pair[1]])
        yield "preview_top_match", clubs[top[0]], clubs[top[1]], {}
        yield from self._last_meeting(clubs[top[0]], clubs[top[1]])
        better, worse = by_rank[-1]
        if by_rank[-1] != top and 3 * ranks[better] > 2 * len(ranks):
            yield "preview_bottom_match", clubs[better], clubs[worse], {}
        opponents = {
            club: other
            for f in reversed(fixtures)  # A club's first match of the round comes last, and so is kept.
            for club, other in ((f.home.id, f.away.id), (f.away.id, f.home.id))
        }
        forms = {club: league_form(club, self._history.of_club(club)) for club in opponents}
        runs = [(run_length(form, letter), letter, club) for club, form in forms.items() for letter in "WL"]
        count, letter, club = max(runs, key=lambda run: (*run[:2], -ranks[run[2]]))
        if count >= RUN:
            key = "preview_winning_run" if letter == "W" else "preview_losing_run"
            yield key, clubs[club], clubs[opponents[club]], {"count": count}
        for club in [club for club in clubs if club in self._banned and club in opponents][:1]:
            yield "preview_ban", clubs[club], clubs[opponents[club]], {"player": self._banned[club]}

    def _last_meeting(self, one: ClubRef, other: ClubRef) -> Iterator[_Outlook]:
        for last in self._history.meetings(one.id, other.id)[-1:]:
            own, conceded = last.goals(one.id)
            high, low, score = max(own, conceded), min(own, conceded), self._book.grammar.score
            winner, loser = (one, other) if own >= conceded else (other, one)
            if not last.awarded and not last.shootout:
                key = "preview_last_win" if high > low else "preview_last_draw"
                yield key, winner, loser, {"result": score(high, low), "reverse": score(low, high)}
