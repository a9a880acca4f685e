"""Builds the Dockerfile with buildah, runs it as Docker would, and plays against it. Needs root on Linux.

    python -m scripts.check_image [--base FOLDER]

`--base` is a root file system to use in place of the base image, where no registry can be reached:

    debootstrap --variant=minbase --include=python3-venv,python-is-python3,ca-certificates trixie FOLDER
"""

import argparse
import json
import re
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.clients import Person, play
from tests.hosting.programs import free_port
from tests.servers import eventually

SOURCE = Path(__file__).parents[1]
CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"
WARM_UP = "from euchre_web import bots; bots.warm_up(); bots.warm_up_bid()"
# Like `docker run --read-only --volume`: first process, and nothing writable but the volume and /dev/shm.
ENTER = """
root=$1 volume=$2; shift 2
mount --bind -o ro "$root" "$root"
mount --bind "$volume" "$root/data"
mount -t proc proc "$root/proc"
mount -t tmpfs -o mode=755 dev "$root/dev"
for file in /dev/null /dev/urandom; do touch "$root$file"; mount --bind "$file" "$root$file"; done
mkdir -m 1777 "$root/dev/shm"
exec "$@"
"""


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


class Image:
    def __init__(self, folder, base):
        def buildah(*arguments):
            store = ("--root", folder / "images", "--runroot", folder / "run", "--storage-driver", "vfs")
            return output_of("buildah", *store, *arguments)

        if base:
            stand_in = buildah("from", "scratch")
            buildah("copy", stand_in, base, "/")
            # The package index may be a local mirror with a certificate of its own.
            buildah("copy", stand_in, CERTIFICATES, CERTIFICATES)
            buildah(
                "config", "--env", f"PIP_CERT={CERTIFICATES}", "--env", "PATH=/usr/sbin:/usr/bin", stand_in
            )
            buildah(
                "commit", "--rm", stand_in, re.search(r"FROM (\S+)", (SOURCE / "Dockerfile").read_text())[1]
            )
        pull = "--pull-never" if base else "--pull"
        buildah("bud", pull, "--isolation", "chroot", "--format", "docker", "--tag", "euchre-web", SOURCE)
        self.config = json.loads(buildah("inspect", "--type", "image", "euchre-web"))["Docker"]["config"]
        self.root = Path(buildah("mount", buildah("from", "--pull-never", "euchre-web")))
        self.volume, self.port = folder / "volume", free_port()
        # Docker fills a new volume from the image, owner and all.
        output_of("cp", "--archive", self.root / "data", self.volume)

    def command(self, *program):
        variables = [*self.config["Env"], "EUCHRE_HOST=127.0.0.1", f"EUCHRE_PORT={self.port}"]
        return [
            *(
                "unshare",
                "--mount",
                "--pid",
                "--kill-child",
                "sh",
                "-ec",
                ENTER,
                "sh",
                self.root,
                self.volume,
            ),
            *("chroot", f"--userspec={self.config['User']}", self.root),
            *("env", "-i", f"--chdir={self.config['WorkingDir']}", *variables, *program),
        ]

    def is_healthy(self):
        check = self.command(*self.config["Healthcheck"]["Test"][1:])
        return subprocess.run(check, stderr=subprocess.DEVNULL).returncode == 0

    @contextmanager
    def running(self, log):
        command = self.command("EUCHRE_RATE_LIMITS=off", *self.config["Entrypoint"], *self.config["Cmd"])
        with subprocess.Popen(command, stderr=log) as outside:
            server = eventually(psutil.Process(outside.pid).children)[0]
            try:
                eventually(self.is_healthy, 60)
                assert server.uids().real != 0
                yield lambda: _stop(server, outside)
            finally:
                if outside.poll() is None:
                    server.kill()


def _stop(server, outside):
    started = time.monotonic()
    server.terminate()
    assert outside.wait(5) == 0
    print(f"stopped {time.monotonic() - started:.1f} s after SIGTERM")


def check(image, log):
    print("added to the base:", output_of("du", "-sh", image.root / "opt" / "euchre").split()[0])
    assert subprocess.run(image.command("touch", "/tmp/x"), stderr=subprocess.DEVNULL).returncode
    loading = output_of(*image.command("NUMBA_DEBUG_CACHE=1", "python", "-c", WARM_UP))
    assert "data loaded" in loading and "data saved" not in loading, "nothing is compiled at the start"
    assert not image.is_healthy()
    ann = Person(f"http://127.0.0.1:{image.port}")
    with image.running(log) as stop:
        assert "play-now" in ann.http.get("/").text
        ann.create(level="expert")
        with ann.sit() as seat:
            seat.send("hint", version=seat.until_turn()["version"])
            # It waits for the search to be loaded.
            while (message := json.loads(seat.socket.recv(300)))["type"] == "state":
                pass
            print("a hint:", message["best"])
            print("a game against experts ended", play(seat)["score"])
        assert not any(image.volume.rglob("*.nbc")), "the volume holds only the site's data"
        ann.create()
        with (
            ann.sit() as seat,
            ann.sit(max_queue=1, ping_interval=None),
            socket.create_connection(("127.0.0.1", image.port)) as half_sent,
        ):
            half_sent.sendall(b"POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{")
            # Enough to fill the buffers of the socket that is not being read.
            while play(seat)["version"] < 3000:
                seat.send("rematch")
                seat.until(lambda state: state["status"] == "playing")
            print(output_of(*image.command("euchre-web", "backup", "copy.db")))
            stop()
    for restoring in (False, True):
        if restoring:
            print(output_of(*image.command("euchre-web", "restore", "copy.db")))
        with image.running(log) as stop, ann.sit() as again:
            assert again.state["results"] == seat.state["results"]
            stop()
    log.seek(0)
    print(len([json.loads(line) for line in log]), "lines of JSON were logged. The image works.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--base", type=Path)
    base = parser.parse_args().base
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("a+") as log:
        try:
            check(Image(Path(folder), base), log)
        except Exception:
            log.seek(0)
            print(log.read())
            raise
