import json

from typer.testing import CliRunner

from euchre_web.cli import app
from tests.records.samples import ours, read


def convert(document, *arguments):
    return CliRunner().invoke(app, ["convert", "-", *map(str, arguments)], input=json.dumps(document))


def test_the_default_is_the_other_format():
    original = ours(comments={"1": ["[?] 弃错了"]})
    there = json.loads(convert(original).stdout)
    back = json.loads(convert(there).stdout)
    assert (there["fileType"], back["format"]) == ("Euchre Game Notation", 1)
    assert read(back) == read(original)


def test_the_format_is_chosen_by_option_or_by_ending(tmp_path):
    assert "hands" in json.loads(convert(ours(), "--to", "json").stdout)
    assert convert(ours(), tmp_path / "game.JSON").exit_code == 0
    assert "hands" in json.loads((tmp_path / "game.JSON").read_bytes())


def test_an_existing_file_is_kept(tmp_path):
    (output := tmp_path / "game.egn").write_text("precious")
    result = convert(ours(), output)
    assert (result.exit_code, output.read_text()) == (1, "precious")
    assert "File exists" in result.stderr


def test_a_rule_that_egn_cannot_hold_writes_no_file(tmp_path):
    result = convert(ours() | {"rules": {"natural_trump": True}}, tmp_path / "game.egn")
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "EGN cannot hold the house rule 'natural_trump'" in result.stderr
