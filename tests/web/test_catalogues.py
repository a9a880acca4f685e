"""Every string of the site has Chinese, once, with the same gaps."""

import ast
import re
from collections import Counter
from pathlib import Path

from jinja2 import Environment, nodes

from euchre_web.web.rendering.languages import LOCALES, catalogue

ROOT = Path(__file__).parents[2]
IN_SCRIPT = re.compile(r"""\bt(?:Parts)?\(\s*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')""")
# The coach's own catalogue is checked with the coach.
DOMAINS = [path.stem for path in (LOCALES / "zh_CN").glob("*.po") if path.stem != "coach"]


def strings_in_scripts():
    for path in (ROOT / "static").rglob("*.js"):
        yield from map(ast.literal_eval, IN_SCRIPT.findall(path.read_text(encoding="utf-8")))


def strings_in_templates():
    for path in (ROOT / "templates").rglob("*.html"):
        for call in Environment().parse(path.read_text(encoding="utf-8")).find_all(nodes.Call):
            if getattr(call.node, "name", "") == "_" and isinstance(call.args[0], nodes.Const):
                yield call.args[0].value


def strings_in_python():
    for package in ("tables", "web", "."):
        for path in (ROOT / "euchre_web" / package).glob("*.py" if package == "." else "**/*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                is_marked = isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "Refusal")
                if is_marked and isinstance(node.args[-1], ast.Constant):
                    yield node.args[-1].value


def test_the_catalogues_hold_exactly_the_strings_in_use():
    used = {*strings_in_scripts(), *strings_in_templates(), *strings_in_python()}
    translated = Counter(english for domain in DOMAINS for english in catalogue("zh-CN", domain))
    assert sorted(used - translated.keys()) == [], "untranslated"
    assert sorted(translated.keys() - used) == [], "unused"
    assert [english for english, count in translated.items() if count > 1] == []


def test_translations_keep_their_gaps():
    for english, chinese in catalogue("zh-CN").items():
        assert set(re.findall(r"\{\w+\}", english)) == set(re.findall(r"\{\w+\}", chinese)), english


def test_the_agreed_chinese_terms():
    agreed = {
        "Order it up": "就它",
        "Pick it up": "就它",
        "Pass": "过",
        "Alone": "独走",
        "Discard a card": "请弃一张",
        "{name} goes alone · you sit this hand out": "{name}独走 · 你本副休息",
        "Rita": "小雨",
        "This hand's rank order": "本副牌序",
        "Game ends at {points}": "满 {points} 分结束",
        "Card tracker": "记牌",
        "Yours": "你手里",
        "Played": "已出",
        "Out": "不出场",
    }
    assert {english: catalogue("zh-CN", "messages")[english] for english in agreed} == agreed
