"""Finds Chromium: the system's if there is one, else the one from `playwright install chromium`."""

import os
import shutil

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
PHONE_ON_ITS_SIDE = {"viewport": {"width": 640, "height": 360}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}


def launch(playwright, *flags):
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])
