"""Starts the guest inside the Workshop's sandbox. `js-glue/workshop/worker.js` calls `start`."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from bytefall.bots.guest import Guest


async def _install(wheel: Path) -> None:
    # With no network to find them on, a wheel's dependencies are picked by the player too.
    await import_module("micropip").install(f"emfs:{wheel}", deps=False, reinstall=True)


def start(show: Callable[[str], object]) -> Guest:
    return Guest(show, _install)
