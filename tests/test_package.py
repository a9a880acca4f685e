import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from tests.clients import Person, play
from tests.servers import server_process

ROOT = Path(__file__).parent.parent


def test_the_wheel_serves_the_whole_site_outside_the_checkout(tmp_path, database_url, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    built = next(tmp_path.glob("euchre_web-*.whl"))
    assert built.stat().st_size < 15e6
    with ZipFile(built) as wheel:
        wheel.extractall(tmp_path / "site")
    # `python -m` looks in the current folder first.
    monkeypatch.chdir(tmp_path / "site")
    with server_process(database_url) as server:
        ann = Person(server.url)
        page = ann.http.get(ann.create(rules={"target": 1})["url"], params={"lang": "zh-CN"}).text
        assert "本副牌序" in page
        assert all(ann.http.get(link).is_success for link in re.findall(r'"(/static/[^"]+)"', page))
        with ann.sit() as seat:
            assert play(seat)["winner"] in (0, 1)
    assert (tmp_path / "site" / "euchre_web" / "bots" / "model.npz").exists()
