"""History, and a player's own data: moving, exporting and deleting it."""

import json
from unittest.mock import patch

import pytest

from euchre_web import coach
from euchre_web.records import read_record
from euchre_web.store.index import Listing
from euchre_web.store.players import hash_secret
from euchre_web.store.schema import transfers
from tests.clients import Person, play
from tests.coached import blundered_game, remember_game, unfinished_game
from tests.servers import eventually
from tests.store.copies import repeat_game


def games_of(person):
    return person.http.get("/api/me/games").json()["games"]


@pytest.fixture
def partners(coached):
    """Two people who chatted, and finished a game together."""
    coached.deals = []
    ann, bo = Person(coached.url, "Annabel"), Person(coached.url, "Bo")
    bo.join(ann.create(level="casual", rules={"target": 1}, start=False)["invite_code"])
    with ann.sit() as first, bo.sit() as second:
        for seat, text in ((first, "from the first"), (second, "from the second")):
            seat.send("chat", text=text)
            first.until(lambda state, text=text: text in str(state["news"]))
        first.send("start")
        first.until(lambda state: state["status"] != "lobby")
        state = play(first, second)
    return remember_game(ann, state), remember_game(bo, state)


def test_a_newcomer_has_no_history_and_is_given_no_cookie(coached):
    visitor = Person(coached.url)
    assert (games_of(visitor), visitor.http.get("/history").status_code, visitor.cookie) == ([], 200, "")
    for method, path in (("GET", "/api/me/export"), ("POST", "/api/me/move"), ("DELETE", "/api/me")):
        assert visitor.http.request(method, path).status_code == 404


def test_finished_games_have_statistics_that_are_kept(coached):
    ann = unfinished_game(coached)
    coached.deals = []
    ann.create(level="casual", rules={"target": 2})
    with ann.sit() as seat:
        remember_game(ann, play(seat))
    record = read_record(ann.http.get(f"{ann.api}/file").content)
    unfinished, finished = games = games_of(ann)
    assert (unfinished["statistics"], finished["id"], finished["accuracy"]) == (None, ann.game, None)
    assert finished["statistics"] == {**coach.statistics(record, 0), "score": ann.state["score"]}
    with patch("euchre_web.tables.archive.read_game_log", side_effect=AssertionError):
        assert games_of(ann) == games


def test_an_export_has_the_players_games_and_words_but_not_others_chat(partners):
    ann, _ = partners
    url = ann.http.post(f"{ann.api}/share").json()["url"]
    response = ann.http.get("/api/me/export")
    (table,) = response.json()["tables"]
    (game,) = table["games"]
    assert (response.json()["player"]["name"], table["chat"]) == ("Annabel", ["from the first"])
    assert (game["record"], game["share_code"]) == (ann.record(), url.rpartition("/")[2])
    assert "from the second" not in response.text


def test_deleting_leaves_the_others_game_whole_without_the_name(coached, partners):
    ann, bo = partners
    links = [ann.http.post(path).json()["url"] for path in (f"{ann.api}/share", "/api/me/move")]
    before, cookie = bo.http.get(f"{bo.api}/replay").json(), ann.cookie
    assert games_of(bo)[0]["company"] == [{"seat": 0, "name": "Annabel"}]
    assert ann.http.delete("/api/me").status_code == 204
    assert ann.cookie == ""
    assert ann.http.get("/api/me/export", headers={"Cookie": cookie}).status_code == 404
    assert [bo.http.get(link).status_code for link in links] == [404, 404]
    assert bo.http.get(f"{bo.api}/replay").json() == {**before, "names": [None, *before["names"][1:]]}
    for path in ("/history", "/api/me/export", f"{bo.api}/file"):
        assert "Annabel" not in bo.http.get(path).text


def move_link(person):
    url = person.http.post("/api/me/move").json()["url"]
    return url, url.replace("/move/", "/api/move/")


def test_a_link_moves_the_player_once_and_only_when_confirmed(coached):
    ann, phone = blundered_game(coached), blundered_game(coached)
    (url, accept), earlier = move_link(ann), phone.cookie
    assert phone.http.get(url).is_success and phone.http.post(accept).status_code == 409
    assert "already has them" in ann.http.get(url).text
    assert phone.cookie == earlier
    assert phone.http.post(accept, headers={"Origin": "http://elsewhere.invalid"}).status_code == 403
    assert phone.http.post(accept, json={"merge": False}).status_code == 204
    assert [game["id"] for game in games_of(phone)] == [game["id"] for game in games_of(ann)] == [ann.game]
    assert ann.http.get("/api/me/export", headers={"Cookie": earlier}).status_code == 200
    late = Person(coached.url)
    assert (late.http.get(url).status_code, late.http.post(accept).status_code, late.cookie) == (404, 404, "")


def test_a_new_link_ends_the_old_one_and_neither_is_stored(coached):
    ann = Person(coached.url)
    ann.create(start=False)
    (old, _), (new, _) = move_link(ann), move_link(ann)
    assert [ann.http.get(url).status_code for url in (old, new)] == [404, 200]
    with coached.site.database.engine.connect() as connection:
        stored, code = str(connection.execute(transfers.select()).all()), new.rpartition("/")[2]
    assert (hash_secret(code) in stored, code in stored) == (True, False)


def test_a_link_expires_and_exports_are_limited(start_server):
    server = start_server(move_link_seconds=0.05, exports_an_hour=1)
    ann = Person(server.url)
    ann.create(start=False)
    url, accept = move_link(ann)
    eventually(lambda: ann.http.get(url).status_code == 404)
    assert Person(server.url).http.post(accept).status_code == 404
    assert [ann.http.get("/api/me/export").status_code for _ in range(2)] == [200, 429]


def test_history_and_the_home_page_say_which_kind_of_euchre(coached):
    coached.deals, ann = [], Person(coached.url)
    ann.create(rules={"joker": True, "stick_the_dealer": False, "deck": 28})
    assert games_of(ann)[0]["kind"] == "The dealer may pass · Cards in the deck 28 · The Benny"
    ann.create(rules={"players": 3})
    assert "Three players ·" in ann.http.get("/").text


def test_the_work_for_history_and_home_does_not_grow_with_the_games(start_server, any_database):
    server, sizes = start_server(database=any_database), []
    for count in (40, 400):
        ann, rows = blundered_game(server), []
        server.query(repeat_game, ann.game, [{"won": n % 4 == 0} for n in range(count)])
        with patch(
            "euchre_web.store.index.Listing",
            side_effect=lambda *row, rows=rows: rows.append(row) or Listing(*row),
        ):
            ann.http.get("/")
        page = ann.http.get("/history").text
        runs = json.loads(page.rpartition('type="application/json">')[2].partition("</script>")[0])["data"][
            "runs"
        ]
        assert [sum(run[key] for run in runs) for key in ("games", "won")] == [count, count // 4]
        assert ann.http.get("/api/me/games?latest=3&skip=2").json()["games"] == games_of(ann)[-5:-2]
        sizes.append((len(page), len(rows)))
    assert sizes[1][0] < 1.05 * sizes[0][0] and sizes[1][1] == sizes[0][1] == 1
