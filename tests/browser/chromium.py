"""Finds Chromium: the system's if there is one, else the one from `playwright install chromium`."""

import os
import shutil

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# The address bar's popups cost each context over a second of CPU. This list replaces Playwright's own,
# so the rest are those of its features that use the network or change how pages load.
UNWANTED = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,DestroyProfileOnBrowserClose,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PaintHolding,PreconnectToSearch,ThirdPartyStoragePartitioning,"
    "SpareRendererForSitePerProcess,RenderDocument"
)
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
PHONE_ON_ITS_SIDE = {"viewport": {"width": 640, "height": 360}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}


def launch(playwright, *flags):
    # The headless shell has no windows to draw, so a context costs half as much.
    names = [
        os.environ.get("CHROMIUM", "chromium-headless-shell"),
        "chromium",
        "chromium-browser",
        "google-chrome",
    ]
    path = next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, UNWANTED, *flags])
