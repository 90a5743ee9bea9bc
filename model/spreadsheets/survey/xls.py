"""Surveys .xls workbooks. Their formats are Microsoft's [MS-CFB] for the file and [MS-XLS] for its records."""

import struct
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate

from model.spreadsheets.cell_values import UNKNOWN_ERROR
from model.spreadsheets.survey.sheets import SheetSurvey, WorkbookSurvey

_END, _SHEET, _PASSWORD = 0x0A, 0x85, 0x2F
_FORMULA, _BOOLEAN_OR_ERROR, _SEVERAL_NUMBERS = 0x06, 0x205, 0xBD
_TEXTS, _CONTINUATION, _TEXT_CELL = 0xFC, 0x3C, 0xFD
_OTHER_CELLS = (0xD6, _TEXT_CELL, 0x203, 0x204, 0x27E)  # texts and numbers
_LAST_SECTOR = 0xFFFFFFFA  # Higher numbers mark the end of a chain, or a free sector.
_SMALL_STREAM, _SMALL_SECTOR = 4096, 64  # bytes


def survey_xls(data: bytes, survey: WorkbookSurvey) -> None:
    """Adds the sheets in the workbook's order, and names them by their number."""
    stream = _workbook_stream(data)
    starts, texts, continues_texts = [], [], False
    for kind, body in _records(stream, 0):
        if kind == _PASSWORD:
            raise ValueError("The workbook is encrypted.")
        if kind == _SHEET:
            starts.append(int.from_bytes(body[:4], "little"))
        if kind == _TEXTS or (kind == _CONTINUATION and continues_texts):
            texts.append(body)
        continues_texts = kind == _TEXTS or (kind == _CONTINUATION and continues_texts)
    text_lengths = _text_lengths(texts)
    for number, start in enumerate(starts, 1):
        _survey_sheet(stream, start, survey, survey.add_sheet(str(number)), text_lengths)


def _text_lengths(records: list[bytes]) -> dict[int, int]:
    """The length of each shared text by its number. calamine copies a text for each cell that names it."""
    data, at, lengths = b"".join(records), 8, dict[int, int]()
    ends = list(accumulate(map(len, records)))
    while at + 3 <= len(data):
        left, flags = struct.unpack_from("<HB", data, at)
        lengths[len(lengths)], at, extra = left, at + 3, 0
        for flag, width, unit in ((8, 2, 4), (4, 4, 1)):  # Formats and phonetic notes follow the letters.
            if flags & flag:
                extra, at = extra + unit * int.from_bytes(data[at : at + width], "little"), at + width
        while left and at < len(data):
            end = ends[bisect_left(ends, at)]
            if at == end:  # A text that goes on in the next record says again how wide its letters are.
                flags, at = data[at], at + 1
                continue
            letter_width = 1 + (flags & 1)
            letters = min(left, max(1, (end - at) // letter_width))
            left, at = left - letters, at + letters * letter_width
        at += extra
    return lengths


def _survey_sheet(
    stream: bytes, start: int, survey: WorkbookSurvey, sheet: SheetSurvey, text_lengths: dict[int, int]
) -> None:
    for kind, body in _records(stream, start):
        survey.add_parts(1)
        if kind == _TEXT_CELL:
            survey.add_characters(text_lengths.get(int.from_bytes(body[6:10], "little"), 0))
        if kind in (_FORMULA, _BOOLEAN_OR_ERROR, _SEVERAL_NUMBERS, *_OTHER_CELLS):
            row, column = struct.unpack_from("<HH", body)
            further_cells = len(body) // 6 - 2 if kind == _SEVERAL_NUMBERS else 0
            survey.add_cell(sheet, row, column + further_cells)
            formula_failed = kind == _FORMULA and body[6] == 2 and body[12:14] == b"\xff\xff"
            if formula_failed or (kind == _BOOLEAN_OR_ERROR and body[7]):
                sheet.set_error(row, column, UNKNOWN_ERROR)


def _records(stream: bytes, position: int) -> Iterator[tuple[int, bytes]]:
    """Yields the type and the content of each record, up to the first end mark."""
    while position + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, position)
        if kind == _END:
            return
        yield kind, stream[position + 4 : position + 4 + size]
        position += 4 + size


def _workbook_stream(data: bytes) -> bytes:
    """The file is a small file system, in which a table links the sectors of each stream."""
    size = 4096 if data[30] == 12 else 512
    sectors = _split(data[size:], size)
    directory_start, small_table_start, _count, index_start, index_count = struct.unpack_from(
        "<I8x4I", data, 48
    )
    table_sectors = _numbers(data[76:512])
    for _sector in range(min(index_count, len(sectors))):
        *more, index_start = _numbers(sectors[index_start])
        table_sectors += more
    table = _numbers(b"".join(sectors[n] for n in table_sectors[: len(sectors)] if n < len(sectors)))
    entries = _split(_chain(sectors, table, directory_start), 128)
    streams = {
        entry[:64].decode("utf-16-le", "replace").partition("\0")[0].lower(): struct.unpack_from(
            "<II", entry, 116
        )
        for entry in entries
    }
    start, length = streams.get("workbook") or streams["book"]
    if length < _SMALL_STREAM:  # Small streams lie inside the stream of the first entry.
        container = _chain(sectors, table, struct.unpack_from("<I", entries[0], 116)[0])
        sectors, table = _split(container, _SMALL_SECTOR), _numbers(_chain(sectors, table, small_table_start))
    return _chain(sectors, table, start)[:length]


def _chain(sectors: Sequence[bytes], table: Sequence[int], number: int) -> bytes:
    found: list[bytes] = []
    while number <= _LAST_SECTOR and len(found) < len(sectors):  # A damaged table may run in a circle.
        found.append(sectors[number])
        number = table[number]
    return b"".join(found)


def _split(data: bytes, size: int) -> list[bytes]:
    return [data[start : start + size] for start in range(0, len(data), size)]


def _numbers(data: bytes) -> list[int]:
    return list(struct.unpack_from(f"<{len(data) // 4}I", data))
