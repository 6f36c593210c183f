"""Fills in the HTML pages: their policy, their inlined styles and script, and the first screen."""

import base64
import hashlib
import json
import re
from html import escape
from typing import Final

from bytefall.cli.site.bundle import FIRST_SCRIPT, INTERPRETER, Bundle, bundle, classic_script
from bytefall.cli.site.markup import to_html
from bytefall.cli.site.runtime import Runtime, pyscript_config
from bytefall.cli.site.sources import ROOT
from bytefall.ui.common.browser import Browser
from bytefall.ui.registry import PAGES, make_page

_STATIC_SCRIPT: Final = "js-glue/pages/static.js"
_STATIC_STYLES: Final = "static/styles/site.css"
_PREFETCHING_PAGE: Final = "index"


def build_pages(runtime: Runtime, edition: str, build: str) -> dict[str, bytes]:
    """Every page, and the scripts and fonts that they load."""
    entries = [INTERPRETER, _STATIC_SCRIPT, _STATIC_STYLES]
    for page in PAGES:
        entries += [_script_of(page), _styles_of(page)]
    assets = bundle(entries)
    first_script = classic_script(FIRST_SCRIPT)
    files = {name: content for name, content in assets.files.items() if not name.endswith(".css")}
    for template in sorted(ROOT.glob("*.html")):
        page = template.stem
        slots = {
            "root": f'data-edition="{edition}" data-build="{escape(build)}"',
            "head": _head(page, runtime, assets, first_script),
        }
        if page in PAGES:
            slots["root"] += ' data-state="loading"'
            slots["body"] = _partial("body", {"screen": to_html(make_page(page, Browser()).view())})
        files[template.name] = _fill(template.read_text(encoding="utf-8"), slots).encode()
    return files


def _script_of(page: str) -> str:
    return f"js-glue/pages/{page}.js" if page in PAGES else _STATIC_SCRIPT


def _styles_of(page: str) -> str:
    return f"static/styles/{page}.css" if page in PAGES else _STATIC_STYLES


def _fill(template: str, slots: dict[str, str]) -> str:
    template = template.replace('<html lang="en">', f'<html lang="en" {slots.get("root")}>')
    return re.sub(r"<!-- build: (\w+) -->", lambda slot: slots[slot[1]], template)


def _partial(name: str, slots: dict[str, str]) -> str:
    return _fill((ROOT / f"static/partials/{name}.html").read_text(encoding="utf-8"), slots)


def _head(page: str, runtime: Runtime, assets: Bundle, first_script: str) -> str:
    sheet = assets.files[assets.outputs[_styles_of(page)]].decode()
    # Inlined, its addresses are read from the page's folder and not from its own.
    styles = sheet.replace('url("./', 'url("assets/').strip()
    policy = (
        "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'; "
        f"script-src 'self' 'wasm-unsafe-eval' {_hash(first_script)}; style-src {_hash(styles)}"
    )
    tags = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        _partial("head", {}),
        f"<style>{styles}</style>",
        f'<script type="application/json" id="boot-plan">{_plan(page, runtime, assets)}</script>',
        # Before the first script, since PyScript reads its settings the moment that it loads.
        _python_script(page, assets) if page in PAGES else "",
        f"<script>{first_script}</script>",
    ]
    if page in PAGES:
        entry = assets.outputs[_script_of(page)]
        modules = [entry, *assets.imports[entry], assets.outputs[INTERPRETER], *runtime.modules]
        tags += [f'<link rel="modulepreload" href="{module}">' for module in modules]
    return "\n".join(tags)


def _plan(page: str, runtime: Runtime, assets: Bundle) -> str:
    def download(url: str) -> dict[str, object]:
        return {"url": url, "bytes": len(runtime.files[url])}

    plan = {
        "page": page,
        "entry": assets.outputs[_script_of(page)] if page in PAGES else None,
        "offline": assets.outputs[_STATIC_SCRIPT],
        "runtime": runtime.pyodide,
        "abi": runtime.abi,
        "pyscript": f"{runtime.pyscript}core.js",
        "wasm": download(f"{runtime.pyodide}pyodide.asm.wasm"),
        "stdlib": download(runtime.stdlib),
        "app": download(runtime.apps.get(page, runtime.apps["bytefall"])),
        "wantsRuntime": page in PAGES or page == _PREFETCHING_PAGE,
    }
    return json.dumps(plan)


def _python_script(page: str, assets: Bundle) -> str:
    config = escape(pyscript_config(assets.outputs[INTERPRETER]))
    start = f'from bytefall.web.main import run; run("{page}")'
    return f'<script type="py" config="{config}">{start}</script>'


def _hash(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
