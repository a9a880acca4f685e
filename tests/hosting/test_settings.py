import re
from pathlib import Path

from euchre_web.web.settings import Settings


def test_the_manual_lists_every_setting_with_its_default():
    manual = (Path(__file__).parents[2] / "docs" / "settings.md").read_text("utf-8")
    listed = dict(re.findall(r"^\| `(\w+)` \| `?(.*?)`? \|", manual, re.MULTILINE))
    words = {"None": "unset", "True": "on", "False": "off", "PydanticUndefined": "in the user's data folder"}
    defaults = {name: str(field.default) for name, field in Settings.model_fields.items()}
    assert listed == {name: words.get(default, default) for name, default in defaults.items()}
