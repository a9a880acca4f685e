"""The check of what the oldest browsers lack must itself catch what it claims to."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
NEW_STYLES = """
  a { width: 2cqw; height: 100dvh; user-select: none; color: color-mix(in srgb, red, blue) }
  a:has(b) { top: 1vh; top: calc(var(--late) * 1svh) }
  @container (min-width: 1px) { a { overflow: clip } }
"""
OLD_STYLES = "a { height: 100vh; height: 100dvh; -webkit-user-select: none; user-select: none; inset: 0 }"
NEW_SCRIPT = "a.toReversed(); b.ariaDisabled = c.at(-1); structuredClone(AbortSignal.timeout(1)); /(?<=a)b/;"
OLD_SCRIPT = "class A { #b = c?.flatMap(d) ?? e.replaceAll('f', 'g'); draw() {} } h.draw();"


@pytest.mark.parametrize(
    ("styles", "script", "faults"),
    [
        (OLD_STYLES, OLD_SCRIPT, ""),
        (NEW_STYLES, "", "cqw, dvh, user-select, color-mix(), has, svh, @container, overflow: clip"),
        ("", NEW_SCRIPT, "toReversed, ariaDisabled, at, structuredClone, AbortSignal.timeout, lookbehind"),
    ],
)
def test_what_ios_15_lacks_is_caught(tmp_path, styles, script, faults):
    if not (ROOT / "node_modules" / "css-tree").exists() and not os.environ.get("CI"):
        pytest.skip("run `npm install`")
    (tmp_path / "a.css").write_text(styles)
    (tmp_path / "a.js").write_text(script)
    check = subprocess.run(
        ["node", ROOT / "scripts/check_browsers.js", tmp_path], capture_output=True, text=True
    )
    assert ", ".join(re.findall(r":\d+: (.*) is missing", check.stdout)) == faults
    assert (check.returncode, check.stderr) == (bool(faults), "")
