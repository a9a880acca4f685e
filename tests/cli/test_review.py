import json

from typer.testing import CliRunner

from euchre_web.cli import app
from euchre_web.records import Record, to_json
from tests.games import deal_with, game_after
from tests.records.samples import read

MISSED_LONER = to_json(
    Record(game_after(deal_with("Qh", s0="Jh Jd Ah Kh Ac"), "order"), ("\x1bAnn", "", "", ""))
)


def review(*options, document=MISSED_LONER):
    return CliRunner().invoke(app, ["review", "--seat", "0", *options, "-"], input=json.dumps(document))


def test_json_has_an_entry_for_each_choice():
    (decision,) = json.loads(review("--json").stdout)["decisions"]
    expected = {"hand": 1, "index": 0, "action": "order", "best": "order alone", "verdict": "blunder"}
    assert expected.items() <= decision.items()
    assert 0.08 < decision["loss"] < 0.5


def test_the_text_gives_the_better_action_its_cost_and_the_reason():
    output = review().stdout
    assert output.startswith("Review of \\u001bAnn\n")
    assert "  order it up. Blunder: better to order it up alone. This cost " in output
    assert "both bowers" in output


def test_egn_carries_the_review_as_comments():
    assert read(json.loads(review("--egn").stdout)).comments[1, 0][0].startswith("[??] Blunder")


def test_a_broken_file_gets_one_line():
    result = review("--json", document={"format": 1})
    assert (result.exit_code, json.loads(result.stdout)) == (1, {"error": "-: 'hands' is missing"})
    assert result.stderr == "euchre-web: -: 'hands' is missing\n"
