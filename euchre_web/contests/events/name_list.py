"""Reads names as people have them: in lines or with commas, numbered or bulleted, or in a spreadsheet."""

import csv
import re
from typing import NamedTuple

from euchre_web.user_text import look_of

_SEPARATORS = re.compile(r"[,;|，；、]")
_NUMBER = r"\W{0,2}\d{1,3}(?:\s?[.):、．）\]–—-]{1,2}|\s|(?=[\u4e00-\u9fff]))"
_BULLET = r"\[[ xX]\]|[=<>+@]\s|[^\w\"“=<+@]|[①-⑳_]"
_MARKER = re.compile(f"^(?:{_NUMBER}|{_BULLET})+")
_QUOTED_CELL = re.compile(r'(?<![^\t,;\n])"[^"\t]{0,500}"(?![^\t,;\r\n])')
_NEXT_NUMBER = re.compile(r"(?<=\S) (?=\d{1,3}[.)、] ?[^\W\d])")
_CONTACT = re.compile(r"(?<!\S)[^\s@]+@\S+|(?<![\w+(])[+(]{0,2}\d[\d ().-]{5,18}\d\)?")
_AND = re.compile(r"[&＆]|(?<=[\w ])[+/](?=[\w ])|(?:^| )and ", re.IGNORECASE)
_SUFFIX = re.compile(r", ?(?=(?:Jr|Sr|II|III)\b)")
_HAN_NAMES = re.compile(r"[\u4e00-\u9fff]{2,4}(?: [\u4e00-\u9fff]{2,4})+")
_FIRST = re.compile(r"(first|given|fore) ?(name)?s?|名")
_LAST = re.compile(r"(last|family|sur) ?(name)?s?|姓氏?")
_NAME = re.compile(
    r"((full|your|player|guest|member|partner)('?s)? ?)?names?|who|people"
    r"|(player|guest|member|partner|attendee|participant|pair)s?|姓名|名字|名单|玩家|选手|成员|搭档"
)
_ONE_OF_TWO = re.compile(r"(player|partner|name|选手|玩家) ?[12ab]")
_TITLE = re.compile(
    r"\b(euchre|night|sign[ -]?ups?|list|roster|players|names|attendees|attendance|rsvps?|tournament"
    r"|club|tonight)\b|^(mon|tues|wednes|thurs|fri|satur|sun)day($|.{0,20}\d)"
    r"|名单|报名|接龙|尤克|比赛|(周|星期)[一二三四五六日]"
)
_NO_NAME = re.compile(
    r"yes|no\.?|y|n|x|true|false|(un|not )?paid|n/a|maybe|e-?mail|phone|date|notes?"
    r"|是|否|[已未][付交]|电话|备注"
)
_FOOTER = re.compile(r"(totals?|sep=|合计|总计|共)(?![^\W\d])")


class NameList(NamedTuple):
    parties: list[list[str]]  # one name each, or the two of "Ann & Bob"
    skipped: list[str]  # what was taken for no name
    joins_cells: bool | None  # whether each line was read as one person; None if the text leaves no doubt


def read_names(text: str, *, of_pairs: bool = False, join_cells: bool | None = None) -> NameList:
    """With no heading, "Ann, Lee" may be one person or two. `join_cells` says which, in place of a guess."""
    # A spreadsheet puts a cell with a line break in quotation marks.
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), text.replace("\ufeff", ""))
    lines = [line for line in text.splitlines() if any(map(str.isalnum, line))]
    rows = list(map(_cells, lines))
    has_three = "player 3" in text.casefold()
    for place, row in enumerate(rows[:6]):
        if columns := _name_columns(row, has_three=has_three):
            if len(row) > 1 or any("\t" in line for line in lines):
                return _by_columns(rows[place + 1 :], row, columns, lines[: place + 1])
            break
    titles = _count_titles(lines)
    skipped, named = lines[:titles], []
    for line in lines[titles:]:
        if line.rstrip().endswith((":", "：")) or _FOOTER.match(look_of(line)):
            skipped.append(line)
            continue
        cells = [cell for cell in _cells(_without_label(line)) if cell]
        skipped += [cell for cell in cells if not _name_in(cell) and not cell.rstrip(".)").isdigit()]
        named.append([name for cell in cells if (name := _name_in(cell))])
    widths = {len(row) for row in named if row}
    in_doubt = len(named) > 1 and max(widths, default=0) in (2, 3)
    if join_cells is None:
        # A spreadsheet's two columns of single words are first and last names.
        is_sheet = all("\t" in line for line in lines[titles:]) or len(skipped) - titles >= len(named)
        single_words = sum(" " not in row[0] and row[0].isascii() for row in named if row) > len(named) / 2
        join_cells = is_sheet and max(widths, default=0) == 2 and single_words and not of_pairs
    if in_doubt and join_cells:
        named = [[" ".join(row)] for row in named if row]
    elif of_pairs and widths == {2} and not any(_AND.search(cell) for row in named for cell in row):
        named = [[" & ".join(row)] for row in named if row]
    parties = [party for row in named for cell in row for party in _parties(cell)]
    return NameList(parties, _tidy(skipped), join_cells if in_doubt else None)


def _cells(line: str) -> list[str]:
    if "\t" not in line:
        line = _SUFFIX.sub(" ", _NEXT_NUMBER.sub(",", re.sub(r"^(\d{1,3})、", r"\1. ", line)))
        # What is between quotation marks stays whole.
        parts = enumerate(line.split('"'))
        line = '"'.join(part if index % 2 else _SEPARATORS.sub("\t", part) for index, part in parts)
    cells = next(csv.reader([line.replace("\0", "")], delimiter="\t", skipinitialspace=True))
    return _tidy(cells)


def _words(cell: str) -> str:
    return " ".join(filter(None, map(look_of, cell.replace("_", " ").split()))).strip(":：*#?() ")


def _name_columns(row: list[str], *, has_three: bool) -> list[list[int]]:
    """If it is a row of headings, the columns of each name on a line."""

    def headed(pattern: re.Pattern[str]) -> list[int]:
        return [column for column, cell in enumerate(row) if pattern.fullmatch(_words(cell))]

    first, last = headed(_FIRST), headed(_LAST)
    if first and last:
        return [
            sorted(both) if row[both[1]] in "姓氏" else list(both) for both in zip(first, last, strict=False)
        ]
    two = headed(_ONE_OF_TWO)
    return [
        [column] for column in (two if len(two) == 2 and not has_three else first + headed(_NAME) or last)
    ]


def _by_columns(
    rows: list[list[str]], heads: list[str], columns: list[list[int]], above: list[str]
) -> NameList:
    parties, skipped = [], list(above)
    for row in rows:
        names = [" ".join(row[column] for column in each if column < len(row)) for each in columns]
        names = [name for name in map(_name_in, names) if name]
        if row == heads or not names or _FOOTER.match(look_of(next(filter(None, row)))):
            skipped.append(" ".join(row))
        else:
            parties += _parties(" & ".join(names))
    return NameList(parties, _tidy(skipped), None)


def _count_titles(lines: list[str]) -> int:
    """The lines above a list: those that read like a heading, or that alone have no number or bullet."""
    marked = [bool(_MARKER.match(line.strip())) for line in lines]
    if 0 < (above := marked.index(True) if True in marked else 0) <= 2 <= len(lines) - above and all(
        marked[above:]
    ):
        return above
    titles = 0
    for place, line in enumerate(lines[: min(3, len(lines) - 1)]):
        words = _words(line)
        is_title = _TITLE.search(words) or _NAME.fullmatch(words) or line.startswith("# ")
        if is_title and _without_label(line) == line and not (marked[place] and line[0].isdigit()):
            titles = place + 1
        elif _name_in(line):
            break
    return titles


def _without_label(line: str) -> str:
    """Such as the first word of "Coming: Ann, Bob"."""
    label, *rest = re.split("[:：]", line, maxsplit=1)
    is_label = rest and not _SEPARATORS.search(label) and "\t" not in label and _SEPARATORS.search(rest[0])
    return rest[0] if is_label and not rest[0][0].isdigit() else line


def _name_in(cell: str) -> str:
    """Empty for a number, a date, an address or a tick."""
    name = " ".join(_CONTACT.sub(" ", _MARKER.sub("", cell.strip(), count=1)).split()).strip(" -–—:*。")
    is_name = any(map(str.isalpha, name)) and not _NO_NAME.fullmatch(name.casefold())
    return name if is_name and not re.match(r"\d+[-/:]\d", cell) else ""


def _parties(cell: str) -> list[list[str]]:
    names = [name for part in _AND.split(cell) if (name := part.strip())]
    if _HAN_NAMES.fullmatch(cell):
        return [[name] for name in cell.split()]
    return [names] if len(names) == 2 else [[name] for name in names]


def _tidy(texts: list[str]) -> list[str]:
    return [" ".join(text.split()) for text in texts]
