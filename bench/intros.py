"""Time until ByteFall is ready while each intro plays, as a ratio to a start without one.

python -m bench.intros
"""

import statistics

from bench.harness import NOTE_READY, chromium
from bench.startup import time_to_ready
from bytefall.cli.site.serve import current_build
from bytefall.ui.look.appearance import NAMES
from e2e.browsers import PHONE
from e2e.hosting import hosted

ROUNDS = 5
NONE = "none"
# The intro is ended as a tap would end it, before there is anything to paint.
SKIP = """if (location.search.endsWith("skip")) {
  new MutationObserver(() => document.documentElement?.removeAttribute("data-intro"))
    .observe(document, { subtree: true, attributeFilter: ["data-intro"] });
}"""


def main():
    queries = {NONE: "intro=drop&skip"} | {intro: f"intro={intro}" for intro in NAMES["intro"]}
    times = {name: [] for name in queries}
    with hosted(current_build()) as server, chromium() as browser:
        context = browser.new_context(**PHONE, service_workers="block")
        context.add_init_script(NOTE_READY)
        context.add_init_script(SKIP)
        for _ in range(ROUNDS):
            for name, query in queries.items():
                page = context.new_page()
                times[name].append(time_to_ready(page, f"{server.url}bytefall.html?{query}"))
                page.close()
    for name, taken in times.items():
        median, best = (pick(taken) / pick(times[NONE]) for pick in (statistics.median, min))
        print(f"{name}: {min(taken):.0f} ms at best; ratio {best:.2f}, of medians {median:.2f}")


if __name__ == "__main__":
    main()
