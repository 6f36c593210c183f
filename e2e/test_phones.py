"""What thumbs, and the browsers of phones, do to a page."""

from playwright.sync_api import expect

LINK = "bytefall.html#play/classic/normal/abc"

# As an installed app may at launch: the height is wrong, and no event puts it right.
MISLEAD = """
Object.defineProperty(window, "innerHeight", { get: () => 300 });
addEventListener("resize", (event) => event.stopImmediatePropagation(), true);
"""
LONG_PRESS_OPENS_A_MENU = """([x, y]) => document.elementFromPoint(x, y)
  .dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }))"""
TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_clumsy_thumb_on_a_phone_that_misreports_its_height_and_loses_its_network(player):
    page = player.page
    page.add_init_script(MISLEAD)
    player.open(LINK)
    page.route("**/*", lambda route: route.abort())
    board, last_button = page.locator(".well"), player.button("Drop in column G")

    x, y = middle(last_button)
    player.drag((x, y), (x, y + 16))
    page.wait_for_function("() => gameState().moves > 0")
    player.drag((x, y), (x, y - 90))
    assert not page.evaluate(LONG_PRESS_OPENS_A_MENU, middle(board))
    assert player.state["moves"] == 1

    def settled_board():
        page.evaluate(TWO_FRAMES)
        return board.bounding_box()

    upright, first = page.viewport_size, settled_board()
    assert first["y"] + first["height"] > 300
    page.set_viewport_size({"width": 915, "height": 412})
    assert settled_board() != first
    expect(last_button).to_be_in_viewport(ratio=1)
    page.set_viewport_size(upright)
    for link in ("play/classic/hard/abc", "play/blitz/abc", LINK.partition("#")[2]) * 2:
        page.evaluate("link => { location.hash = link; }", link)
        page.evaluate(TWO_FRAMES)
    page.wait_for_function("() => gameState().moves === 1")
    assert settled_board() == first

    page.goto("about:blank")
    player.errors[:] = [error for error in player.errors if "ERR_FAILED" not in error]
