"""Fills in the HTML pages: their policy, their inlined styles and script, and the first screen."""

import base64
import hashlib
import json
import re
from html import escape
from typing import Final

from bytefall.cli.site.bundle import (
    FIRST_SCRIPT,
    INTERPRETER,
    ORACLE_WORKER,
    SNAPSHOT_WORKER,
    Bundle,
    bundle,
    classic_script,
)
from bytefall.cli.site.editions import APP, DEV, file_of, shipped, way_up
from bytefall.cli.site.look.sheets import first_paint_plan, generated_files
from bytefall.cli.site.markup import to_html
from bytefall.cli.site.primers import primers_of
from bytefall.cli.site.recordings import build_recordings
from bytefall.cli.site.runtime import Runtime
from bytefall.cli.site.sources import ROOT
from bytefall.ui.dev.switches import SWITCHES as DEV_SWITCHES
from bytefall.ui.registry import PACKS, PAGES, make_page
from bytefall.ui.shell import gamepad
from bytefall.ui.shell.browser import Browser, Surroundings
from bytefall.ui.world.showing import SWITCHES as WORLD_SWITCHES

_STATIC_SCRIPT: Final = "js-glue/pages/static.js"
_NATIVE_SCRIPT: Final = "js-glue/native/native.js"
_STATIC_STYLES: Final = "static/styles/site.css"
_PYSCRIPT_PLUGINS: Final = (
    "codemirror deprecations-manager donkey error py-editor py-game py-terminal"
)
_PREFETCHING_PAGE: Final = "index"
_SWITCHES: Final = sorted(
    {"theme", "font", "intro", *WORLD_SWITCHES, *(switch.name for switch in DEV_SWITCHES)}
)
_SANDBOX_PAGE: Final = "workshop"
_DEV_LINK: Final = '<a href="dev/">DEV &amp; TESTING</a>'


def build_pages(runtime: Runtime, edition: str, build: str) -> dict[str, bytes]:
    """Every page, and the scripts and fonts that they load."""
    entries = [INTERPRETER, SNAPSHOT_WORKER, ORACLE_WORKER, _STATIC_SCRIPT, _STATIC_STYLES]
    entries += shipped({APP: _NATIVE_SCRIPT}, edition).values()
    for page in shipped(PAGES, edition):
        entries += [_script_of(page), _styles_of(page)]
    assets = bundle(entries, generated_files(), EDITION=edition, GAMEPAD=gamepad.LAYOUT)
    first_script = classic_script(FIRST_SCRIPT)
    files = {name: content for name, content in assets.files.items() if not name.endswith(".css")}
    recordings = build_recordings(edition, _SWITCHES)
    files |= recordings.files
    templates = shipped({path.stem: path for path in sorted(ROOT.glob("*.html"))}, edition)
    for page, template in templates.items():
        slots = {
            "root": f'data-edition="{edition}" data-build="{escape(build)}"',
            "head": _head(page, runtime, assets, first_script, recordings.plans.get(page)),
            "dev": _DEV_LINK if DEV in templates else "",
        }
        if page in PAGES:
            slots["root"] += ' data-state="loading"'
            slots["body"] = _body(page, assets, edition)
        files[file_of(page)] = _fill(template.read_text(encoding="utf-8"), slots).encode()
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


def _head(page: str, runtime: Runtime, assets: Bundle, first_script: str, playback: object) -> str:
    sheet = assets.files[assets.outputs[_styles_of(page)]].decode()
    # Inlined, its addresses are read from the page's folder and not from its own.
    styles = sheet.replace('url("./', 'url("assets/').strip()
    up = way_up(page)
    bases = "'self'" if up else "'none'"
    # A worker made from a `data:` address has no origin, which is what makes it a sandbox. And as
    # text is typed over a selection in the editor, Chrome gives it a style attribute of its own.
    data, typing = "", ""
    if page == _SANDBOX_PAGE:
        data, typing = " data:", "; style-src-attr 'unsafe-inline'"
    policy = (
        f"default-src 'self'; base-uri {bases}; form-action 'none'; object-src 'none'; "
        "img-src 'self' data:; media-src blob:; "
        f"script-src 'self'{data} 'wasm-unsafe-eval' {_hash(first_script)}; "
        f"style-src {_hash(styles)}{typing}"
    )
    plan = _plan(page, runtime, assets, playback)
    tags = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        *([f'<base href="{up}">'] if up else []),
        _partial("head", {}),
        _icon(),
        f"<style>{styles}</style>",
        f'<script type="application/json" id="boot-plan">{plan}</script>',
        f"<script>{first_script}</script>",
    ]
    if page in PAGES:
        entry = assets.outputs[_script_of(page)]
        modules = [entry, *assets.imports[entry], assets.outputs[INTERPRETER]]
        tags += [f'<link rel="modulepreload" href="{module}">' for module in modules]
    return "\n".join(tags)


def _icon() -> str:
    """Inlined, since Chrome asks for it again at a tap, which holds an update back for 30 s."""
    picture = base64.b64encode((ROOT / "static/public/icons/icon.svg").read_bytes()).decode()
    return f'<link rel="icon" href="data:image/svg+xml;base64,{picture}">'


def _plan(page: str, runtime: Runtime, assets: Bundle, playback: object) -> str:
    def download(url: str) -> dict[str, object]:
        return {"url": url, "bytes": len(runtime.files[url])}

    packs = {pack: f"{page}-{pack}" for pack in PACKS.get(page, {})}
    plan = {
        "page": page,
        "entry": assets.outputs[_script_of(page)] if page in PAGES else None,
        "offline": assets.outputs[_STATIC_SCRIPT],
        "native": assets.outputs.get(_NATIVE_SCRIPT),
        "runtime": runtime.pyodide,
        "abi": runtime.abi,
        "pyscript": f"{runtime.pyscript}core.js",
        "snapshotWorker": assets.outputs[SNAPSHOT_WORKER],
        "oracleWorker": assets.outputs[ORACLE_WORKER],
        "wasm": download(f"{runtime.pyodide}pyodide.asm.wasm"),
        "stdlib": download(runtime.stdlib),
        "app": download(runtime.apps.get(page, runtime.apps["bytefall"])),
        "packs": {pack: runtime.apps[name] for pack, name in packs.items() if name in runtime.apps},
        "modules": runtime.modules if page in PAGES else [],
        "playback": playback,
        "look": first_paint_plan(),
        "switches": _SWITCHES if page == _PREFETCHING_PAGE else [],
        "wantsRuntime": page in PAGES or page == _PREFETCHING_PAGE,
    }
    return json.dumps(plan | ({"sandbox": runtime.sandbox} if page == _SANDBOX_PAGE else {}))


def _body(page: str, assets: Bundle, edition: str) -> str:
    plugins = [f"!{plugin}" for plugin in _PYSCRIPT_PLUGINS.split()]
    # PyScript reads this address from the page's own, whatever its <base>.
    interpreter = f"./{way_up(page)}{assets.outputs[INTERPRETER]}"
    config = json.dumps({"interpreter": interpreter, "plugins": plugins})
    start = f'from bytefall.web.main import run; run("{page}")'
    python = (
        f'<script type="py" config="{escape(config)}">{start}</script>'
        # Unless its MicroPython half is told too, PyScript fetches every plugin for that.
        f"<mpy-config hidden>{json.dumps({'plugins': plugins})}</mpy-config>"
    )
    screen = to_html(make_page(page, Browser(Surroundings(edition=edition))).view())
    slots = {"screen": screen, "primers": to_html(primers_of(page)), "python": python}
    return _partial("body", slots) + _partial("glass", {})


def _hash(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
