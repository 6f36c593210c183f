import pytest

from bytefall.career.drop.prices import MARKET_PRICES
from bytefall.career.drop.purse import Purse
from bytefall.games.drop.board import blocks
from bytefall.games.drop.engine import step
from bytefall.games.drop.exploits import EXPLOITS, PLAYABLE
from bytefall.games.drop.infections import INFECTIONS
from bytefall.games.drop.market import BOXES
from bytefall.games.drop.patches import PATCHES
from bytefall.games.drop.state import Infection
from bytefall.games.rules import Refused
from bytefall.kit.rng import Rng
from bytefall.ui.drop.board.animation.animator import Animator
from bytefall.ui.drop.board.animation.exploit_effects import FLOURISHES
from bytefall.ui.drop.board.canvas import ALL_ANIMATIONS
from bytefall.ui.drop.widgets.emblems import ART
from tests.career.drop.player import any_move
from tests.ui.drop.careers import (
    PLAIN_DAY,
    at_the_menu,
    heard,
    in_the_game,
    names_starting,
    play,
    saved_profile,
    staged,
    veteran,
)
from tests.ui.tab import Tab

SEED = "ransom10"  # its game meets RANSOMWARE
QUIET_BOARD = "..6.... 5.5=.6. 6=-==-."


def board_of(tab):
    return {
        cell: block.number for cell, block in blocks(tab.page.launcher.game.state.board).items()
    }


def test_every_item_has_its_own_icon_and_every_exploit_its_own_animation():
    items = [*EXPLOITS, *PATCHES, *BOXES]

    assert len({ART[item] for item in items}) == len(items)
    assert len({FLOURISHES[name] for name in EXPLOITS}) == len(EXPLOITS)


def test_a_full_meter_earns_an_exploit_whose_notice_outlasts_the_next_drop():
    tab = in_the_game(staged(veteran(loadout=("RNG",))).set("", 1, meter=4))
    play(tab, "A", "D")
    assert "EXPLOIT READY // RNG" in tab.text

    tab.wait(3500)
    play(tab, "Arm RNG", "A", "No exploit")

    assert "EXPLOIT READY" not in tab.text
    assert "NO EXPLOIT IS WAITING" in tab.text


@pytest.mark.parametrize("name", [name for name in PLAYABLE if name != "SWAP"])
def test_an_exploit_is_armed_dropped_and_announced(name):
    tab = in_the_game(staged().set(QUIET_BOARD, earned=name))

    play(tab, f"Arm {name}")
    assert heard(tab).startswith(f"{name} armed. {EXPLOITS[name].summary}")
    play(tab, "A")

    assert heard(tab).startswith(f"{name} runs.")
    assert saved_profile(tab).counters[f"exploits:{name}"] == 1


def test_pivot_asks_for_a_side_and_takes_no_other_column():
    tab = in_the_game(staged().set("...6...", armed="PIVOT"))
    play(tab, "D", "A")
    assert tab.page.launcher.game.state.armed == "PIVOT"

    tab = in_the_game(staged().set("..5.... ..65...", armed="PIVOT"))
    play(tab, "D", "Pivot left")

    assert board_of(tab) == {(2, 0): 5, (3, 0): 6, (3, 1): 5}


def by_the_menu(tab):
    tab.signal("back")
    tab.press("RESUME")
    return tab


@pytest.mark.parametrize("come_back", [lambda tab: tab.reload(), by_the_menu])
def test_leaving_does_not_take_back_the_column_picked_for_pivot(come_back):
    tab = in_the_game(staged().set("..5.... ..65...", armed="PIVOT"))
    play(tab, "D")

    tab = come_back(tab)
    assert tab.page.launcher.game.board.aimed == 3
    play(tab, "F", "Pivot left")

    assert board_of(tab) == {(2, 0): 5, (3, 0): 6, (3, 1): 5}
    assert not tab.find("Pivot left")


def test_an_ad_on_the_column_picked_for_pivot_lets_another_be_picked():
    tab = in_the_game(staged().set("...6...", armed="PIVOT"))
    play(tab, "D")
    session = tab.page.launcher.session()
    session.state = session.state._replace(infections=(Infection("ADWARE", 3, 0, column=3),))

    play(tab, "E", "Pivot left")

    assert board_of(tab) == {(4, 0): 6}


def test_swap_takes_two_picks_and_a_pick_can_be_taken_back():
    tab = in_the_game(staged().set("5.6.7.=", armed="SWAP"))

    play(tab, "Swap bit 6 at C1", "Swap bit 6 at C1", "Swap bit 5 at A1", "Swap bit 7 at E1")

    assert board_of(tab) == {(0, 0): 7, (2, 0): 6, (4, 0): 5, (6, 0): 2}


def test_a_sniffed_bit_wraps_round():
    tab = in_the_game(staged().set("", 1, sniffs=1))

    play(tab, "Number down", "A")

    assert (board_of(tab), tab.find("Number up")) == ({(0, 0): 7}, None)


def test_the_market_sells_nothing_until_the_first_layer():
    tab = in_the_game(staged().slot("offer", "RNG").set(market_open=False, drops_to_rise=3))

    tab.press("For sale: RNG")

    assert "OPENS IN 3 DROPS" in tab.text
    assert not tab.find("BUY")
    assert not tab.find("Drop in column A")


def test_a_buy_waits_in_its_slot_is_ticked_for_a_drop_and_gives_way_to_an_offer():
    price = MARKET_PRICES["KEYLOGGER"]
    tab = in_the_game(staged(veteran(purse=price)).slot("offer", "KEYLOGGER"))

    play(tab, "For sale: KEYLOGGER, 4 of 4 drops left", "BUY")
    assert saved_profile(tab).purse[1:] == Purse()[1:]
    play(tab, "Use KEYLOGGER", "A")
    assert tab.find("KEYLOGGER was used")
    play(tab, "A")

    assert tab.page.launcher.game.state.slots[1][::2] == ("offer", 4)


def test_a_refused_buy_keeps_the_window_open_and_the_record_unchanged():
    tab = in_the_game(staged(veteran(purse=Purse(master_keys=1))).slot("offer", "RNG"))
    link = tab.state["link"]

    play(tab, "For sale: RNG, 4 of 4 drops left", "BUY")
    assert "NOT ENOUGH" in tab.text
    assert tab.state["link"] == link

    play(tab, "USE A MASTER KEY")
    assert tab.find("Use RNG")


def test_a_patch_slot_applies_its_patch_at_once_if_it_is_of_use():
    player = staged().slot("offer", "FIREWALL DELAY", 0).slot("offer", "HEAD START", 3)
    tab = in_the_game(player.set(meter=3))
    play(tab, "For sale: HEAD START, 4 of 4 drops left")
    assert "NOT NEEDED NOW" in tab.text

    play(tab, "NOT NOW", "For sale: FIREWALL DELAY, 4 of 4 drops left", "BUY")

    assert "ENCRYPT IN12" in tab.text
    assert tab.find("FIREWALL DELAY is working")


def test_a_reload_while_the_reel_spins_cannot_roll_the_box_again():
    tab = at_the_menu(veteran(stock={"BLACK BOX II": 1}, bringing=("BLACK BOX II",)))
    tab.press("PLAY", "Use BLACK BOX II")
    tab.signal(*tab.cues.pop(0))
    assert tab.find("Opening the box")
    opened, paid = tab.page.launcher.game.state, saved_profile(tab)

    tab = tab.reload()

    assert tab.page.launcher.game.state == opened
    assert (paid.stock, saved_profile(tab)) == ({}, paid)
    assert not tab.find("Use BLACK BOX II")


def test_two_tabs_cannot_both_buy_with_the_same_keys():
    player = staged(veteran(purse=Purse(10, 8, 8, 8))).slot("offer", "RNG")
    first = in_the_game(player.slot("offer", "BITFLIP", 2))
    second = Tab("bytefall", local=first.local, now=PLAIN_DAY)
    play(second, "START", "RESUME", "For sale: RNG, 4 of 4 drops left", "BUY")

    play(first, "For sale: BITFLIP, 4 of 4 drops left", "BUY")

    assert saved_profile(first) == saved_profile(second) == second.page.career.now
    assert first.reload().find("Use RNG")


def spend_freely(tab, rng):
    """Buys, arms, opens and pays whenever it can, by the buttons alone; or else drops."""
    state = tab.page.launcher.game.state
    for opening in ("Close the", "Ransom ", "Pivot left", "Swap "):
        if names := names_starting(tab, opening):
            return play(tab, rng.choice(names))
    if not state.armed and (names := names_starting(tab, "Use ") + names_starting(tab, "Arm ")):
        return play(tab, names[0])
    if state.market_open and (names := names_starting(tab, "For sale: BLACK BOX")):
        return play(tab, names[0], "BUY")
    return play(tab, rng.choice("ABCDEFG"))


def test_a_game_of_purchases_and_ransoms_resumes_at_every_move_and_replays_exactly():
    player = staged(veteran(loadout=("RNG", "BITFLIP")), seed=SEED).set(steps=0, drops=0)
    tab, rng, state = in_the_game(player), Rng(1), player.state
    for _ in range(300):
        spend_freely(tab, rng)
        if tab.page.launcher.game.state != state:
            state, profile = tab.page.launcher.game.state, tab.page.career.now
            tab = tab.reload()
            assert (tab.page.launcher.game.state, saved_profile(tab)) == (state, profile)
        if state.status != "playing":
            break
    kinds = {move.partition(":")[0] for move in tab.page.launcher.session().record.moves.split()}
    assert kinds >= {"buy", "use", "pay"}

    viewer = Tab("bytefall", tab.state["link"].partition("#")[2])

    assert viewer.router.shown_session().state == state
    assert saved_profile(viewer).purse == Purse()


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("seed", range(14))
def test_the_canvas_ends_every_move_holding_the_board(seed, calm):
    def seen(board):
        return {cell: (*block[:3], block.lock > 0) for cell, block in board.items()}

    rng, player = Rng(seed), staged(seed=str(seed)).set(QUIET_BOARD, earned=PLAYABLE[seed])
    player.catch("RANSOMWARE", rng.choice(list(INFECTIONS)))
    player.set(settings=player.state.settings._replace(infected_bits=True), market_open=True)
    show = Animator(player.state, calm, buzzes=True, animations=ALL_ANIMATIONS)
    for _ in range(200):
        try:
            after, events = step(player.state, any_move(player, rng))
        except Refused:
            continue
        if after.status != "playing":
            break
        show.perform(events, player.tell(after, events).state, Purse())

        on_canvas = {cell: block for cell, (_, block) in show.sprites.cast.items()}
        assert seen(on_canvas) == seen(blocks(after.board))


def test_the_result_lists_a_new_level_and_its_unlocks_before_the_achievements():
    game = staged(veteran(xp=98)).set("=...... " * 7, queue=(1, 1, 5, 5))
    tab = in_the_game(game)
    play(tab, "C", "C", "A")
    earned = tab.text.partition("EARNED")[2]

    assert earned.startswith("LEVEL UP // LV 1")
    assert earned.index("RNG") < earned.index("ACHIEVEMENT")
