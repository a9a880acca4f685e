import json

import pytest
from typer.testing import CliRunner

from euchre_web.cli import app
from tests.records.samples import ACTIONS, egn, ours


@pytest.fixture
def replay(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*options, **files):
        for name, document in files.items():
            (tmp_path / name).write_text(json.dumps(document))
        return CliRunner().invoke(app, ["replay", *options, *files])

    return run


def test_json_gives_one_line_a_file_and_reads_on_after_a_wrong_one(replay):
    result = replay("--json", "absent", a=ours(), b=ours(actions=["discard"]), c=ours(actions=ACTIONS[:3]))
    assert result.exit_code == 1
    assert list(map(json.loads, result.stdout.splitlines())) == [
        {"error": "absent: cannot read the file: No such file or directory"},
        {
            "hands": [{"tricks": [5, 0], "points": [2, 0]}],
            "score": [2, 0],
            "winner": None,
            "turn": None,
            "legal": [],
        },
        {"error": "b: hand 1, action 1: seat 0 must order the up-card or pass, not 'discard'"},
        {"hands": [], "score": [0, 0], "winner": None, "turn": 1, "legal": ["play Ah"]},
    ]


def test_legal_is_null_where_the_cards_are_unknown(replay):
    result = replay("--json", game=egn(play={"tricks": [["Jh"]]}))
    assert (result.exit_code, json.loads(result.stdout)["legal"]) == (0, None)


def test_the_account_tells_each_hand_and_marks_unknown_cards(replay):
    lines = replay(game=egn()).stdout.splitlines()
    assert "  小雨: K♥ 10♣ A♦ K♦ ?" in lines
    assert "  Trick 5: Bo K♣, 小雨 A♦, Ann 10♥, Hao K♠; Ann takes it" in lines
    assert "  Ann and Bo march in hearts, with 5 of 5 tricks. Score: 2–0" in lines


def test_names_and_comments_cannot_steer_the_terminal(replay):
    typed = "\x1b]0;x\x07\x9b2J\u202e\nHand 9"
    output = replay(game=ours(comments={"0": typed}) | {"players": [typed] * 4, "title": typed}).stdout
    assert all(line.isprintable() and not line.startswith("Hand 9") for line in output.split("\n"))
    assert r"\u001b]0;x" in output


def test_a_broken_file_gets_one_line(replay):
    result = replay(game=[])
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr == "euchre-web: game: the file must hold one JSON object\n"


def test_a_move_that_club_made_for_expert_is_told(replay):
    lines = replay(game=ours(stood_in=[1])).stdout.splitlines()
    assert "    On 小雨 discard 9♣: the club bot made this move in place of the expert" in lines
