"""Invitations, seats, covering and chat."""

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.clients import Person, play
from tests.web.evening import Evening, names, news_of


def test_friends_fill_the_partner_seat_and_then_the_others(server):
    evening = Evening(server)
    friends = [Person(server.url, name) for name in ("Hao", "Bo", "Mei", "Zed")]
    with evening.ann.sit() as ann:
        assert [friend.join(evening.code) for friend in friends[:3]] == [2, 1, 3]
        state = ann.until(lambda state: all(names(state)))
    assert (names(state), state["version"]) == (["Ann", "Bo", "Hao", "Mei"], 1)
    assert news_of(ann) == [("joined", name, None) for name in ("Hao", "Bo", "Mei")]
    assert friends[3].try_to_join(evening.code).status_code == 409
    assert friends[0].join(evening.code) == 2, "joining twice takes no second seat"


def test_opening_the_link_takes_no_seat_and_shows_the_rules(server):
    evening = Evening(server, rules={"canadian_loner": True})
    page = Person(server.url).http.get(f"/join/{evening.code}")
    assert "Ann invites you to Euchre" in page.text and "og:image" in page.text
    assert '<li data-rule="canadian_loner">' in page.text and not page.cookies
    assert Person(server.url).join(evening.code) == 2


def test_a_code_can_be_typed_any_way(server):
    evening = Evening(server)
    typed = f" {evening.code[:4].lower()}-{''.join(chr(ord(c) + 0xFEE0) for c in evening.code[4:])} "
    assert Person(server.url).join(typed) == 2
    assert (
        Person(server.url)
        .http.get("/join", params={"code": typed})
        .headers["location"]
        .endswith(evening.code)
    )


def test_two_people_play_a_game_and_then_swap_partners(server):
    evening = Evening(server, rules={"target": 3})
    with evening.ann.sit() as ann, evening.guest("Hao").sit() as hao:
        assert hao.refused("act", version=1, action="pass") == "not_your_turn"
        final = play(ann, hao)
        assert [final["table"]["seats"][seat]["wins"] for seat in (0, 2)] == [1 - final["winner"]] * 2
        for partners in (False, True):
            hao.send("rematch", swap_partners=True)
            for seat in (ann, hao):
                seat.until(lambda state: state["status"] == "playing")
            assert (ann.state["seat"] % 2 == hao.state["seat"] % 2) == partners
            play(ann, hao)


def test_the_host_arranges_a_lobby_and_starts(server):
    evening = Evening(server, start=False)
    with evening.ann.sit() as ann, evening.guest("Hao").sit() as hao:
        assert (hao.state["status"], hao.state["hand"]) == ("lobby", None)
        assert hao.refused("start") == hao.refused("swap_seats", seats=[1, 2]) == "not_host"
        ann.send("swap_seats", seats=[1, 2])
        ann.send("options", tracker=False, chat=False, rules={"target": 5})
        ann.send("start")
        for seat in (ann, hao):
            seat.until(lambda state: state["status"] == "playing")
        assert names(hao.state) == ["Ann", "Hao", None, None]
        assert ann.refused("swap_seats", seats=[1, 2]) == ann.refused("options", rules={}) == "illegal"
        assert hao.refused("chat", text="lead hearts") == "illegal"
        assert play(ann, hao, until=lambda state: state["hand"]["last_trick"])["hand"]["tracker"] is None


def test_the_host_closes_and_renews_the_invitation(server):
    evening = Evening(server)
    with evening.ann.sit() as ann:
        ann.send("invite", open=False)
        ann.until(lambda state: state["table"]["invite_code"] is None)
        ann.send("invite", open=True)
        code = ann.until(lambda state: state["table"]["invite_code"])["table"]["invite_code"]
    hao = Person(server.url)
    assert hao.try_to_join(evening.code).status_code == 404
    assert hao.join(code) == 2


def test_whoever_leaves_can_come_back_only_to_the_same_seat(server):
    evening = Evening(server)
    hao, bo = evening.guest("Hao"), evening.guest("Bo")
    with evening.ann.sit() as ann:
        for person in (hao, bo):
            with person.sit() as seat:
                seat.send("leave")
                ann.until(lambda state, name=person.name: name not in names(state))
    assert bo.join(evening.code) == 1
    evening.guest("Mei")
    assert "another seat's cards" in hao.try_to_join(evening.code).json()["message"]


def test_a_removed_player_loses_the_socket_the_record_and_the_link(server):
    evening = Evening(server)
    hao = evening.guest("Hao")
    with evening.ann.sit() as ann, hao.sit() as seat:
        ann.send("remove", seat=2)
        with pytest.raises(ConnectionClosed):
            seat.read()
        assert play(ann, until=lambda state: state["hand"]["number"] == 2), "a bot has the seat"
    with pytest.raises(InvalidStatus):
        hao.sit()
    assert hao.record()["code"] == "not_seated"
    assert hao.try_to_join(evening.code).status_code == 403


def test_the_hosts_role_passes_on_leaving_or_staying_away(start_server):
    evening = Evening(start_server(host_away_seconds=0.2))
    with evening.guest("Hao").sit() as hao:
        hao.until(lambda state: state["table"]["host"] == 2)
        with evening.ann.sit() as ann:
            hao.send("leave")
            ann.until(lambda state: state["table"]["host"] == 0)


def test_the_host_hands_a_seat_back_to_a_player_on_a_new_browser(server):
    evening = Evening(server)
    old, new = evening.guest("Hao"), Person(server.url)
    with evening.ann.sit() as ann:
        with old.sit() as seat:
            assert ann.refused("offer_seat", seat=2) == "illegal"
        ann.until(lambda state: state["table"]["seats"][2]["away"])
        ann.send("offer_seat", seat=2)
        code = ann.next_of("seat_offer")["code"]
    assert new.join(code) == 2
    with new.sit() as back:
        assert (back.state["hand"]["cards"], names(back.state)[2]) == (seat.state["hand"]["cards"], "Hao")
    assert old.record()["code"] == "not_seated"
    assert Person(server.url).try_to_join(code).status_code == 404


def test_nobody_is_covered_too_soon(server):
    evening = Evening(server)
    with evening.guest("Hao").sit() as hao:
        assert hao.state["table"]["seats"][0]["away"]
        assert hao.refused("cover", seat=0) == "too_soon"


@pytest.mark.parametrize("wait", ["cover_away_seconds", "cover_idle_seconds"])
def test_a_bot_covers_when_asked_until_the_player_takes_the_seat_back(start_server, wait):
    evening = Evening(start_server(**{wait: 0.1}))
    with evening.guest("Hao").sit() as hao:
        state = hao.until(lambda state: state["table"]["seats"][0]["coverable"])
        assert state["version"] == 1, "nothing is covered until someone asks"
        hao.send("cover", seat=0)
        play(hao, until=lambda state: state["hand"]["number"] == 2)
        with evening.ann.sit() as ann:
            assert ann.state["table"]["seats"][0]["covered"]
            ann.send("take_back")
            ann.until(lambda state: not state["table"]["seats"][0]["covered"])
            assert play(ann, hao, until=lambda state: state["hand"]["turn"] == 0)["hand"]["legal"]
    assert evening.ann.record()["hands"][0]["covered"][0] == 0


def test_hints_with_company_need_the_host_to_turn_them_on(server):
    evening = Evening(server)
    with evening.guest("Hao").sit() as hao, evening.ann.sit() as ann:
        assert ann.refused("hint", version=1) == "illegal"
        ann.send("options", hints=True)
        hao.until(lambda state: state["table"]["hints_allowed"])
        assert news_of(hao)[-1] == ("hints_on", "Ann", None)


def test_chat_reaches_everyone_and_whoever_comes_later(server):
    evening = Evening(server)
    said = [("chat", "Ann", "<b>你好</b> 👨‍👩‍👧 hi"), ("phrase", "Ann", "good_luck")]
    with evening.ann.sit() as ann:
        ann.send("chat", text=" <b>你好</b>\n👨‍👩‍👧 \u202ehi\x00")
        ann.send("phrase", phrase="good_luck")
        assert ann.refused("chat", text="x" * 301) == "too_long"
        assert news_of(ann) == said
    with evening.guest("Hao").sit() as hao:
        assert news_of(hao)[:2] == said


def test_the_home_page_lists_unfinished_games(server):
    ann = Person(server.url)
    finished = ann.create(rules={"target": 1})["id"]
    with ann.sit() as seat:
        play(seat)
    unfinished = ann.create()["id"]
    page = ann.http.get("/").text
    assert unfinished in page and finished not in page
