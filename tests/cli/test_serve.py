import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from tests.clients import Person
from tests.coached import blundered_file
from tests.servers import eventually, server_process


def complaint(database, *arguments, **variables):
    command = [sys.executable, "-m", "euchre_web", "serve", "--port", "0", "--database", database, *arguments]
    result = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), result.stderr
    return result.stderr


def test_a_busy_port_gets_one_line(database_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"port {port}: Address already in use" in complaint(database_url, "--port", port)
        assert "EUCHRE_METRICS_PORT" in complaint(database_url, EUCHRE_METRICS_PORT=port)


def test_a_broken_database_gets_one_line_and_is_left_alone(database_url, tmp_path):
    (tmp_path / "euchre.db").write_text("Buy milk. " * 50)
    assert "euchre.db: file is not a database" in complaint(database_url)
    assert (tmp_path / "euchre.db").read_text() == "Buy milk. " * 50


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--workers", "2"], "several workers need PostgreSQL"),
        (["--trusted-proxies", "caddy"], "setting trusted_proxies: must be"),
        (["--public-url", "cards.example"], "setting public_url: must look like"),
    ],
)
def test_a_wrong_setting_gets_one_line(database_url, arguments, reason):
    assert reason in complaint(database_url, *arguments)


def test_sigterm_stops_it_cleanly_despite_stalled_clients_and_a_compilation(
    database_url, tmp_path, monkeypatch
):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cold"))
    with server_process(database_url, warm_up="on") as server:
        ann = Person(server.url)
        ann.create()
        with ann.sit(max_queue=1), socket.create_connection(("127.0.0.1", server.port)) as half_sent:
            half_sent.sendall(b"POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{")
            find_children = psutil.Process(server.pid).children
            eventually(lambda: any(child.nice() == 19 for child in find_children()))
            children = find_children()
            server.send_signal(signal.SIGTERM)
            # The five seconds themselves are timed by scripts/check_image.py.
            assert server.wait(20) == 0
    eventually(lambda: not any(map(is_alive, children)))
    assert not (tmp_path / "euchre.db-wal").exists()


def test_sigterm_during_a_review_or_a_wait_for_news_logs_nothing(database_url, tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cold"))
    with server_process(database_url) as server:
        ann = Person(server.url)
        event = ann.http.post("/api/events", json={"title": "Friday", "rounds": 1}).json()["id"]
        version = ann.http.get(f"/api/events/{event}").json()["version"]
        with socket.create_connection(("127.0.0.1", server.port)) as waiting:
            waiting.sendall(f"GET /api/events/{event}?after={version} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
            with ann.http.stream(
                "POST", "/api/upload/review", content=blundered_file(), timeout=120
            ) as review:
                lines = review.iter_lines()
                assert "progress" in next(lines)
                server.send_signal(signal.SIGTERM)
                assert server.wait(60) == 0
    assert "Traceback" not in capfd.readouterr().err


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
