"""Keys and a gamepad's buttons, pressed on a `Tab` as the glue would press them."""

import re

from tests.ui.tab import walk


def _names(keys):
    if isinstance(keys, list):
        return [name for part in keys for name in _names(part)]
    return (keys or "").split()


def keys_of(node):
    return [] if node.get("disabled") else _names(node.get("data_keys"))


def press_key(tab, *names):
    """`names` are one key's: its character, and perhaps its position. False if nothing takes it."""
    nodes = list(walk(tab.tree))
    for node in nodes:
        if "data_any_key" in node:
            tab.signal(node["data_any_key"], names)
            return True
    positions = [name for name in names if re.fullmatch("Key[A-Z]", name)]
    steers = any(name in _names(node.get("data_keys")) for name in positions for node in nodes)
    for name in positions if steers else names:
        if node := next((node for node in reversed(nodes) if name in keys_of(node)), None):
            if "data_signal" in node:
                tab.signal(node["data_signal"], name)
            else:
                tab.signal("view", [node.get("on_click", node.get("on_press"))])
            return True
    return False
