from tests.ui.tab import Tab

# As the glue measures: the screen's width, height and inset, then the content's box.
TALL = [412, 915, 0, 8, 70, 404, 760]
FULL = [360, 640, 0, 8, 60, 352, 632]
SMALL = [360, 640, 0, 19, 66, 341, 632, 3, 17]  # with a message of 17 pixels at its foot
WIDE = [1280, 800, 0, 430, 60, 850, 792]


def with_world(tab, room=TALL):
    tab.signal("world-room", room)
    tab.wait(1500)
    if any(call[:2] == ("lane", "open") for call in tab.calls):
        tab.signal("world-open")
    return tab


def at_the_menu(room=TALL, **options):
    tab = Tab("bytefall", **options)
    tab.page.career.replace(tab.page.career.now._replace(welcomed=True))
    tab.press("START")
    return with_world(tab, room)


def window(tab):
    """The glue's window on the world, or None while it is not asking for ticks."""
    orders = [call for call in tab.calls if call[:2] in (("lane", "run"), ("lane", "rest"))]
    return orders[-1][2] if orders and orders[-1][1] == "run" else None


def tick(tab, seconds, until=None):
    for _ in range(round(seconds * 10)):
        tab.wait(100)
        tab.signal("world-tick")
        if until and (found := until()):
            return found
    return None


def world_of(tab):
    page = tab.page
    return (page.world.pack.value if tab.name == "bytefall" else page.terrarium).showing.world


def bot_in_view(tab):
    world = world_of(tab)
    return tick(tab, 20, lambda: next((bot for bot in world.bots if bot.free), None))
