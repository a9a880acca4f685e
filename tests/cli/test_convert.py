import json

from typer.testing import CliRunner

from euchre_web.cli import app
from tests.records.samples import match, ours, read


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


def test_a_match_is_replayed_game_by_game_and_converted_by_number(tmp_path):
    (file := tmp_path / "final.emn").write_text(json.dumps(match()))

    def run(*words):
        return CliRunner().invoke(app, [*words, str(file)])

    assert [json.loads(line)["score"] for line in run("replay", "--json").stdout.splitlines()] == [[2, 0]] * 2
    assert json.loads(run("convert", "--game", "2").stdout)["players"] == ["Ann", "Bo", "Hao", "小雨"]
    assert "choose a game with --game 1 to 2" in run("convert").stderr
    assert "there is no game 3" in run("review", "--seat", "0", "--game", "3").stderr
