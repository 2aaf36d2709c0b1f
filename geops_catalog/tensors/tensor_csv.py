"""Reads a vector or matrix from CSV, as editors and spreadsheets save it."""

import csv
import io
import math
import re
from itertools import pairwise, takewhile
from typing import Any

from ..files.text import decode
from ..model.errors import InputError, brief
from .arrays import Tensor, from_items

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"[-+]?\d*+,\d++(?:[eE][-+]?\d++)?")
_MAYBE_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}[,.]\d{3}")
_WHOLE = re.compile(r"[-+]?\d+")
_LEADING_ZERO = re.compile(r"0\d+(?:\.\d+)?")
_STARTS_AS_NUMBER = re.compile(
    r"""\s*+["']?\s*+(?:[-+\u2212]?[.,]?\d|[-+]?(?:nan|inf|true|false)\b)""", re.I
)
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A|N/?A|NULL|None", re.IGNORECASE)

Row = tuple[int, list[str]]


def read_csv(content: bytes, dtype: str) -> Tensor:
    """One row or one column is a vector. Lines of text above the numbers are passed over."""
    is_text = dtype == "DT_STRING"
    text = decode(content)
    rows = _rows(text, is_text)
    first = 0 if is_text else len(list(takewhile(_is_heading, (cells for _, cells in rows))))
    headings, rows = rows[:first], rows[first:]
    if not rows:
        raise InputError("the file holds no values")
    # Spreadsheets pad every row to the width of the sheet.
    start = min(next((i for i, cell in enumerate(cells) if cell), 0) for _, cells in rows)
    width = len(rows[0][1]) - start
    for line, cells in rows:
        if len(cells) - start != width:
            raise InputError(
                f"line {line} has {len(cells) - start} values, but line {rows[0][0]} has {width}"
            )
    if not is_text and width > 1 and len(rows) > 1:
        _refuse_labels(headings[-1][1] if headings else [], rows, start)
    cells_at = [(line, cell) for line, cells in rows for cell in cells[start:]]
    items = [cell for _, cell in cells_at] if is_text else _numbers(cells_at)
    tensor = from_items(items, dtype)
    return tensor if 1 in (width, len(rows)) else tensor.reshape(len(rows), width)


def _rows(text: str, is_text: bool) -> list[Row]:
    """The rows that hold anything, without their empty ends."""
    declared = _SEPARATOR_LINE.match(text)
    lines = [
        line
        for line in text.split("\n")
        if is_text or _STARTS_AS_NUMBER.match(line.lstrip(",;\t|"))
    ]
    sample = re.sub(r'"[^"\n]*"', "", "\n".join(lines))
    if declared:
        separator, text = declared[1], "\n" + text[declared.end() :]
    else:
        separator = next(
            (mark for mark in (";\t," if is_text else ";\t|, ") if mark in sample), ","
        )
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=not is_text)
        found = [(reader.line_num, cells) for cells in reader]
    except (csv.Error, ValueError) as error:
        raise InputError(f"the file is not CSV: {error}") from None
    rows, written = [], text.split("\n")
    for line, cells in found:
        cells = cells if is_text else [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if separator == "," and not is_text and not declared:
            _refuse_split_number(line, cells)
        # In a single column, pandas writes a gap or an empty string as "".
        if cells or written[line - 1] == '""':
            rows.append((line, cells or [""]))
    return rows


def _refuse_split_number(line: int, cells: list[str]) -> None:
    """No program writes 05 or 000 as a value, so the comma before it is inside a number."""
    for before, cell in pairwise(cells):
        if _WHOLE.fullmatch(before) and _LEADING_ZERO.fullmatch(cell):
            raise InputError(
                f"line {line}: {brief(f'{before},{cell}')} could be one number or two; "
                "save the numbers with decimal points, and with no grouping or leading zeros"
            )


def _refuse_labels(heading: list[str], rows: list[Row], start: int) -> None:
    """Unless told not to, pandas numbers the rows and the columns, and those read as values."""

    def counts(cells: list[str]) -> bool:
        return cells == list(map(str, range(len(cells))))

    (line, top), below = rows[0], rows[1:]
    if heading[start : start + 1] == [""] and counts([cells[start] for _, cells in rows]):
        raise InputError("the first column holds row numbers; delete it, or save with index=False")
    if not heading and counts(top[start:]) and all("." in c for _, r in below for c in r[start:]):
        raise InputError(
            f"line {line} could hold column numbers; delete it, save with header=False, "
            "or write its values with decimal points"
        )


def _is_heading(cells: list[str]) -> bool:
    if cells[0].startswith("# "):
        return True
    filled = [cell for cell in cells if cell]
    if not filled or any(_SPREADSHEET_ERROR.fullmatch(cell) for cell in filled):
        return False
    return not any(_STARTS_AS_NUMBER.match(cell.lstrip("([$€")) for cell in filled)


def _numbers(cells: list[tuple[int, str]]) -> list[Any]:
    commas = [(line, cell) for line, cell in cells if "," in cell]
    points = [(line, cell) for line, cell in cells if "." in cell]
    if commas and (points or all(_MAYBE_THOUSANDS.fullmatch(cell) for _, cell in commas)):
        line, cell = commas[0]
        raise InputError(
            f"line {line}: the comma in {brief(cell)} could mark decimals or thousands; "
            "save the numbers with decimal points and no grouping"
        )
    return [_number(line, cell) for line, cell in cells]


def _number(line: int, cell: str) -> Any:
    text = cell.lower().replace("\u2212", "-").removeprefix("'")
    if _DECIMAL_COMMA.fullmatch(text):
        text = text.replace(",", ".")
    if text in ("true", "false"):
        return text == "true"
    for kind in (int, float, complex) if "_" not in text and len(text) < 400 else ():
        try:
            value = kind(text)
        except ValueError:
            continue
        if isinstance(value, float) and math.isinf(value) and "inf" not in text:
            raise InputError(f"line {line}: {brief(cell)} is too large for any dtype")
        if kind is not complex or "j" in text:
            return value
    problem = f"{brief(cell)} is not a number" if cell else "a cell is empty"
    raise InputError(
        f"line {line}: {problem}; keep only the tensor's values, and write nan for a gap"
    )
