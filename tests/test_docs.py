"""The docs' examples run, and their links lead somewhere."""

import doctest
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("README*.md"), *(ROOT / "docs").glob("*.md")]


def text_of(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def example_in(name):
    return re.search(r"```(?:python|pycon)\n(.*?)```", text_of(name), re.DOTALL)[1]


def test_the_example_client_plays_a_game(server):
    command = [sys.executable, "-c", example_in("protocol.md"), server.url]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert re.fullmatch(r"Team [01] wins: \[\d+, \d+\]\n", printed)


def test_the_python_example_gives_what_it_shows():
    example = doctest.DocTestParser().get_doctest(example_in("python.md"), {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted and not failed


@pytest.mark.parametrize("package", ["engine", "records", "bots", "coach"])
def test_every_public_name_is_listed(package):
    listed = text_of("python.md")
    assert [name for name in import_module(f"euchre_web.{package}").__all__ if f"`{name}" not in listed] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
