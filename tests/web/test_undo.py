"""Taking a move back, at a table with only bots."""

from tests.clients import play
from tests.web.evening import Evening


def test_an_undo_is_stored_and_marks_the_choice_and_the_game(start_server):
    evening = Evening(start_server(), rules={"target": 1})
    ann = evening.ann
    with ann.sit() as seat:
        first = seat.state
        assert seat.refused("undo", version=1) == "illegal"
        seat.act("order")
        later = seat.until_turn()
        seat.send("undo", version=later["version"])
        assert seat.refused("undo", version=later["version"]) == "stale"
        assert (seat.state["hand"], seat.state["version"]) == (first["hand"], later["version"] + 1)
    evening.server.stop()
    start_server(port=evening.server.port)
    with ann.sit() as seat:
        assert seat.state["hand"] == first["hand"]
        seat.act("order alone")
        play(seat)
    assert ann.record()["hands"][0]["redone"] == [0]
    assert ann.http.get("/api/me/games").json()["games"][0]["undone"]


def test_there_is_no_undo_once_someone_else_has_sat_in_the_game(server):
    evening = Evening(server)
    with evening.ann.sit() as seat:
        seat.act("order")
        seat.until_turn()
        hao = evening.guest("Hao")
        hao.http.delete(f"/api/tables/{hao.table_id}/seat")
        assert seat.refused("undo", version=seat.state["version"]) == "illegal"
