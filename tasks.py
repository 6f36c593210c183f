"""Runs the site or its tests from a fresh checkout, first installing what is needed.

python3 tasks.py serve [--port N] [--no-open]
python3 tasks.py test [checks] [rules] [browser] [sweeps]
"""

import os
import platform
import shutil
import subprocess
import sys
import time
import venv
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from e2e.browsers import system_chromium, system_firefox

if sys.version_info < (3, 11):  # noqa: UP036 - this is the first thing that a newcomer runs
    sys.exit("ByteFall needs Python 3.11 or newer.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
SEARCH_PATH = os.pathsep.join([str(PROGRAMS), os.environ.get("PATH", "")])

Command = tuple[str, ...]

SUITES: dict[str, list[Command]] = {
    "checks": [
        ("ruff", "check"),
        ("ruff", "format", "--check"),
        ("lint-imports",),
        ("npx", "biome", "ci"),
        ("npx", "tsc"),
        ("actionlint",),
        ("mypy",),
    ],
    "rules": [("pytest", "tests", "docs", "-m", "not sweep", "--quiet", "--numprocesses=auto")],
    "browser": [("pytest", "e2e", "-m", "not sweep", "--quiet", "--durations=10")],
    "sweeps": [
        ("pytest", "tests", "-m", "sweep", "--quiet", "--numprocesses=auto"),
        ("pytest", "e2e", "-m", "sweep", "--quiet", "--durations=10"),
    ],
}
USUAL = ("checks", "rules", "browser")
IN_A_BROWSER = ("browser", "sweeps")


class Failed(Exception):
    """Ends the task, with this message."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def find(program: str) -> str | None:
    return shutil.which(program, path=SEARCH_PATH)


def succeeds(program: str, *arguments: str, aside: bool = False) -> bool:
    """What runs `aside` gives way to other work, and its output is shown whole as it ends."""
    heading = " ".join(["$", program, *arguments])
    command = [find(program) or program, *arguments]
    environment = os.environ | {"PATH": SEARCH_PATH}
    if not aside:
        say(heading)
        return subprocess.run(command, cwd=ROOT, env=environment).returncode == 0
    # The browser is in a session of its own, which `nice` does not yield to. Leave it a core.
    environment["PYTEST_XDIST_AUTO_NUM_WORKERS"] = str(max(1, (os.cpu_count() or 1) - 1))
    done = subprocess.run(
        ["nice", *command] if find("nice") else command,
        cwd=ROOT,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    say(f"\n{heading}\n{done.stdout}".rstrip())
    return done.returncode == 0


def run(program: str, *arguments: str) -> None:
    if not succeeds(program, *arguments):
        raise Failed(f"{program} failed")


# Set-up


class Tool(NamedTuple):
    """A program that neither pip nor npm has, and where to get it, in order of preference."""

    name: str
    locate: Callable[[], str | None]
    advice: str
    debian: tuple[str, ...] = ()
    conda: str = ""
    download: Command = ()  # from its makers; it succeeds at once if that has been done


FETCH_FIREFOX = ("python", "-c", "from e2e.webdriver import fetch_firefox; fetch_firefox()")
BROWSER_TOOLS = [
    Tool(
        "Chromium",
        system_chromium,
        "Install Chromium or Chrome, or name one in BYTEFALL_BROWSER.",
        debian=("chromium-headless-shell", "fonts-liberation"),
        download=("playwright", "install", "--only-shell", "chromium"),
    ),
    Tool(
        "Firefox",
        system_firefox,
        "Install Firefox (on Debian: apt-get install firefox-esr).",
        debian=("firefox-esr",),
        download=FETCH_FIREFOX,
    ),
    Tool(
        "geckodriver",
        lambda: find("geckodriver"),
        "Put geckodriver on PATH (cargo install geckodriver), or micromamba, to fetch it.",
        conda="geckodriver",
        download=FETCH_FIREFOX,
    ),
]
ACTIONLINT = Tool(
    "actionlint",
    lambda: find("actionlint"),
    "The workflows go unchecked: put actionlint on PATH, or micromamba, to fetch it.",
    conda="actionlint",
)


def may_use_apt() -> bool:
    """Only on Debian itself: Ubuntu's packages of these browsers are stubs for snaps."""
    try:
        return platform.freedesktop_os_release()["ID"] == "debian" and os.geteuid() == 0
    except OSError:
        return False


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


def install_python_packages() -> None:
    pip_install("requirements-dev.txt", "--no-compile", "--requirement", "requirements-dev.txt")
    pip_install("pyproject.toml", "--editable", ".")


def install_npm_packages() -> None:
    npm = ("npm", "ci", "--no-audit", "--no-fund")
    install_if_changed("package-lock.json", ROOT / "node_modules", *npm)


def install_from_debian(tools: Sequence[Tool]) -> None:
    if tools:
        apt = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o=Dpkg::Use-Pty=0")
        packages = [package for tool in tools for package in tool.debian]
        install = ("install", "--yes", "--no-install-recommends", *packages)
        if not (succeeds(*apt, "update") and succeeds(*apt, *install)):
            raise Failed("\n".join(tool.advice for tool in tools))


def install_from_conda(tools: Sequence[Tool]) -> None:
    """Each has a folder of its own, since its libraries must not get onto the search path."""
    for tool in tools:
        folder = VENV / "tools" / tool.conda
        create = ("create", "--quiet", "--yes", "--prefix", str(folder), "--channel=conda-forge")
        if not succeeds("micromamba", *create, tool.conda):
            raise Failed(tool.advice)
        PROGRAMS.mkdir(exist_ok=True)
        (PROGRAMS / tool.conda).unlink(missing_ok=True)
        (PROGRAMS / tool.conda).symlink_to(folder / "bin" / tool.conda)


def download(tools: Sequence[Tool]) -> None:
    for command in dict.fromkeys(tool.download for tool in tools):
        if not succeeds(*command):
            raise Failed("\n".join(tool.advice for tool in tools if tool.download == command))


def set_up(suites: Sequence[str]) -> None:
    wanted = [ACTIONLINT] if "checks" in suites else []
    wanted += BROWSER_TOOLS if set(suites) & set(IN_A_BROWSER) else []
    debian, conda, downloads = [], [], []
    for tool in wanted:
        if tool.locate():
            continue
        if tool.debian and may_use_apt():
            debian.append(tool)
        elif tool.conda and os.name == "posix" and find("micromamba"):
            conda.append(tool)
        elif tool.download:
            say(f"{tool.name} comes by download from its makers. Without that: {tool.advice}")
            downloads.append(tool)
        else:
            say(tool.advice)
    with ThreadPoolExecutor() as pool:
        jobs = [
            pool.submit(install_from_debian, debian),
            pool.submit(install_from_conda, conda),
            pool.submit(install_npm_packages),
            pool.submit(install_python_packages),
        ]
    for job in jobs:
        job.result()
    download(downloads)


# Testing


def failures_of(suites: Sequence[str], aside: bool) -> list[str]:
    commands = [command for suite in suites for command in SUITES[suite]]
    if not ACTIONLINT.locate():
        commands = [command for command in commands if command[0] != ACTIONLINT.name]
    return [" ".join(command) for command in commands if not succeeds(*command, aside=aside)]


def test(suites: Sequence[str]) -> None:
    """The browser tests spend much of their time waiting, so the others run beside them."""
    began = time.monotonic()
    set_up(suites)
    say(f"Set up in {time.monotonic() - began:.0f} s")
    in_a_browser = [suite for suite in suites if suite in IN_A_BROWSER]
    others = [suite for suite in suites if suite not in IN_A_BROWSER]
    with ThreadPoolExecutor() as pool:
        beside = pool.submit(failures_of, others, aside=bool(in_a_browser))
        failures = failures_of(in_a_browser, aside=False) + beside.result()
    if "checks" in suites and not ACTIONLINT.locate():
        say(ACTIONLINT.advice)
    if failures:
        raise Failed("\n".join(f"FAILED: {command}" for command in failures))
    say(f"Passed in {time.monotonic() - began:.0f} s: {', '.join(suites)}")


def main(arguments: list[str]) -> None:
    task, *options = arguments or [""]
    if not (task == "serve" or (task == "test" and set(options) <= SUITES.keys())):
        raise Failed(__doc__)
    if not (find("node") and find("npm")):
        raise Failed("Install Node 20 or newer, with npm.")
    if task == "serve":
        pip_install("pyproject.toml", "--editable", ".")
        run("bytefall", "serve", *options)
    else:
        test(options or USUAL)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except Failed as failure:
        sys.exit(str(failure))
    except KeyboardInterrupt:
        sys.exit(130)
