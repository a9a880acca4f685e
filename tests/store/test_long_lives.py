"""A table that is kept for years costs no more than a new one, and what is deleted is gone."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

from euchre_web.contests.events.changes import apply_change
from euchre_web.engine import Game
from tests.clients import Person, play
from tests.contests.club import Club
from tests.web.evening import Evening


def test_loading_a_table_or_reading_a_game_replays_that_game_alone(start_server):
    evening = Evening(start_server(), rules={"target": 1}, level="casual")
    ann, records = evening.ann, {}
    with ann.sit() as seat:
        for number in range(6):
            seat.send("chat", text=f"game {number}")
            game_id = play(seat)["table"]["game_id"]
            records[game_id] = ann.record()
            seat.send("rematch")
            before = seat.until(lambda state: state["status"] == "playing")
    table = evening.server.site.hub.rooms[ann.table_id].table
    evening.server.stop()
    server = start_server(port=evening.server.port)
    with patch.object(Game, "new", wraps=Game.new) as games_begun:
        assert ann.http.get(f"/api/tables/{ann.table_id}").status_code == 200
        assert games_begun.call_count == 1
        assert server.site.hub.rooms[ann.table_id].table._replace(game=None, movers=(), version=0) == (
            table._replace(game=None, movers=(), version=0)
        )
        for game_id, record in records.items():
            assert ann.http.get(f"/api/games/{game_id}/record").json() == record
        assert games_begun.call_count == 1 + len(records)
        assert sum(bool(game["statistics"]) for game in ann.http.get("/api/me/games").json()["games"]) == 6
        assert games_begun.call_count == 1 + len(records), "results are stored with the last move"
    with ann.sit() as seat:
        assert (seat.state["last_game"], len(seat.state["news"])) == (before["last_game"], 6)


def test_deleted_names_and_chat_are_in_no_file(server, tmp_path):
    evening = Evening(server, rules={"target": 1}, level="casual")
    leaver = Person(server.url, "Zebediah")
    leaver.create()
    leaver.join(evening.code)
    with evening.ann.sit() as ann, leaver.sit() as seat:
        for _ in range(3):
            seat.send("chat", text="Xylophone " * 25)
            play(ann, seat)
            seat.send("rematch")
            for each in (ann, seat):
                each.until(lambda state: state["status"] == "playing")

    def stored():
        """Closing the files in this process would drop its locks on them."""
        return subprocess.check_output(["cat", *tmp_path.iterdir()])

    assert b"Zebediah" in stored() and b"Xylophone" in stored()
    assert leaver.http.delete("/api/me").status_code == 204
    assert b"Zebediah" not in stored() and b"Xylophone" not in stored()


def test_people_who_open_an_event_together_share_one_load(start_server):
    server = start_server()
    club = Club([server.url], 8)
    server.stop()
    start_server(port=server.port)
    with patch("euchre_web.contests.events.live.apply_change", wraps=apply_change) as applied:
        with ThreadPoolExecutor(8) as threads:
            assert {len(told["people"]) for told in threads.map(club.told, club.people)} == {8}
        assert [call.args[1]["do"] for call in applied.call_args_list].count("open") == 1
