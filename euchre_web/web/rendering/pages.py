"""Jinja pages, in the visitor's language."""

from collections import ChainMap
from functools import cache
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from euchre_web.web.rendering import languages
from euchre_web.web.rendering.assets import Assets, site_folder
from euchre_web.web.requests.cookies import set_cookie
from euchre_web.web.settings import Settings


class Pages:
    def __init__(self, settings: Settings) -> None:
        self.assets = Assets()
        self._settings = settings
        self._environments = {language: self._environment(language) for language in languages.LANGUAGES}

    def static_url(self, name: str) -> str:
        return f"{self._settings.base_path}/static/{self.assets.version}/{name}"

    def render(self, request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
        """The page's script finds `data`, if it is among the values, in `page.js`."""
        language = languages.language_of(request)
        page = self._environments[language].get_template(template).render({"data": {}, **values})
        response = HTMLResponse(page, status, {"Cache-Control": "no-store"})
        if languages.supported(request.query_params.get("lang", "")):
            set_cookie(request, response, self._settings, languages.COOKIE, language)
        return response

    def _environment(self, language: str) -> Environment:
        environment = Environment(
            loader=FileSystemLoader(site_folder("templates")),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
        translate = languages.translator(language)

        def gettext(english: str, **values: object) -> str:
            return translate(english).format_map(values) if values else translate(english)

        environment.globals.update(
            _=gettext,
            language=language,
            languages=languages.LANGUAGES,
            words=lambda domains: dict(ChainMap(*(languages.catalogue(language, name) for name in domains))),
            base=self._settings.base_path,
            settings=self._settings,
            static=self.static_url,
            modules_of=cache(self.assets.modules_of),
        )
        return environment
