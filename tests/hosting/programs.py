"""A real PostgreSQL and a real Caddy, each with its own folder, for the length of a test run."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import httpx
import psycopg
import pytest

from tests.servers import eventually

CADDYFILE = Path(__file__).parents[2] / "deploy" / "Caddyfile"


def find_program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    if path := str(debian[-1]) if debian else shutil.which(name):
        return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")


class Postgres:
    """Listens only on a socket in its own folder."""

    PASSWORD = "open-sesame"

    def __init__(self, fsync="off"):
        self._fsync = fsync
        find_program("initdb")
        # Not under pytest's folder: PostgreSQL refuses to run as root, and that one is private.
        self.folder = Path(tempfile.mkdtemp(prefix="euchre-pg-"))
        self._user = "nobody" if os.geteuid() == 0 else None
        (self.folder / "password").write_text(self.PASSWORD)
        if self._user:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, self._user)
        self.run(
            "initdb", "-D", "data", "-U", "euchre", "--pwfile=password", "-A", "password", "-E", "UTF8", "-N"
        )
        self.start()

    def run(self, program, *arguments):
        command = [find_program(program), *arguments]
        subprocess.run(command, cwd=self.folder, user=self._user, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-c listen_addresses='' -k {self.folder} -c fsync={self._fsync}"
        self.run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)
        self.pid = int((self.folder / "data" / "postmaster.pid").read_text().split()[0])

    @contextmanager
    def crashed(self):
        self._stop()
        try:
            yield
        finally:
            self.start()

    def new_database(self, name="test"):
        """In place of the last one, whose files are far quicker to delete before they reach the disk."""
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def close(self):
        self._stop()
        shutil.rmtree(self.folder)

    def _stop(self):
        self.run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def _url(self, name):
        return f"postgresql://euchre:{self.PASSWORD}@/{name}?host={self.folder}"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def caddy(folder, port, servers=(), site=f'import "{CADDYFILE}"'):
    """By default the shipped Caddyfile. On loopback, with a certificate that nothing is told to trust."""
    options = (
        "admin off",
        "local_certs",
        "skip_install_trust",
        "auto_https disable_redirects",
        "default_bind 127.0.0.1",
    )
    (folder / "Caddyfile").write_text("\n".join(("{", *options, "}", site)))
    environment = {
        **dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder)),
        "SITE_ADDRESS": f"https://127.0.0.1:{port}",
        "SERVERS": " ".join(f"127.0.0.1:{server.port}" for server in servers),
    }
    with subprocess.Popen([find_program("caddy"), "run"], cwd=folder, env=environment) as process:
        try:
            eventually(lambda: _answers(f"https://127.0.0.1:{port}/healthz", servers))
            yield
        finally:
            process.kill()


def _answers(url, servers):
    try:
        return httpx.get(url, verify=False, trust_env=False).is_success or not servers
    except httpx.TransportError:
        return False


@contextmanager
def pgbouncer(postgres):
    """In session mode, with its defaults. Gives a port that nothing listens on, and its own."""
    port = free_port()
    (postgres.folder / "users").write_text(f'"euchre" "{postgres.PASSWORD}"')
    (postgres.folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host={postgres.folder}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
        f"listen_port = {port}\nunix_socket_dir =\nauth_type = plain\nauth_file = users\n"
    )
    command = [shutil.which("pgbouncer", path="/usr/sbin") or find_program("pgbouncer"), "pgbouncer.ini"]
    with subprocess.Popen(command, cwd=postgres.folder, user=postgres._user) as process:
        try:
            eventually(lambda: _listens(port))
            yield free_port(), port
        finally:
            process.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
