"""Somewhere to keep text: the browser's storage, or a dictionary in tests and at build time."""

from typing import Protocol


class Storage(Protocol):
    def get(self, key: str) -> str | None:
        """None if there is nothing under `key`, or if storage is blocked."""

    def put(self, key: str, text: str | None) -> bool:
        """Stores `text`, or removes the key for None. False if storage is full or blocked."""


class MemoryStorage:
    def __init__(self, capacity: int = 5 * 2**20) -> None:
        self.items: dict[str, str] = {}
        self.capacity = capacity

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def put(self, key: str, text: str | None) -> bool:
        if text is None:
            self.items.pop(key, None)
            return True
        others = sum(len(item) for name, item in self.items.items() if name != key)
        if others + len(text) > self.capacity:
            return False
        self.items[key] = text
        return True
