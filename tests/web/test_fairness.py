"""One request cannot cost everyone, and a club behind one address is no attack."""

import resource
import socket
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from unittest.mock import patch

import psutil
import pytest

from euchre_web.user_text import one_line
from tests.clients import Person
from tests.servers import eventually
from tests.web.evening import Evening


def connection_to(port, sent=b""):
    connection = socket.create_connection(("127.0.0.1", port), timeout=30)
    connection.sendall(sent)
    return connection


def all_from(connection):
    received = b""
    with connection, suppress(ConnectionResetError):
        while part := connection.recv(65536):
            received += part
    return received


def test_valid_invitations_opened_at_once_spend_no_guesses(start_server):
    server = start_server(wrong_codes_an_hour=2)
    code, visitor = Evening(server).code, Person(server.url).http
    with ThreadPoolExecutor(48) as threads:
        assert set(threads.map(lambda _: visitor.get(f"/join/{code}").status_code, range(48))) == {200}
        wrong = list(threads.map(lambda _: visitor.get("/join/AAAABBBB").status_code, range(48)))
    assert (wrong.count(404), wrong.count(429)) == (2, 46)


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nHost", b"GET /healthz HTTP/1.1\r\n\r\nGET /"])
def test_a_connection_that_sends_no_whole_request_is_dropped(start_server, caplog, sent):
    all_from(connection_to(start_server(header_seconds=0.2).port, sent))
    assert "sent no request" in caplog.text


def test_endless_headers_are_refused(server):
    assert b"headers are too long" in all_from(
        connection_to(server.port, b"GET / HTTP/1.1\r\nA: " + b"a" * 65_600)
    )


def test_an_upload_that_stops_short_has_a_deadline_and_gives_its_room_back(start_server):
    server = start_server(body_seconds=0.3)
    start = b"POST /api/upload/replay HTTP/1.1\r\nHost: x\r\nContent-Length: 1000\r\n\r\n"
    assert b" 408 " in all_from(connection_to(server.port, start + b" " * 999))
    eventually(lambda: not server.site.limits.uploaded)


def test_a_reader_that_stops_is_disconnected(start_server, caplog):
    server = start_server(rate_limits=False, send_seconds=0.3, max_chat_length=2000)
    ann, small = Evening(server, start=False).ann, socket.socket()
    small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    small.connect(("127.0.0.1", server.port))
    with ann.sit(sock=small, max_queue=1), ann.sit() as seat:

        def is_dropped():
            seat.socket.send(f'{{"type": "chat", "text": "{"🂡" * 2000}"}}')
            return seat.read() and "stopped reading" in caplog.text

        eventually(is_dropped, 120)
        small.close()


def test_the_limit_on_files_is_raised_and_silent_connections_make_way(database_url):
    command = [sys.executable, "-m", "euchre_web", "serve", "--port", "0", "--database", database_url]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    limited = ["sh", "-c", 'ulimit -Sn 100; ulimit -Hn 300; EUCHRE_WARM_UP=off exec "$@"', "sh", *command]
    with subprocess.Popen(limited, **pipes) as server, ExitStack() as stack:
        stack.callback(server.kill)
        port = int(server.stdout.readline().rpartition(":")[2])
        visitor = Person(f"http://127.0.0.1:{port}").http
        for count in range(400):
            stack.enter_context(connection_to(port))
            if count % 40 == 0:
                assert visitor.get("/healthz", headers={"Connection": "close"}).status_code == 200
        assert psutil.Process(server.pid).rlimit(resource.RLIMIT_NOFILE) == (300, 300)
        assert "near the limit of 300 open files" in server.stderr.readline()


def test_text_far_over_its_limit_is_not_composed():
    with patch.object(unicodedata, "normalize", side_effect=AssertionError):
        assert len(one_line("a" + "\u0301" * 2000 + "\u0316" * 2000, 300)) > 300
