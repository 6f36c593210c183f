import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from bytefall.career.shared.backup import MAX_BACKUP_BYTES
from e2e.player import Player

LINK = "bytefall.html#play/classic/normal/abc"
OLD_TRON = '{"format": 1, "progress": {"standard": {"played": 7}}, "games": {}}'

BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, {
    configurable: true,
    get() { throw new DOMException("blocked", "SecurityError"); },
  });
}"""

FILL_STORAGE = """() => {
  for (let size = 2 ** 22, key = 0; size >= 1; key++) {
    try { localStorage.setItem(key, "x".repeat(size)); } catch { size /= 2; }
  }
}"""

STORED_POINTS = """async () => {
  const frame = document.body.appendChild(document.createElement("iframe"));
  const done = (asked) => new Promise((resolve) => (asked.onsuccess = () => resolve(asked.result)));
  const name = `${window.boot.prefix}restore-points`;
  const database = await done(frame.contentWindow.indexedDB.open(name));
  const rows = await done(database.transaction("rows").objectStore("rows").getAll());
  return rows.map((row) => [...new Uint8Array(row.packed, 0, 2)]);
}"""


def test_the_newest_tab_takes_over_and_the_other_can_take_it_back(player, context):
    player.open(LINK).keys("1")
    second = Player(context.new_page(), player.site).open(LINK)
    player.sees("open in another tab")
    player.keys("2")
    second.keys("3", "4")
    assert second.state["moves"] == 3
    with player.page.expect_event("domcontentloaded"):
        player.press("PLAY HERE")
    assert player.wait_until_ready().state == second.state
    second.sees("open in another tab")
    player.page.goto(f"{player.site}credits.html")
    second.sees("Another tab took over")


def test_a_path_with_a_doubled_slash_has_the_same_saves_and_brings_its_old_ones(player):
    player.open("bloxorz.html#stage-1").keys("ArrowRight")
    played = player.stored("bloxorz")
    strays = {"bloxorz": played.replace('"played_ms":', '"played_ms":1'), "tron": OLD_TRON}
    for name, text in strays.items():
        key = f"{urlsplit(player.site).path}/:{name}"
        player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])

    player.page.goto(f"{player.site}/bloxorz.html#stage-1", wait_until="commit")
    player.page.wait_for_url(f"{player.site}bloxorz.html#stage-1")

    assert player.wait_until_ready().state["moves"] == 1
    assert player.stored("tron") == OLD_TRON
    player.sees("Other progress was found")
    player.press("Dismiss", "Menu", "SETTINGS", "BACKUP")
    player.sees("Found under a mistyped address")


def test_with_storage_blocked_the_game_plays_and_a_reset_waits_for_a_file(player):
    player.page.add_init_script(BLOCK_STORAGE)
    player.open(LINK).keys("1", "2")
    player.sees("cannot be saved")
    assert player.state["moves"] == 2

    player.press("Dismiss", "Pause", "RULES & RECORDS", "RECORDS", "STATS")
    player.press("RESET PROGRESS", "CONFIRM?")
    expect(player.button("RESET NOW")).to_be_disabled()
    player.check_screen()
    with player.page.expect_download() as download:
        player.press("SAVE THE COPY")
    assert '"moves":"A B"' in download.value.path().read_text()
    player.press("RESET NOW")
    player.sees("MAIN MENU")


def test_a_damaged_save_is_restored_and_full_storage_is_reported(player):
    player.open(LINK).keys("1", "2")
    player.store("bytefall", player.stored("bytefall")[:50])
    player.reload().sees("spare copy was loaded")
    assert player.state["moves"] == 2
    assert len(player.stored("bytefall.unreadable.1")) == 50

    player.page.evaluate("() => localStorage.removeItem(window.boot.prefix + 'bytefall.copy')")
    player.page.evaluate(FILL_STORAGE)
    player.keys("3", "4")
    player.sees("cannot be saved")
    assert player.state["moves"] == 4


def test_a_backup_file_is_compared_imported_and_undone_and_no_play_is_lost(player, tmp_path):
    page = player.page

    def choose(file):
        with page.expect_file_chooser() as chooser:
            player.press("OPEN FILE")
        chooser.value.set_files(file)

    player.open(LINK).keys("1")
    player.press("Pause", "SETTINGS", "BACKUP")
    with page.expect_download() as download:
        player.press("SAVE FILE")
    backup = tmp_path / "backup.json"
    backup.write_text(download.value.path().read_text(), encoding="utf-16")
    player.press("Back", "Back", "RESUME")
    player.keys("2", "3")
    player.press("Pause", "SETTINGS", "BACKUP")

    (tmp_path / "large.json").write_bytes(b" " * (MAX_BACKUP_BYTES + 1))
    choose(tmp_path / "large.json")
    player.sees("larger than the limit of 16 MB")
    page.get_by_label("Backup code").fill("<img src=x>")
    player.press("READ CODE")
    player.sees("not a ByteFall backup")

    choose(backup)
    expect(page.get_by_role("columnheader", name="THIS DEVICE")).to_be_visible()
    player.check_screen()
    with page.expect_event("domcontentloaded"):
        player.press("IMPORT")
    assert player.wait_until_ready().state["moves"] == 1
    player.sees("The backup was imported")
    with page.expect_event("domcontentloaded"):
        player.press("UNDO IMPORT", "CONFIRM?")
    assert player.wait_until_ready().state["moves"] == 3

    expect(player.button("RESTORE")).to_have_count(2)
    player.check_screen()
    with page.expect_download() as download:
        player.button("DOWNLOAD").first.click()
    [game] = json.loads(download.value.path().read_text())["saves"]["bytefall"]["games"].values()
    assert game["record"]["moves"] == "A"
    assert page.evaluate(STORED_POINTS) == [[0x1F, 0x8B]] * 2  # how gzip begins
