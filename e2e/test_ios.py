"""Safari 18 crashes on a WebAssembly GC module, so there no page or worker may make one."""

import re

import pytest

SAFARI_18 = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/18.3 Mobile/15E148 Safari/604.1"
)

# It runs first in each page and worker. It reports a GC module, and Python's own.
POSE = """(() => {
  delete globalThis.URLPattern;
  const note = ({ exports }) => {
    const made = ["trampoline_call", "JsvError_Check"].filter((name) => name in exports);
    if (made.length) console.error(`A GC module was instantiated: ${made}`);
    if ("PyErr_Occurred" in exports) console.info(`python in ${globalThis.constructor.name}`);
  };
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, values) {
      const instance = new Instance(...values);
      note(instance);
      return instance;
    },
  });
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const real = WebAssembly[name];
    WebAssembly[name] = async (...values) => {
      const result = await real(...values);
      note(result.instance ?? result);
      return result;
    };
  }
})();
"""
ANSWER_OF = """(name) => new Promise((resolve) => {
  const { plan, site } = window.boot;
  const worker = new Worker(new URL(plan[name], site), { type: "module" });
  worker.onmessage = ({ data }) => resolve(data instanceof ArrayBuffer ? "ready" : data);
  worker.onerror = (error) => resolve(error.message);
  worker.postMessage({ plan, site });
})"""


@pytest.fixture
def browser_context_args(browser_context_args):
    return browser_context_args | {"user_agent": SAFARI_18}


@pytest.fixture
def from_snapshot() -> bool:
    return False


@pytest.fixture
def pythons(player):
    """Where each Python has been started. A GC module fails the test, as an error in the log."""
    page, started = player.page, []

    def pose_in_worker(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=POSE + answer.text())

    page.add_init_script(POSE)
    page.context.route(re.compile(r"(worker|sandbox)[^/]*\.js$"), pose_in_worker)
    page.on("console", lambda line: line.text.startswith("python in") and started.append(line.text))
    return started


@pytest.mark.sweep
def test_every_game_plays(player, pythons):
    games = {
        "bytefall.html#play/classic/normal/a": "4",
        "arcade.html#play/merge/easy/a": "ArrowDown",
        "bloxorz.html#stage-1": "ArrowRight",
        "tron.html#play/a": "ArrowRight",
    }
    for link, key in games.items():
        player.open(link).keys(key)
        player.page.wait_for_function("() => window.gameState().moves > 0")

    assert pythons == ["python in Window"] * len(games)


def test_the_workers_start(player, pythons):
    page = player.page
    player.open("workshop.html").press("WATCH")
    page.wait_for_function("() => window.gameState()?.moves > 0", timeout=60_000)

    # These two are started as the site starts them, each with its one message.
    player.open("bytefall.html")
    for worker in ("snapshotWorker", "oracleWorker"):
        assert page.evaluate(ANSWER_OF, worker) == "ready"

    assert pythons.count("python in DedicatedWorkerGlobalScope") == 3
