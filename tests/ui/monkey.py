"""Random use of a page: whatever is on screen is pressed, with refreshes and waits between."""

import random

from tests.ui.tab import text_of, walk

LISTENERS = ("on_click", "on_press", "on_outside", "on_focus", "on_pointer", "on_swipe", "on_input")


def _use(tab, node, listener, chance):
    handler = node[listener]
    if listener == "on_pointer":
        columns, rows = node["grid"]
        cell = [chance.randrange(columns), chance.randrange(rows)]
        for phase in ("down", *chance.choices(["move", "hold"], k=chance.randrange(3)), "up"):
            if phase == "move":
                cell = [at + chance.randint(-1, 1) for at in cell]
            if not any(listener in each for each in walk(tab.tree)):
                break
            tab.send(listener, [phase, *cell, False])
    elif listener == "on_swipe":
        tab.signal("view", [handler, chance.choice("UDLR")])
    elif listener == "on_input" and node.get("type") == "range":
        tab.signal("view", [handler, str(chance.randint(int(node["min"]), int(node["max"])))])
    elif listener == "on_input":
        tab.signal("view", [handler, chance.choice(["", "1", "123456", "<b>", "\N{SNOWMAN}" * 99])])
    else:
        tab.signal("view", [handler])


def _press_something(tab, chance, trail):
    controls = [
        (node, listener)
        for node in walk(tab.tree)
        for listener in LISTENERS
        if node.get(listener) is not None and not node.get("disabled")
    ]
    if not controls:
        return
    # Most of a game happens on its board, which is one control among many.
    weights = [20 if name in ("on_pointer", "on_swipe") else 1 for _, name in controls]
    [(node, listener)] = chance.choices(controls, weights)
    trail.append(node.get("aria_label") or text_of(node)[:30] or listener)
    _use(tab, node, listener, chance)


def play_at_random(tab, seed, steps):
    """Fails on an error, or if a refresh finds the save damaged. Returns the last tab."""
    chance, trail = random.Random(seed), []
    try:
        for _ in range(steps):
            roll = chance.random()
            if roll < 0.75:
                _press_something(tab, chance, trail)
            elif roll < 0.87:
                tab.finish_animation()
            elif roll < 0.97:
                tab.wait(chance.choice([0, 100, 700, 4000]))
            elif roll < 0.98:
                trail.append("(back)")
                tab.signal("back")
            elif roll < 0.99:
                tab.signal("visible", False)
                tab.now += chance.choice([1000, 86_400_000, -86_400_000])
                tab.signal("visible", True)
            else:
                trail.append("(refresh)")
                tab = tab.reload()
                assert not [key for key in tab.local.items if ".unreadable." in key]
    except Exception as error:
        error.add_note(f"seed {seed}, after {trail[-12:]}")
        raise
    return tab
