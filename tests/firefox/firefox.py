"""Stock Firefox over WebDriver BiDi, since Playwright sends it commands that it lacks."""

import json
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.servers import eventually

PATIENCE = 60
# With no names and no proxy, Firefox's own services reach nothing beyond this machine.
_LOOPBACK_ONLY = 'user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);'
# Where a finger would touch the first such element that nothing covers.
_SPOT = """(selector) => {
  for (const element of document.querySelectorAll(selector)) {
    element.scrollIntoView({block: 'nearest'});
    const box = element.getBoundingClientRect(), x = Math.round(box.x + 14), y = Math.round(box.y + 14);
    if (box.width && !element.disabled && element.contains(document.elementFromPoint(x, y))) return {x, y};
  }
  return null;
}"""


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids, self.errors = socket, count(), []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])

    def send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(PATIENCE)))["type"] == "event":
            if reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]


class Window:
    """It has cookies and storage of its own."""

    def __init__(self, firefox):
        self._send = firefox.send
        person = self._send("browser.createUserContext")
        self._target = {"context": self._send("browsingContext.create", type="window", **person)["context"]}

    def goto(self, url):
        self._send("browsingContext.navigate", url=url, wait="complete", **self._target)

    def run(self, function, *arguments):
        call = f"(async () => JSON.stringify(await ({function})(...{json.dumps(arguments)}) ?? null))()"
        reply = self._send("script.evaluate", expression=call, awaitPromise=True, target=self._target)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def text(self, selector):
        return self.run("(selector) => document.querySelector(selector)?.innerText", selector)

    def spot(self, selector):
        return self.run(_SPOT, selector)

    def click_at(self, spot):
        steps = [
            {"type": "pointerMove", **spot},
            *({"type": f"pointer{s}", "button": 0} for s in ("Down", "Up")),
        ]
        self._send(
            "input.performActions",
            actions=[{"type": "pointer", "id": "mouse", "actions": steps}],
            **self._target,
        )

    def click(self, selector):
        self.click_at(eventually(lambda: self.spot(selector), PATIENCE))

    def follow(self, selector, path):
        """Clicks, and waits for a page whose address has `path`. A script cannot run while pages change."""
        self.click(selector)
        tree = {"root": self._target["context"]}
        eventually(
            lambda: path in self._send("browsingContext.getTree", **tree)["contexts"][0]["url"], PATIENCE
        )


@contextmanager
def launch(program, profile):
    command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
    (profile / "user.js").write_text(_LOOPBACK_ONLY)
    address = profile / "WebDriverBiDiServer.json"
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = json.loads(eventually(lambda: address.exists() and address.read_text(), PATIENCE))[
                "ws_port"
            ]
            with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
