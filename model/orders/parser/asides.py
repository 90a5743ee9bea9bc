"""Sends text that was not understood to a person.

Text that may qualify an instruction is a fault, and the instruction does not count meanwhile. Any other text is a
message to the GM.
"""

import re
from collections.abc import Sequence

from model.orders.condition_reading import course_of_play_fault
from model.orders.keywords import (
    KIND_OF_KEY,
    ROW_KEYS,
    TEXT_KEYS,
    Key,
    inner_keywords,
    keyword_at,
    label_of,
    says_nothing,
)
from model.orders.name_matching import SquadNames
from model.orders.parser import signals, small_talk, topics
from model.orders.parser.clauses import Found, block_under, is_clause
from model.orders.parser.headings import introduces_lineup, read_same_as
from model.orders.parser.lines import SUBJECT_LINE, OrderLine
from model.orders.parser.notes import AnswerRole, FaultAnswer, ParseNotes, excerpt, pass_over
from model.orders.parser.parts import END, Edit, line_number
from model.orders.parser.player_lists import TRADE_AND_BIDS, TRADE_KEYS
from model.orders.parser.shapes import shape_of
from model.orders.parser.statements import BLOCK_KEYS, Aside, Statement, is_misspelt_keyword, lines_of
from model.orders.parser.suggestions import guesses_for, kinds_spoken_of
from resources.i18n import _, plural

_BENCH = re.compile(r"(?i)\W*(?:ersatz\w*|bank|bench|reserves?|subs|substitutes)\b")


def settle_asides(found: Found, names: SquadNames, notes: ParseNotes) -> list[Statement]:
    """Report each aside as a fault or a message. Returns the statements that count."""
    found = _with_stray_lines_set_aside(found)
    held: set[Statement] = set()
    in_footer = False
    for index, aside in enumerate(found):
        if isinstance(aside, Statement):
            in_footer = False
            continue
        text = aside.text[:2000]
        in_footer = (in_footer and not small_talk.is_postscript(text)) or small_talk.is_footer(text)
        is_apart = aside.in_signature or not _next_to(index, found, False)
        if not (in_footer and is_apart) or names.mentioned_in(text) or signals.names_an_order(text):
            held.update(_settle(aside, index, found, names, notes))
    return [each for each in found if isinstance(each, Statement) and each not in held]


def _with_stray_lines_set_aside(found: Found) -> Found:
    """Set aside a swap that belongs to no line-up, and words like `gegen Aue` that end an instruction."""
    statements = [each for each in found if isinstance(each, Statement) and not each.is_blank]
    headings = sum(each.key == Key.HEADING for each in statements)
    stray = set()
    for above, each, below in zip([None, *statements], statements, [*statements[1:], None], strict=False):
        is_close = above is not None and above.paragraph == each.paragraph
        if each.key == Key.SWAP and above and headings:
            is_plain = above.key == Key.HEADING or (above.key in BLOCK_KEYS and (is_close or headings <= 1))
            stray |= set() if is_plain else {each}
        elif each.heading and each.heading.same_as is None and not (below and below.key in BLOCK_KEYS):
            is_phrase = each.heading.is_described or re.match(r"(?i)\s*(?:im|für|for|zum) ", each.value)
            stray |= {each} if introduces_lineup(each.value) else set()
            stray |= {each} if is_phrase and (is_close or each.heading.is_described) else set()
    return [_as_aside(each) if isinstance(each, Statement) and each in stray else each for each in found]


def _as_aside(statement: Statement) -> Aside:
    text = statement.value + "".join(piece.text for piece in statement.clause)
    return Aside([OrderLine(statement.line, text, text, 0)], statement.paragraph)


def _settle(aside: Aside, index: int, found: Found, names: SquadNames, notes: ParseNotes) -> list[Statement]:
    text = aside.text[:2000]
    if notes.has_too_many_faults:
        notes.fault(aside.lines[0].number, _not_understood(text))
        return []
    guesses = guesses_for(aside.lines[0], names) if len(aside.lines) == 1 else []
    is_own_instruction = guesses or _BENCH.match(text) or SUBJECT_LINE.fullmatch(text) or names.match(text)
    is_instruction = bool(is_own_instruction) or _looks_like_instruction(text, names)
    qualifies = signals.could_qualify(text)
    held = [] if is_own_instruction and not signals.has_qualifier(text) else _next_to(index, found, False)
    if text.startswith("~~") or (inner_keywords(text, 1) and not text.rstrip().endswith(":")):
        held = []  # The text is an instruction of its own, which is struck out or which its other words qualify.
    elif qualifies:
        held = [*(held or _next_to(index, found, True)), *_spoken_of(text, found, names)]
    elif not (held or is_instruction):
        held = _open_to_doubt(index, found)
    may_be_press = aside.after_press and (
        signals.speaks_of_trade(text)
        or signals.speaks_to_gm(text)
        or topics.leaves_press(text)
        or re.search(r"[0-9]{3}", text)
    )
    if held or qualifies or is_instruction or may_be_press:
        _ask(aside, list(dict.fromkeys(held)), guesses, notes)
    elif not (aside.in_signature and _is_signature(aside)):
        notes.message(
            [line.number for line in aside.lines], "\n".join(line.text.strip() for line in aside.lines)
        )
    return held


def _is_signature(aside: Aside) -> bool:
    """Whether lines under a closing are an address, a job title or the like, and no sentence."""
    is_sentence = re.search(
        r"\?|[a-zäöüß]{3}(?<![Ss]tr)[.!](?!\S)|\b(?i:ich|mein\w*|du|bitte|neue?|my|you|please|new)\b|\bI ",
        aside.text,
    )
    is_sentence_or_postscript = is_sentence or small_talk.is_postscript(aside.text)
    return not is_sentence_or_postscript and small_talk.could_be_signature(aside.text)


def _looks_like_instruction(text: str, names: SquadNames) -> bool:
    keyword, label = keyword_at(text), label_of(text)
    has_short_value = (
        label and not small_talk.is_postscript(text) and re.fullmatch(r"[\d\s,.+-]+", text[label.end() :])
    )
    return bool(
        (keyword and (len(text.split()) <= 4 or "," in text[:30]))
        or has_short_value
        or signals.has_instruction_words(text)
        or names.mentioned_in(text)
        or (signals.places_somebody(text) and names.shares_a_word_with(text))
        or read_same_as(text) is not None
        or is_misspelt_keyword(text)
        or any(shape_of(kind).recognises(text) for kind in KIND_OF_KEY.values())
    )


def _can_be_held(statement: Statement) -> bool:
    return not statement.is_blank and statement.key not in (*TEXT_KEYS, Key.CLUB, Key.ROUND, Key.CODE)


def _next_to(index: int, found: Found, across_gaps: bool) -> list[Statement]:
    """The statements that an aside may qualify because of where it stands.

    Text that ends in a colon introduces the paragraph below. Across a gap, other text leaves line-ups alone.
    """
    aside = found[index]
    assert isinstance(aside, Aside)
    above = [each for each in found[max(0, index - 60) : index] if isinstance(each, Statement)][-1:]
    below = [each for each in found[index + 1 : index + 60] if isinstance(each, Statement)]
    if aside.text.rstrip(" *_").endswith(":") or (is_clause(aside) and not across_gaps):
        near = [each for each in below if each.paragraph == below[0].paragraph]
        near += [] if below and aside.text.rstrip(" *_").endswith(":") else above
    else:
        before = [each for each in found[max(0, index - 60) : index] if isinstance(each, Statement)]
        near = [
            *(each for each in before if across_gaps and each.paragraph == above[0].paragraph),
            *above,
            *below[:1],
        ]
        near = [each for each in near if each.key in KIND_OF_KEY or not across_gaps]
    near = [
        each for each in near if _can_be_held(each) and (across_gaps or each.paragraph == aside.paragraph)
    ]
    return [*near, *(line for each in near if each.key == Key.HEADING for line in block_under(each, found))]


def _open_to_doubt(index: int, found: Found) -> list[Statement]:
    """The statements that wait for a text in a paragraph of its own, unless it is known to be harmless.

    They are the training and trade in the paragraphs around it, every bid above it, and every sale. Text that
    points at the order holds up the bids below it too, and text that places somebody holds up the row above it.
    """
    aside = found[index]
    assert isinstance(aside, Aside)
    text = aside.text[:2000].rstrip(" *_")
    if (aside.in_signature and _is_signature(aside)) or topics.is_on_another_topic(text):
        return []
    if text.endswith(":") and small_talk.is_pleasantry(re.split(r"[.!?,] ", text)[-1]):
        return []
    reach = found if topics.points_at_order(text) else [] if text.endswith(":") else found[:index]
    trade = [each for each in reach if isinstance(each, Statement) and each.key in TRADE_AND_BIDS]
    near = [each for each in _next_to(index, found, True) if each.key in KIND_OF_KEY]
    if not text.endswith(":"):
        trade += [each for each in found if isinstance(each, Statement) and each.key in TRADE_KEYS]
    if signals.places_somebody(text):
        near += [each for each in found[:index][-1:] if isinstance(each, Statement) and each.key in ROW_KEYS]
    if "?" in text and not any(isinstance(each, Statement) for each in reach):
        near = [each for each in near if each.key in TRADE_AND_BIDS]  # The mail opens with a question.
    return [each for each in (*near, *trade) if _can_be_held(each) and not says_nothing(each.value)]


def _spoken_of(text: str, found: Found, names: SquadNames) -> list[Statement]:
    """The training and trade anywhere in the order whose kind or player a text names."""
    keys, players = kinds_spoken_of(text), names.players_in(text)
    return [
        each
        for each in found
        if isinstance(each, Statement) and each.key in KIND_OF_KEY and _can_be_held(each)
        if (players & names.players_in(each.value) if players else each.key in keys)
    ]


def _not_understood(text: str) -> str:
    return _('"{text}" looks like an instruction, but was not understood.', text=excerpt(text))


def _ask(aside: Aside, held: Sequence[Statement], guesses: Sequence[FaultAnswer], notes: ParseNotes) -> None:
    text, first = aside.text, aside.lines[0]
    own = [line.number for line in aside.lines]
    is_limiting = signals.has_qualifier(text) or any(each.key in TRADE_AND_BIDS for each in held)
    # If the text may limit the instructions, neither a skip nor a note for later lets them count without it.
    together = [*own, *lines_of(held)] if is_limiting else own
    choices = [
        *(guess for guess in guesses if guess.is_guess),
        notes.for_later(together),
        pass_over(together, _("Pass over the text and the instruction") if together != own else ""),
        *(guess for guess in guesses if not guess.is_guess),
    ]
    if held and is_limiting:
        choices += _places_for_clause(aside, held) if is_clause(aside) else []
        alone = notes.for_later(own).edits
        choices.append(FaultAnswer(_("The instruction counts as it stands"), alone, role=AnswerRole.OTHER))
    if aside.after_press:
        barred = tuple(Edit(line.number, f"| {line.text}") for line in aside.lines)
        choices.append(FaultAnswer(_("It is press text"), barred, role=AnswerRole.OTHER))
    notes.hold_back([*own, *lines_of(held)])
    notes.fault(first.number, _question(text, held, is_limiting), *choices)


def _question(text: str, held: Sequence[Statement], is_limiting: bool) -> str:
    reason = course_of_play_fault(text) if is_limiting else None
    if not held:
        return reason or _not_understood(text)
    numbers = sorted({line_number(line) for line in lines_of(held)})
    is_run = len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1
    question = plural(
        '"{text}" may change the meaning of line {lines}, which does not count until that is settled.',
        '"{text}" may change the meaning of lines {lines}, which do not count until that is settled.',
        len(numbers),
        text=excerpt(text),
        lines=f"{numbers[0]}–{numbers[-1]}" if is_run else ", ".join(map(str, numbers)),
    )
    return f"{question} {reason}" if reason else question


def _places_for_clause(aside: Aside, held: Sequence[Statement]) -> list[FaultAnswer]:
    """The answers that move a clause to the end of one instruction, or of all that it may govern."""
    clause = " " + aside.text.strip(" :()")
    has_heading = any(each.key == Key.HEADING for each in held)
    targets = [each for each in held if not each.clause and not (has_heading and each.key in BLOCK_KEYS)]
    removed = [Edit(line.number) for line in aside.lines]
    moves = {each: Edit(each.pieces[-1].line, clause, END) for each in targets}
    answers = [
        FaultAnswer(
            _("It is the condition of line {n}", n=line_number(each.line)),
            (*removed, move),
            role=AnswerRole.OTHER,
        )
        for each, move in list(moves.items())[:4]
    ]
    if len(moves) > 1:
        edits = (*removed, *moves.values())
        answers.append(FaultAnswer(_("It is the condition of them all"), edits, role=AnswerRole.OTHER))
    return answers
