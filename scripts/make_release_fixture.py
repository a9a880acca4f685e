"""Plays a little of everything into a database that every later release must open.

    python -m scripts.make_release_fixture

Writes tests/store/releases/VERSION.db, and beside it what its players were shown. Run it once for a release.
"""

import json
import tempfile

from euchre_web import __version__
from euchre_web.store.backups import back_up
from tests.clients import Person, play
from tests.servers import ThreadServer
from tests.store.checks import RELEASES


def shown_to(person):
    with person.sit() as seat:
        return {"cookie": person.cookie, "table_id": person.table_id, "state": seat.state}


def play_everything(url):
    ann, bo, cy, di = (Person(url, name) for name in ("Ann", "波 Bo", "Cy", None))
    code = ann.create(rules={"going_under": True, "defend_alone": True})["invite_code"]
    bo.join(code)
    cy.join(code)
    with ann.sit() as first, bo.sit() as second:
        first.send("cover", seat=1)
        second.send("chat", text="Good luck! 祝你好运 <b>🂡</b>")
        first.send("phrase", phrase="thanks")
        first.send("rename", name="Annie")
        game = f"/api/games/{play(first, second)['table']['game_id']}"
        first.send("remove", seat=1)
        first.send("rematch", swap_partners=True)
        for seat in (first, second):
            start = seat.until(lambda state: state["status"] == "playing")["version"]
        play(first, second, until=lambda state: state["version"] > start + 30)
    cy.http.delete("/api/me").raise_for_status()
    share = ann.http.post(f"{game}/share").json()["url"].removeprefix(url)
    ann.http.get(f"{game}/review", timeout=300).raise_for_status()
    lobby_code = di.create(start=False, level="expert")["invite_code"]
    paths = (f"{game}/record", f"{game}/proof", "/api/me/games")
    return {
        "seats": [shown_to(person) for person in (ann, bo, di)],
        "answers": {path: ann.http.get(path).raise_for_status().json() for path in paths},
        "pages": [share, f"/api{share}/replay", f"/join/{lobby_code}"],
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        database = f"sqlite:///{folder}/euchre.db"
        server = ThreadServer(database, cover_away_seconds=0, rate_limits=False)
        try:
            shown = play_everything(server.url)
        finally:
            server.stop()
        back_up(database, RELEASES / f"{__version__}.db")
    (RELEASES / f"{__version__}.json").write_text(json.dumps(shown, ensure_ascii=False) + "\n", "utf-8")
