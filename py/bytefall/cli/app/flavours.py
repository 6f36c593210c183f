"""The apps that can be made from the site, and Capacitor's configuration for each."""

from typing import Final, NamedTuple

DEFAULT_ID: Final = "games.bytefall.remake"
ERROR_PAGE: Final = "unsupported.html"

_BASICS: Final = ("@capacitor/app", "@capacitor/haptics", "@capacitor/preferences")
_ADS: Final = "@capacitor-community/admob"
_GOOGLE_PLAY: Final = ("@capgo/native-purchases", "@capawesome/capacitor-app-update")
_OLDEST_WEBVIEW: Final = 112  # as for the site


class Flavour(NamedTuple):
    name: str  # as the page is told it
    title: str
    id_suffix: str  # its own id installs it beside the others, with its own saves
    edition: str
    page: str
    art: str  # from the root
    layers: tuple[str, ...]  # folders of app/native, laid one over another
    plugins: tuple[str, ...]


_TEST: Final = Flavour(
    "test",
    "ByteFall Test",
    ".test",
    "test",
    "bytefall.html",
    "static/public/icons/icon.svg",
    ("base", "ads", "listening"),
    (*_BASICS, _ADS),
)
# It has TEST's id, so that either installs over the other.
LIVE: Final = _TEST._replace(name="live", layers=(*_TEST.layers, "live"))

FLAVOURS: Final = {
    "test": _TEST,
    "release": _TEST._replace(
        name="release",
        title="ByteFall",
        id_suffix="",
        edition="release",
        layers=("base", "ads"),
        plugins=(*_BASICS, _ADS, *_GOOGLE_PLAY),
    ),
    "viz": Flavour(
        "viz",
        "ByteFall Viz",
        ".viz",
        "test",
        "viz.html",
        "app/art/viz.svg",
        ("base", "listening", "songs"),
        _BASICS,
    ),
}


class Order(NamedTuple):
    """One app, as it was asked for."""

    flavour: Flavour
    base_id: str = DEFAULT_ID
    version_code: int = 1
    address: str = ""  # of the public site
    live: str = ""  # the address of a published TEST edition

    @property
    def app_id(self) -> str:
        return self.base_id + self.flavour.id_suffix


def capacitor_config(order: Order) -> dict[str, object]:
    flavour = order.flavour
    address = order.address and order.address.rstrip("/") + "/"
    plugins = {
        "Shell": {"flavour": flavour.name, "address": address},
        "SystemBars": {"hidden": True, "insetsHandling": "disable"},  # see MainActivity
    }
    return {
        "appId": order.app_id,
        "appName": flavour.title,
        "webDir": "www",
        "backgroundColor": "#020403",
        "includePlugins": flavour.plugins,
        # Saves belong to the origin, so it must stay Capacitor's default for good.
        "server": {"appStartPath": f"/{flavour.page}", "errorPath": ERROR_PAGE},
        "android": {"minWebViewVersion": _OLDEST_WEBVIEW},
        "plugins": plugins | ({"Live": {"site": order.live.rstrip("/")}} if order.live else {}),
    }
