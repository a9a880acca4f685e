import json
import logging
import signal

import httpx
from prometheus_client.parser import text_string_to_metric_families

from euchre_web.web.serving.logs import QUIET_SECONDS, JsonLines, Repeats, TextLines
from tests.clients import Person, play
from tests.hosting.programs import free_port
from tests.servers import server_process


def test_the_fullest_log_has_every_request_and_no_secret(postgres, postgres_url, capfd):
    with server_process(postgres_url, log_level="DEBUG", log_format="json") as server:
        ann, bo = Person(server.url, "Annabel"), Person(server.url)
        code = ann.create()["invite_code"]
        for path in (f"/join/{code}", f"/join?code={code}", f"/join/{code}/qr.svg", f"/nowhere/{code}"):
            bo.http.get(path)
        bo.join(code)
        transfer = ann.http.post("/api/me/move").json()["url"]
        assert bo.http.get(transfer).status_code == 200
        bo.http.get(f"/api/shared/{code}/replay")
        with ann.sit() as seat, postgres.crashed():
            seat.send("chat", text="whisper")
            seat.next_of("error")
            bo.http.get(f"/join/{code}")
        server.send_signal(signal.SIGTERM)
        server.wait(20)
    log = capfd.readouterr().err
    for secret in (
        code,
        transfer[-12:],
        ann.cookie.partition("=")[2],
        postgres.PASSWORD,
        "Annabel",
        "whisper",
    ):
        assert secret not in log + server.greeting
    events = [json.loads(line) for line in log.splitlines()]
    requests = [(event["route"], event["status"]) for event in events if event["message"] == "request"]
    assert {("/api/invites/{code}", 200), ("/join/{code}", 503), ("unknown", 404)} <= set(requests)
    assert {event["level"] for event in events} >= {"info", "error"}


def test_metrics_are_on_their_own_port_and_count_play(database_url):
    port = free_port()
    with server_process(database_url, metrics_port=port) as server:
        ann = Person(server.url)
        ann.create(rules={"target": 1})
        with ann.sit() as seat:
            play(seat)
            text = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
        assert ann.http.get("/metrics").status_code == 404
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    values = {(sample.name, *sample.labels.values()): sample.value for sample in samples}
    assert values["euchre_sockets",] == values["euchre_tables_loaded",] == 1
    assert values["euchre_request_seconds_count", "/api/tables", "201"] == 1
    assert values["euchre_log_rows_total",] >= values["euchre_commit_seconds_count",] > 1


def test_a_repeated_warning_is_written_once_and_then_counted():
    def warning(second):
        record = logging.makeLogRecord({"msg": "down", "levelno": logging.WARNING, "levelname": "WARNING"})
        record.created = 86400 + second
        return record

    repeats, records = Repeats(), [warning(second) for second in (0, 1, 2, QUIET_SECONDS)]
    assert [repeats.filter(record) for record in records] == [True, False, False, True]
    assert TextLines().format(records[-1]) == "1970-01-02T00:00:10.000+00:00 WARNING down skipped=2"
    assert json.loads(JsonLines().format(records[-1]))["skipped"] == 2
