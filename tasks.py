"""Runs the site or its tests from a fresh checkout, installing what is needed into .venv.

python3 tasks.py serve [--port N] [--no-open]
python3 tasks.py test [checks] [rules] [browser] [sweeps]
"""

import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
SEARCH_PATH = os.pathsep.join([str(PROGRAMS), os.environ.get("PATH", "")])


def succeeds(program: str, *arguments: str) -> bool:
    found = shutil.which(program, path=SEARCH_PATH)
    if not found:
        sys.exit(f"{program} is missing. ByteFall needs Python 3.11+ and Node 20+.")
    print("$", program, *arguments, file=sys.stderr, flush=True)
    environment = os.environ | {"PATH": SEARCH_PATH}
    return subprocess.run([found, *arguments], cwd=ROOT, env=environment).returncode == 0


def run(program: str, *arguments: str) -> None:
    if not succeeds(program, *arguments):
        sys.exit(f"{program} failed")


def install_if_changed(manifest: str, stamp_folder: Path, *command: str) -> None:
    wanted = (ROOT / manifest).read_bytes()
    stamp = stamp_folder / f".installed-{manifest}"
    if not stamp.exists() or stamp.read_bytes() != wanted:
        run(*command)
        stamp.write_bytes(wanted)


def pip_install(manifest: str, *arguments: str) -> None:
    if not shutil.which("pip", path=PROGRAMS):
        venv.create(VENV, with_pip=True)
    pip = ("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    install_if_changed(manifest, VENV, *pip, *arguments)


def install_browser() -> None:
    """A Chromium already on the machine, else Playwright's, else Debian's."""
    from e2e.browsers import system_chromium

    if system_chromium() or succeeds("playwright", "install", "chromium"):
        return
    if not shutil.which("apt-get"):
        sys.exit("Install Chromium or Chrome, or name one in BYTEFALL_BROWSER.")
    as_root = () if os.geteuid() == 0 else ("sudo",)
    run(*as_root, "apt-get", "update", "-qq")
    run(*as_root, "apt-get", "install", "-qq", "--yes", "chromium")


def checks() -> None:
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports")
    run("npx", "biome", "ci")
    run("npx", "tsc")
    if shutil.which("actionlint"):
        run("actionlint")
    else:
        print("actionlint is not installed, so the workflows were not checked", file=sys.stderr)


def rules() -> None:
    run("pytest", "tests", "docs", "--quiet", "--numprocesses=auto")


def browser(marked: str = "not sweep") -> None:
    install_browser()
    # A busy machine can upset a test that runs in real time. One that needs a second try is named.
    second_try = ("--reruns=1", "-rfER")
    run("pytest", "e2e", "-m", marked, "--quiet", "--durations=10", *second_try)


def sweeps() -> None:
    browser("sweep")


USUAL: list[Callable[[], None]] = [checks, rules, browser]
SUITES = {suite.__name__: suite for suite in [*USUAL, sweeps]}


def main(arguments: list[str]) -> None:
    task, *options = arguments or [""]
    if not (task == "serve" or (task == "test" and set(options) <= SUITES.keys())):
        sys.exit(__doc__)
    pip_install("pyproject.toml", "--editable", ".")
    if task == "serve":
        run("bytefall", "serve", *options)
        return
    pip_install("requirements-dev.txt", "--requirement", "requirements-dev.txt")
    install_if_changed("package-lock.json", ROOT / "node_modules", "npm", "ci", "--no-audit")
    for suite in [SUITES[name] for name in options] or USUAL:
        suite()


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this is the first thing that a newcomer runs
        sys.exit("ByteFall needs Python 3.11 or newer.")
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
