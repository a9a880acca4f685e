"""Installs what the tests need into `.venv` and runs them. Any arguments go to pytest.

Chromium, Firefox, PostgreSQL, PgBouncer, Caddy and npm come from apt where there is one. Elsewhere Playwright
fetches Chromium, and a test that needs one of the other programs skips if it is missing.
"""

import os
import platform
import shutil
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(status)


def install_packages() -> None:
    if not shutil.which(PYTHON):
        venv.create(ROOT / ".venv", with_pip=True)
    # PyTorch can be gigabytes, so the trainer's tests skip outside CI unless it is already there.
    extras = "test,lint,train" if os.environ.get("CI") else "test,lint"
    run(PYTHON, "-m", "pip", "install", "--quiet", "-c", "constraints.txt", "-e", f".[{extras}]")
    # Once now, or each test process would compile the search for itself.
    with ThreadPoolExecutor() as pool:
        scripts = [f"from euchre_web import bots; bots.{name}()" for name in ("warm_up", "warm_up_bid")]
        list(pool.map(lambda script: run(PYTHON, "-c", script), scripts))


def install_programs() -> None:
    # Ubuntu's browsers are snaps, which the tests cannot drive.
    no_browsers = not shutil.which("apt-get") or is_ubuntu()
    found = {
        "chromium-headless-shell": any(map(shutil.which, BROWSERS)) or no_browsers,
        "postgresql": any(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or shutil.which("initdb"),
        "firefox-esr": any(map(shutil.which, ("firefox-esr", "firefox"))) or no_browsers,
        "pgbouncer": shutil.which("pgbouncer") or Path("/usr/sbin/pgbouncer").exists(),
        "caddy": shutil.which("caddy"),
        "npm": shutil.which("npm"),
    }
    missing = [package for package, present in found.items() if not present]
    if missing and shutil.which("apt-get"):
        print("Installing with apt:", *missing, flush=True)
        apt = [
            *([] if os.geteuid() == 0 else ["sudo"]),
            "env",
            "DEBIAN_FRONTEND=noninteractive",
            "apt-get",
            "-qq",
        ]
        run(*apt, "update")
        run(*apt, "install", "--yes", "--no-install-recommends", *missing)
    if npm := shutil.which("npm"):
        run(npm, "install", "--no-audit", "--no-fund")


def is_ubuntu() -> bool:
    return platform.freedesktop_os_release()["ID"] == "ubuntu"


def main() -> None:
    # The tests start hundreds of processes, which would each compile the source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with ThreadPoolExecutor() as pool:
        for installing in [pool.submit(install_packages), pool.submit(install_programs)]:
            installing.result()
    if not any(map(shutil.which, BROWSERS)):
        run(PYTHON, "-m", "playwright", "install", "--with-deps", "chromium")
    # Many tests wait on a browser or a server, so there is one more process than cores.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    processes = min(cores, 6) + 1
    run(PYTHON, "-m", "pytest", "--numprocesses", str(processes), "--dist", "worksteal", *sys.argv[1:])


if __name__ == "__main__":
    main()
