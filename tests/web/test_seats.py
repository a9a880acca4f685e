"""Nobody loses a seat, a result or the way back, and what is sent is done once."""

import pytest

from euchre_web.tables.codes import read_code
from tests.clients import Person, play
from tests.web.evening import Evening, names, news_of

PAGE = {"Accept": "text/html"}


def link_to(host, seat):
    host.send("offer_seat", seat=seat)
    return host.next_of("seat_offer")["code"]


def claim(person, code, seat):
    return person.http.post(f"/api/invites/{code}", json={"claim": seat})


def test_a_message_with_an_id_is_done_once_across_sockets_and_a_restart(start_server):
    evening = Evening(start_server(), start=False)
    codes = set()
    for life in range(3):
        with evening.ann.sit() as ann:
            ann.send("chat", text="once", id="a")
            ann.send("invite", open=True, id="b")
            assert [ann.next_of("ack")["id"] for _ in "ab"] == ["a", "b"]
            codes.add(ann.state["table"]["invite_code"])
            assert (news_of(ann), len(codes)) == ([("chat", "Ann", "once")], 1)
        if life:
            evening.server.stop()
            evening.server = start_server(port=evening.server.port)


def test_a_move_sent_again_is_acknowledged_and_every_error_names_its_message(server):
    with Evening(server).ann.sit() as ann:
        for _ in range(2):
            ann.send("act", version=1, action="pass", id="move")
            assert ann.next_of("ack")["id"] == "move"
        assert ann.state["hand"]["history"][0] == "pass"
        for kind, fields in (("chat", {"text": " "}), ("chat", {}), ("dance", {})):
            ann.refused(kind, id="bad", **fields)
            assert ann.log[-1]["id"] == "bad"


def test_a_message_about_a_seat_is_stale_once_someone_else_sits_there(server):
    evening = Evening(server, start=False)
    evening.guest("Hao"), evening.guest("Bo")
    with evening.ann.sit() as ann:
        ann.send("swap_seats", seats=[1, 2], who=3)
        for kind in ("remove", "make_host", "offer_seat", "cover"):
            assert ann.refused(kind, seat=1, who=3) == "stale"
        assert ann.refused("swap_seats", seats=[1, 2], who=3) == "stale"
        assert names(ann.state) == ["Ann", "Hao", "Bo", None]


def test_a_seats_link_ends_when_its_owner_returns(server):
    evening = Evening(server)
    hao = evening.guest("Hao")
    with evening.ann.sit() as ann:
        code = link_to(ann, 2)
        with hao.sit() as seat:
            assert not seat.state["table"]["seats"][2]["offered"]
        ann.until(lambda state: not state["table"]["seats"][2]["away"])
        ann.until(lambda state: state["table"]["seats"][2]["away"])
    assert Person(server.url).try_to_join(code).status_code == 404


def test_no_link_ends_another(server):
    evening = Evening(server, start=False)
    hao, _ = evening.guest("Hao"), evening.guest("Bo")
    with evening.ann.sit() as ann:
        codes = [link_to(ann, seat) for seat in (2, 1, 2)]
        ann.send("invite", open=True)
        ann.send("swap_seats", seats=[2, 3], id="last")
        ann.next_of("ack")
    assert codes[0] == codes[2]
    assert [Person(server.url).join(code) for code in codes[:2]] == [3, 1]
    assert "handed to another browser" in hao.http.get(f"/tables/{hao.table_id}", headers=PAGE).text


def test_a_friend_on_a_new_browser_gets_their_seat_when_the_table_agrees(server):
    evening = Evening(server)
    for name in ("Hao", "Bo", "Mei"):
        evening.guest(name)
    stranger, hao = Person(server.url), Person(server.url)
    with evening.ann.sit() as ann:
        assert hao.http.get(f"/join/{evening.code}").status_code == 200, "although the table is full"
        assert claim(hao, evening.code, 0).status_code == 403, "Ann is here"
        for person, grant, status in ((stranger, False, 403), (hao, True, 200)):
            assert [claim(person, evening.code, 2).status_code for _ in range(2)] == [202, 202]
            (asked,) = ann.until(lambda state: state["table"]["claims"])["table"]["claims"]
            ann.send("answer_claim", claim=asked["id"], grant=grant)
            ann.until(lambda state: not state["table"]["claims"])
            assert claim(person, evening.code, 2).status_code == status
    hao.table_id = evening.ann.table_id
    with hao.sit() as seat:
        assert (seat.state["seat"], seat.state["table"]["seats"][2]["number"]) == (2, 2)
        assert names(seat.state)[2] == "Hao"


def test_a_claim_ends_when_the_owner_returns(server):
    evening = Evening(server)
    hao, stranger = evening.guest("Hao"), Person(server.url)
    claim(stranger, evening.code, 2)
    with evening.ann.sit() as ann:
        (asked,) = ann.state["table"]["claims"]
        with hao.sit():
            pass
        assert ann.refused("answer_claim", claim=asked["id"], grant=True) == "stale"
    assert claim(stranger, evening.code, 2).status_code == 403


def test_the_host_gets_the_role_back_on_returning_and_can_give_it_away(start_server):
    evening = Evening(start_server(host_away_seconds=0.2))
    with evening.guest("Hao").sit() as hao:
        hao.until(lambda state: state["table"]["host"] == 2)
        with evening.ann.sit() as ann:
            ann.until(lambda state: state["table"]["host"] == 0)
            ann.send("make_host", seat=2)
            ann.until(lambda state: state["table"]["host"] == 2)
            assert evening.server.site.hub.rooms[evening.ann.table_id].table.lender is None


def test_a_result_outlives_a_rematch_and_is_not_a_newcomers(server):
    evening = Evening(server, rules={"target": 1})
    with evening.ann.sit() as ann:
        final = play(ann)
        result = {"id": final["table"]["game_id"], "score": final["score"], "winner": final["winner"]}
        ann.send("options", rules={"target": 5, "going_under": True}, id="rules")
        ann.next_of("ack")
        with evening.guest("Hao").sit() as hao:
            assert hao.state["last_game"] == {**result, "side": None}
            assert hao.state["table"]["rules"] == {"target": 1}
        ann.send("rematch")
        assert ann.until(lambda state: state["status"] == "playing")["last_game"] == {**result, "side": 0}


def test_a_removed_player_is_told_so_in_their_language(server):
    evening = Evening(server)
    hao = evening.guest("Hao")
    with evening.ann.sit() as ann:
        ann.send("remove", seat=2, id="x")
        ann.next_of("ack")
        ann.send("chat", text="x" * 301)
        assert "300" in ann.next_of("error")["message"]
    assert "The host removed you" in hao.http.get(f"/tables/{hao.table_id}", headers=PAGE).text
    error = hao.http.post("/api/tables?lang=zh-CN", json={"name": "x" * 41}).json()
    assert "40" in error["message"] and "name" not in error["message"]


def test_the_home_page_keeps_a_table_between_games_until_it_is_left(server):
    evening = Evening(server, rules={"target": 1})
    ann, shared = evening.ann, evening.ann.table_id
    with ann.sit() as seat:
        play(seat)
    assert shared in ann.http.get("/").text, "the latest table"
    evening.guest("Hao")
    ann.create()
    assert shared in ann.http.get("/").text
    assert [ann.http.delete(f"/api/tables/{shared}/seat").status_code for _ in range(2)] == [204, 204]
    assert shared not in ann.http.get("/").text


def test_history_has_no_game_that_was_left_before_a_move_and_remembers_deleted_friends(server):
    evening = Evening(server, rules={"target": 1})
    ann, hao, bo = evening.ann, evening.guest("Hao"), evening.guest("Bo")
    bo.http.delete(f"/api/tables/{bo.table_id}/seat")
    with ann.sit() as first, hao.sit() as second:
        play(first, second)
    assert bo.http.get("/api/me/games").json() == {"games": []}
    hao.http.delete("/api/me")
    (game,) = ann.http.get("/api/me/games").json()["games"]
    assert (game["departed"], game["numbers"], game["seated"]) == ([2], [1, 3, 2, None], True)


def test_everyones_cards_are_shown_only_after_the_hand(server):
    ann = Evening(server).ann
    with ann.sit() as seat:
        hands = f"/api/games/{seat.state['table']['game_id']}/hands"
        play(seat, until=lambda state: state["hand"]["number"] == 2)
    assert [ann.http.get(f"{hands}/{number}").status_code for number in (0, 1, 2)] == [409, 200, 409]
    held = ann.http.get(f"{hands}/1").json()["position"]["held"]
    assert set(held[1]) == set(server.deals[0].cards[1])


@pytest.mark.parametrize(
    "name", ["\u3164", "\u200e \u200f", "\u2800\ufe0f", "\u115f\u1160", "\U000e0041\u00ad"]
)
def test_a_name_that_cannot_be_seen_is_no_name(server, name):
    person = Person(server.url, name)
    person.create(start=False)
    with person.sit() as seat:
        assert names(seat.state)[0] is None


def test_people_keep_their_numbers_and_faces_and_namesakes_are_marked(server):
    evening = Evening(server, start=False)
    evening.guest(None), evening.guest("ＡＮＮ\u200e")
    with evening.ann.sit() as ann:
        ann.send("swap_seats", seats=[1, 2])
        ann.send("react", emoji="clap")
        ann.send("face", face=7, id="last")
        ann.next_of("ack")
    people = [(each["number"], each["namesake"]) for each in ann.state["table"]["seats"][:3]]
    assert (people, news_of(ann)[-1]) == ([(1, True), (2, False), (3, True)], ("react", "Ann", "clap"))
    evening.ann.create()
    with evening.ann.sit() as later:
        assert later.state["table"]["seats"][0]["face"] == 7


@pytest.mark.parametrize(
    "pasted",
    [
        "https://cards.example/euchre/join/AB3D5FGH?lang=en",
        "https://cards.example/join/AB3D5FGH/?fbclid=Iw/ABCDEFGH#top",
        "Standard rules, Saturday: <http://localhost:8000/join/ab3d5fgh>. See you!",
        "来打牌吧https://cards.example/join/AB3D5FGH，快点",
        "https://l.example/l.php?u=https%3A%2F%2Fcards.example%2Fjoin%2FAB3D5FGH&h=1",
        "Saturday's code is ab3d-5fgh, thanks",
        "邀请码：ＡＢ３Ｄ　５ＦＧＨ。",
        "that game: AB3D 5FGH",
        "a b 3 d 5 f g h",
    ],
)
def test_a_code_is_found_in_what_people_paste(pasted):
    assert read_code(pasted) == "AB3D5FGH"
