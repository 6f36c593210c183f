"""Keys and a gamepad's buttons, pressed on a `Tab` as the glue would press them."""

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
    for node in reversed(nodes):
        if name := next((name for name in names if name in keys_of(node)), None):
            if "data_signal" in node:
                tab.signal(node["data_signal"], name)
            else:
                tab.signal("view", [node.get("on_click", node.get("on_press"))])
            return True
    return False
