import pytest
from playwright.sync_api import BrowserContext, expect

from bytefall.cli.site.build import build
from bytefall.cli.site.serve import current_build
from e2e.browsers import PHONE, launch_options
from e2e.circumstances import circumstances
from e2e.hosting import hosted
from e2e.later_visit import LATER_VISIT, SnapshotKeeper
from e2e.player import Player

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # A test's page is gone before optimising its WebAssembly would pay. Benchmarks do optimise it.
    return browser_type_launch_args | launch_options("--js-flags=--liftoff-only")


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    # Storing the site takes time, so only the tests about that allow it.
    return browser_context_args | PHONE | {"service_workers": "block", "timezone_id": "UTC"}


@pytest.fixture
def context(context: BrowserContext) -> BrowserContext:
    context.add_init_script(circumstances())
    return context


@pytest.fixture(scope="session")
def built_site():
    return current_build()


@pytest.fixture(scope="session")
def editions(tmp_path_factory):
    """A folder with the app's two builds, `test` and `release`."""
    folder = tmp_path_factory.mktemp("editions")
    for edition in ("test", "release"):
        build(folder / edition, edition)
    return folder


@pytest.fixture(scope="session")
def site(built_site):
    with hosted(built_site, SnapshotKeeper) as server:
        yield server.url


@pytest.fixture
def from_snapshot() -> bool:
    """Whether Python starts as on a later visit. Tests of how it first starts override this."""
    return True


@pytest.fixture
def player(page, site, from_snapshot, request):
    """Fails the test if the page logs an error, or asks for anything outside the site."""
    # With a service worker, a page takes its own snapshot.
    marker = request.node.get_closest_marker("browser_context_args")
    if from_snapshot and not (marker and marker.kwargs.get("service_workers") == "allow"):
        page.context.add_init_script(path=LATER_VISIT)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_default_timeout(15_000)
    player = Player(page, site)
    yield player
    assert player.errors == []
    assert [url for url in requests if not url.startswith((site, "blob:"))] == []
