"""Writes a paragraph about the state of a division's table."""

from collections.abc import Iterator

from model.competitions.standings import DivisionTable, TableLine, TableZone
from model.report_data.club_articles import ClubArticles
from reports.stories.claims import Story, StorySentence
from reports.stories.memory import run_length
from reports.stories.phrasebook import Phrasebook

BIG_MOVE = 2  # A club that moves by this many places is mentioned.
STREAK = 3  # A club with this many wins in a row is mentioned.
FULL_SEASON = 6  # A club that has played this many matches and lost none is mentioned at the season's end.
_FATES = {TableZone.RELEGATION_TIE: "table_play_off", TableZone.RELEGATION: "table_relegated"}


def write_division_story(
    table: DivisionTable,
    before: DivisionTable | None,
    complete: bool,
    book: Phrasebook,
    articles: ClubArticles,
) -> Story:
    """`before` is the table of the round before, or None if no match had been played by then."""
    if len(table.lines) < 2 or not any(line.standing.played for line in table.lines):
        return Story("", "")
    sentences = []
    for key, line, other, count in _occasions(table, before, complete):
        rank = line.standing.rank
        same_fate = (
            [each for each in table.lines if each.zone == line.zone] if line.zone in _FATES else [line]
        )
        values: dict[str, str | int] = {"team": articles.name(line.club), "division": table.name}
        values["opponent"] = articles.name(other.club) if other else ""
        values |= {"count": count, "place": rank, "ordinal": book.grammar.ordinal(rank)}
        values["place_word"] = book.grammar.ordinal_word(rank)
        values["clubs"] = book.grammar.join_clubs([articles.name(each.club) for each in same_fate])
        sentences.append(StorySentence(book.say(key, values)))
    return Story.of(sentences)


def _occasions(
    table: DivisionTable, before: DivisionTable | None, complete: bool
) -> Iterator[tuple[str, TableLine, TableLine | None, int]]:
    """No club is named twice, except for a winning run of the leaders and for an unbeaten season."""
    first, second, last = table.lines[0], table.lines[1], table.lines[-1]
    earlier = {line.club.id: line.standing.rank for line in before.lines} if before else {}
    shared, named = second.standing.rank == 1, {first.club.id, second.club.id}
    second_is_named = False
    if shared:
        yield "table_shared", first, second, 0
    elif complete:
        yield "table_champion", first, second, 0
    elif before is None:
        yield "table_leader", first, second, 0
    elif earlier.get(first.club.id) == 1:
        yield "table_leader_stays", first, second, 0
    else:
        deposed = before.lines[0]
        yield "table_leader_new", first, deposed, 0
        second_is_named = deposed.club.id == second.club.id
        named.add(deposed.club.id)
    if not shared:
        gap = first.standing.points - second.standing.points
        yield ("table_gap" if gap else "table_no_gap") + "_only" * second_is_named, first, second, gap
    for line in table.lines if complete else ():
        if line.standing.played >= FULL_SEASON and not line.standing.lost:
            yield "table_unbeaten", line, None, line.standing.played
    fates = {_FATES[line.zone]: line for line in table.lines if complete and line.zone in _FATES}
    named |= {line.club.id for line in table.lines if fates and line.zone in _FATES}

    def climbed(line: TableLine) -> int:
        return earlier.get(line.club.id, line.standing.rank) - line.standing.rank

    climber, faller = max(table.lines, key=climbed), min(table.lines, key=climbed)
    in_form = max(table.lines, key=_wins_in_a_row)
    wins = _wins_in_a_row(in_form)
    # The form shows only the last few results. If all of them are wins, the run may be longer, so it is
    # mentioned only if the club has played no other matches.
    is_whole_run = wins < len(in_form.form) or wins == in_form.standing.played
    for key, line, count, holds in (
        ("table_climber", climber, climbed(climber), climbed(climber) >= BIG_MOVE),
        ("table_faller", faller, -climbed(faller), -climbed(faller) >= BIG_MOVE and faller is not last),
        ("table_streak", in_form, wins, wins >= STREAK and is_whole_run and not complete),
        ("table_bottom", last, 0, last.standing.rank == len(table.lines)),
    ):
        if holds and (line.club.id not in named or (key == "table_streak" and line is first)):
            named.add(line.club.id)
            yield key, line, None, count
    yield from ((key, line, None, 0) for key, line in fates.items())


def _wins_in_a_row(line: TableLine) -> int:
    return run_length(line.form, "W")
