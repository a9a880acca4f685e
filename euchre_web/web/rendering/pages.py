"""Jinja pages, in the visitor's language."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket, BytecodeCache

from euchre_web.engine import rules
from euchre_web.web.rendering import languages
from euchre_web.web.rendering.assets import Assets, site_folder
from euchre_web.web.requests.cookies import PLAYER_COOKIE, secrets_in, set_cookie
from euchre_web.web.serving.network import lan_url
from euchre_web.web.settings import Settings

# For whatever is one visitor's own.
PRIVATE = {"Cache-Control": "no-store"}


class _CompiledTemplates(BytecodeCache):
    """So that a template is compiled once, and not once for each language."""

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._kept.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _CompiledTemplates()


class Pages:
    def __init__(self, settings: Settings) -> None:
        self.assets = Assets(
            {
                f"words/{code}{ending}.js": languages.script_catalogue(code, languages.IN_SCRIPT, *more)
                for code in languages.LANGUAGES
                for ending, more in {".first": [], "": [languages.IN_LATER_SCRIPT]}.items()
            }
        )
        self._settings = settings
        self._environments = {language: self._environment(language) for language in languages.LANGUAGES}

    def static_url(self, name: str) -> str:
        return f"{self._settings.base_path}/static/{self.assets.version}/{name}"

    def render(self, request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
        """The page's script finds `data`, if it is among the values, in `page.js`."""
        language = languages.language_of(request)
        page = (
            self._environments[language]
            .get_template(template)
            .render({"data": {}, "is_player": bool(secrets_in(request)), **values})
        )
        response = HTMLResponse(page, status, PRIVATE)
        if "lang" in request.query_params or languages.COOKIE in request.cookies:
            set_cookie(request, response, self._settings, languages.COOKIE, language)
        if secrets := secrets_in(request):
            set_cookie(request, response, self._settings, PLAYER_COOKIE, ".".join(secrets))
        return response

    def kind_of_euchre(self, request: Request, rules: Mapping[str, Any]) -> str:
        """In a few words, which are none for the standard game."""
        macros: Any = (
            self._environments[languages.language_of(request)].get_template("parts/names.html").module
        )
        return str(macros.kind_of_euchre(rules).unescape())

    def _environment(self, language: str) -> Environment:
        environment = Environment(
            loader=FileSystemLoader(site_folder("templates")),
            extensions=["jinja2.ext.i18n"],
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
        )
        environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
        words = languages.translations(language)
        # The extension's own filling of gaps knows only `%(name)s`. Ours are `{name}` everywhere.
        environment.globals.update(
            gettext=lambda text, **gaps: _filled(words.gettext(text), gaps),
            pgettext=lambda context, text, **gaps: _filled(str(words.pgettext(context, text)), gaps),
            ngettext=lambda one, many, count, **gaps: _filled(
                words.ngettext(one, many, count), {"count": count, **gaps}
            ),
            language=language,
            languages=languages.LANGUAGES,
            base=self._settings.base_path,
            settings=self._settings,
            lan_url=lan_url(self._settings),
            rule_book=rules.rule_book(),
            static=self.static_url,
            modules_of=cache(self.assets.modules_of),
        )
        return environment


def _filled(text: str, gaps: dict[str, object]) -> str:
    return text.format_map(gaps) if gaps else text
