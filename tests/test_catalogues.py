"""Every string of the site has Chinese, with the same gaps, and the same wherever it stands."""

import re

import pytest

from euchre_web.web.rendering.languages import catalogues, translator
from scripts.update_catalogues import DOMAINS, extracted, forms_of, key_of, strings_in

CHINESE = [message for catalogue in catalogues("zh-CN").values() for message in catalogue if message.id]


def entries(catalogue):
    return {key_of(message): (message.id, message.auto_comments) for message in catalogue if message.id}


@pytest.mark.parametrize("domain", DOMAINS)
def test_a_catalogue_holds_exactly_the_strings_in_use(domain, capsys):
    stored = catalogues("zh-CN")[domain]
    assert entries(stored) == entries(extracted(domain, "zh_CN")), "run scripts.update_catalogues"
    assert capsys.readouterr().err == "", "a message that is an f-string cannot be translated"
    assert [key_of(message) for message in stored if not all(forms_of(message))] == []


def test_translations_keep_their_gaps():
    for message in CHINESE:
        english = message.id[-1] if message.pluralizable else message.id
        for chinese in filter(None, forms_of(message)):
            assert set(re.findall(r"{.*?}", chinese)) == set(re.findall(r"{.*?}", english)), english


def test_domains_agree_since_they_are_merged():
    last = {key_of(message): forms_of(message) for message in CHINESE}
    assert [key_of(message) for message in CHINESE if forms_of(message) != last[key_of(message)]] == []


def test_strings_are_found_in_modern_scripts():
    script = b"""
      const a = x?.y ?? t("outer {inner}", { inner: t("inner"), ...rest });
      const b = `${n < 2 ? `${t('nested')}` : /["`]/.test(s)} ${tn("one", "many", list.at(-1) / 2)}`;
      class C { #d = () => [...tParts(
        "parts", { e }), tc("suit", "Club"), split("no")]; }
    """
    found = [(english, context) for _, english, _, context in strings_in("a.js", script, {})]
    plain = ["outer {inner}", "inner", "nested", ("one", "many"), "parts"]
    assert found == [*((english, None) for english in plain), ("Club", "suit")]


def test_each_thing_has_one_term():
    """The glossary's are deck, team, makers, up-card and march; and 电脑, 定将方, 搭档, 将牌 and 副."""
    english = r"\b(a pack|usual pack|(other|your|both) sides?(?! ace| suit)|callers?|declarer|upcard|sweep)\b"
    chinese = r"机器人|叫将方|队友|同伴|主牌|第 \S+ 手|宕"
    assert [
        key_of(message) for message in CHINESE if re.search(english, key_of(message), re.IGNORECASE)
    ] == []
    assert [form for message in CHINESE for form in forms_of(message) if re.search(chinese, form)] == []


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
    assert {english: translator("zh-CN")(english) for english in agreed} == agreed
