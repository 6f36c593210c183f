"""The files that a style sheet may import from `generated/`."""

from collections.abc import Iterator, Mapping
from typing import Final

from bytefall.cli.site.look import edges
from bytefall.cli.site.look.colours import is_light
from bytefall.cli.site.look.roles import main_roles, number_roles, side_roles
from bytefall.kit.seasons import STARTS
from bytefall.ui.look.appearance import DEFAULTS, NAMES, SEASON_BY_SLUG, slug
from bytefall.ui.look.fonts import FONTS, Font
from bytefall.ui.look.numbers import NUMBERS, ink_of
from bytefall.ui.look.palette import Palette
from bytefall.ui.look.seasonal import SEASONAL
from bytefall.ui.look.themes import CONTRASTS, THEMES

# Cousine's line in em, as `theme.css` sets it.
_ASCENT: Final = 0.896
_DESCENT: Final = 0.237


def palettes() -> dict[str, Palette]:
    """By the selector of what wears it: the page, or a swatch. The default comes first."""
    themed = {slug(name): theme.palette for name, theme in THEMES.items() if theme.palette}
    return {f'[data-theme="{name}"]': row for name, row in (themed | CONTRASTS).items()} | {
        _in_season(season): row for season, row in SEASONAL.items()
    }


def generated_files() -> dict[str, str]:
    default = next(iter(palettes().values()))
    files = {
        "palette.css": _rule(":root", _variables(default) | _named(side_roles(default))),
        "themes.css": "".join(_themes(default)),
        "fonts.css": "".join(_fonts()),
        "forced-inks.css": "".join(_forced_inks()),
        # A system's forced colours leave no room for them.
        "numbers.css": f"@media not (forced-colors: active) {{{''.join(_numbers(default))}}}\n",
        "edges.css": "",
    }
    for season, *layers in edges.pictures():
        files["edges.css"] += _rule(_in_season(season), {"--edge-room": f"{edges.REACH}px"})
        for part, picture in zip(("before", "after"), layers, strict=True):
            name = f"{slug(season)}-{part}.svg"
            files[name] = picture
            image = {"content": '""', "background-image": f'url("./{name}")'}
            files["edges.css"] += _rule(f"{_in_season(season)} .edge::{part}", image)
    for season, lights in edges.STRINGS.items():
        bands = [f"{light.colour} 0 {20 * at}%" for at, light in enumerate(lights[:5], start=1)]
        meter = {"--meter": f"linear-gradient(to top, {', '.join(bands)})"}
        files["edges.css"] += _rule(_in_season(season), meter)
    return files


def first_paint_plan() -> dict[str, object]:
    """What `js-glue/look/first-paint.js` needs to know of the tables."""
    return {
        "names": {kind: list(names) for kind, names in NAMES.items()},
        "contrasts": list(CONTRASTS),
        "seasons": {asked: slug(season) for asked, season in SEASON_BY_SLUG.items()},
        "calendar": [(100 * month + day, slug(season)) for (month, day), season in STARTS.items()],
    }


def _in_season(season: str) -> str:
    return f'[data-theme="seasonal"][data-season="{slug(season)}"]'


def _themes(default: Palette) -> Iterator[str]:
    usual = side_roles(default).items()
    for selector, palette in palettes().items():
        own = {name: ink for name, ink in side_roles(palette).items() if (name, ink) not in usual}
        yield _rule(selector, _variables(palette) | _named(own))
    # Only a property that is known to be a colour can fade.
    fading = _named(main_roles(default))
    for name, colour in fading.items():
        kind = {"syntax": '"<color>"', "inherits": "true", "initial-value": colour}
        yield _rule(f"@property {name}", kind)
    yield _rule(":root[data-fading]", {"transition-property": ", ".join(fading)})


def _numbers(default: Palette) -> Iterator[str]:
    wanted, usual = ':root[data-numbers="coloured"]', number_roles(default)
    yield _rule(wanted, _named(usual | {"numbers": "coloured"}))
    for selector, palette in palettes().items():
        own = {name: ink for name, ink in number_roles(palette).items() if ink != usual[name]}
        yield _rule(wanted + selector, _named(own))
    for number in NUMBERS:
        yield _rule(f'[data-number="{number}"]', {"--number": f"var(--{ink_of(number)})"})


def _forced_inks() -> Iterator[str]:
    """The system has no colours for these, so they come from the contrast that suits its scheme."""
    for scheme, palette in (("dark", CONTRASTS["high"]), ("light", CONTRASTS["light"])):
        inks = side_roles(palette) | {"danger": palette.inks.danger}
        rule = _rule(":root", _named({name: f"{ink} !important" for name, ink in inks.items()}))
        yield f"@media (forced-colors: active) and (prefers-color-scheme: {scheme}) {{{rule}}}\n"


def _variables(palette: Palette) -> dict[str, str]:
    manner = {
        "bits": "" if palette.bits == "plain" else palette.bits,
        "sheen": " ".join(palette.sheen),
        "blocks": " ".join(palette.blocks),
        "glow": "" if palette.glows else "0",
        "scheme": "light" if is_light(palette.grounds.page) else "",
    }
    return _named(main_roles(palette) | {name: value for name, value in manner.items() if value})


def _fonts() -> Iterator[str]:
    courier = FONTS[NAMES["font"][DEFAULTS["font"]]]
    for name, font in FONTS.items():
        if font is not courier:
            # A lone file serves as bold too, since a faked bold smears pixels.
            serves = ("400", "700") if len(font.weights) > 1 else ("400 700",)
            yield from (
                _face(font, courier, *pair) for pair in zip(font.weights, serves, strict=True)
            )
            small = FONTS.get(font.small_text, font)
            families = {"--font": _family(small), "--large-font": _family(font)}
            yield _rule(f':root[data-font="{slug(name)}"]', families)


def _family(font: Font) -> str:
    return f'"{font.package}", Cousine, monospace'


def _face(font: Font, courier: Font, weight: int, serves: str) -> str:
    """As wide as Courier, in a line as tall, with its capitals centred where Courier's are."""
    scale = courier.advance / font.advance
    lift = (sum(courier.capitals) - sum(font.capitals) * scale) / 2
    file = f"@fontsource/{font.package}/files/{font.package}-latin-{weight}-normal.woff2"
    face = {
        "font-family": f'"{font.package}"',
        "font-weight": serves,
        "font-display": "block",
        "src": f'url("{file}") format("woff2")',
        "size-adjust": f"{scale:.3%}",
        "ascent-override": f"{(_ASCENT - lift) / scale:.1%}",
        "descent-override": f"{(_DESCENT + lift) / scale:.1%}",
    }
    return _rule("@font-face", face)


def _named(roles: Mapping[str, str]) -> dict[str, str]:
    return {f"--{name}": value for name, value in roles.items()}


def _rule(selector: str, properties: Mapping[str, str]) -> str:
    return f"{selector} {{{''.join(f'{name}: {value};' for name, value in properties.items())}}}\n"
