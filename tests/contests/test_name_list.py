"""Names as people have them."""

import pytest

from euchre_web.contests.events.name_list import read_names

NAMES = ["Ann Lee", "Bob O'Neil", "Mary-Jo", "王小明"]


def each_as(pattern, above=""):
    return above + "\n".join(pattern.format(name=name, n=n) for n, name in enumerate(NAMES, 1))


def names_in(text, **options):
    return [name for party in read_names(text, **options).parties for name in party]


@pytest.mark.parametrize(
    "text",
    [
        *map(each_as, ["{name}", "  {name} \r\n", "{name},", '"{name}"', "{name} <a{n}@example.org>"]),
        *map(
            each_as,
            ["{n}. {name}", "{n}){name}", "({n}) {name}", "#{n} {name}", "{n} - {name}", "{n}、{name}"],
        ),
        *map(each_as, ["- {name}", "•\t{name}", "* [x] {name}", "✅ {name}", "{n} {name}", "{n}.\t{name}"]),
        *map(
            each_as,
            ["{n}\t{name}\t555-010{n}\tyes", "{name},a{n}@example.org,$5.00", "{name} - (313) 555-010{n}"],
        ),
        *(each_as("{name}", f"{title}\n\n") for title in ("Name", "Coming:", "Friday Euchre", "\ufeff姓名")),
        each_as("{n}. {name}", "St Mary's, 5 January\n"),
        each_as("{n}\t{name}\tDetroit", "Sign-ups\n\nNo.\tPlayer name\tTown\n") + "\n\tTotal\t4",
        each_as('{name}\t"Brings pie.\nMay be late"', "Name\tNotes\n"),
        each_as("Detroit;{name}", "Town;Name\n"),
        each_as("| {name} | Troy |", "| Name | Town |\n|---|---|\n"),
        "Last name,First name,Paid\nLee,Ann,cash\nO'Neil,Bob,\n,Mary-Jo,\n王小明,,",
        "Ann\tLee\nBob\tO'Neil\nMary-Jo\t\n王小明\t",
        "Ann Lee\tBob O'Neil\nMary-Jo\t王小明",
        "Players: Ann Lee, Bob O'Neil, Mary-Jo, and 王小明",
        "Ann Lee，Bob O'Neil、Mary-Jo；王小明。",
        "1. Ann Lee 2. Bob O'Neil 3. Mary-Jo 4. 王小明",
        "Ann Lee & Bob O'Neil\nMary-Jo and 王小明",
    ],
)
def test_the_same_four_people_however_they_are_listed(text):
    assert names_in(text) == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ["Player 1", "Player 2", "Player 3", "Player 4"],
        ["P1", "P2", "Guest 12"],
        ["Al Knight", "Sandy Anderson", "May", "Totally Tom", "Mary (tall)", "J.R.", "Ng"],
        ["Joe Friday", "Bob", "Sunday Okafor"],
        ["Zoë", "José Núñez", "Ólafur"],
        ["=SUM(A1)", "<b>Cy</b>", "@di", "+ed"],
    ],
)
def test_a_name_that_looks_like_something_else_is_kept(names):
    assert names_in("\n".join(names)) == names_in(", ".join(names)) == names


@pytest.mark.parametrize(
    "text",
    [
        "Ann & Bob\nCy and Di",
        "1. Ann/Bob, 2. Cy + Di",
        "Ann\tBob\nCy\tDi",
        "Team,Player 1,Player 2\nA,Ann,Bob\nB,Cy,Di",
    ],
)
def test_pairs(text):
    assert read_names(text, of_pairs=True).parties == [["Ann", "Bob"], ["Cy", "Di"]]


def test_what_is_in_doubt_or_left_out_is_said():
    text = "Tonight:\nLee, Ann\nFox, Bob, Jr."
    assert read_names(text) == ([["Lee"], ["Ann"], ["Fox"], ["Bob Jr."]], ["Tonight:"], False)
    assert names_in(text, join_cells=True) == ["Lee Ann", "Fox Bob Jr."]
    assert names_in("张三 李四 王小明") == ["张三", "李四", "王小明"]
