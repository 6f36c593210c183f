"""Two friends, each with a browser of their own, send games back and forth."""

import pytest

from bytefall.career.today import rallies
from bytefall.play.links import challenge_link
from bytefall.play.rally import read_rally, tidy_name
from tests.ui.home.test_today import diary_of, links_in
from tests.ui.progress import moves
from tests.ui.progress.visitor import Visitor
from tests.ui.tab import NOON

GAMES = [
    "bytefall.html#play/classic/normal/a",
    "bytefall.html#play/puzzle/easy/3",
    "bytefall.html#play/vs/a",
    "arcade.html#play/merge/easy/a",
    "arcade.html#play/decode/pictures/a",
    "arcade.html#play/codebreaker/easy/a",
    "bloxorz.html#stage-2",
    "tron.html#play/a",
]


def friends():
    return Visitor(), Visitor(now=NOON + 5000)


def finish(tab, good_moves=0):
    tab.wait(4000)
    return moves.play_out(moves.move(tab, good_moves))


def send(tab, button, name=None):
    tab.press(button)
    if name is not None:
        tab.send("on_input", name)
    tab.press("SEND THE LINK")
    link = tab.last_call("files", "share")[0].removeprefix("https://example.org/")
    tab.close()
    return link


def tally(visitor):
    (friend,) = diary_of(visitor).friends.values()
    return rallies.tally(friend)


def challenge(visitor, address=GAMES[0], name="Ada"):
    return send(finish(visitor.open(address), 9), "CHALLENGE A FRIEND", name)


@pytest.mark.parametrize("address", GAMES)
def test_a_rally_goes_on_round_after_round_and_both_sides_agree(address):
    ada, bo = friends()
    link = challenge(ada, address)
    for played in (1, 2):
        tab = bo.open(link)
        assert "Ada CHALLENGES YOU" in tab.text and "TO BEAT" in tab.text
        assert tab.state is None
        tab.press("PLAY")
        reply = send(finish(tab), "SEND IT BACK", "Bo")

        tab = ada.open(reply)
        assert "THE LAST ROUND" in tab.text and "YOU GO FIRST" in tab.text
        won, lost, drawn = tally(ada)
        assert (lost, won, drawn) == tally(bo) and won + lost + drawn == played
        tab.press("PLAY")
        link = send(finish(tab), "SEND IT BACK")
        assert read_rally(link.partition("#")[2]).last is None


def test_a_round_counts_once_and_only_the_first_try_is_sent_back():
    ada, bo = friends()
    link = challenge(ada)
    tab = bo.open(link, "PLAY")
    first = finish(tab).record.moves
    assert tally(bo) == (0, 1, 0)
    tab.press("TRY AGAIN")
    finish(tab, 30)
    assert "You win the round".upper() in tab.text
    reply = send(tab.reload(), "SEND IT BACK")
    assert tally(bo) == (0, 1, 0)
    assert read_rally(reply.partition("#")[2]).answer == first
    for _ in range(2):
        ada.open(reply).reload().close()
    assert tally(ada) == (1, 0, 0)


def test_a_round_under_way_resumes_from_its_link_and_from_today():
    ada, bo = friends()
    link = challenge(ada)
    moves.move(bo.open(link, "PLAY"), 2).close()
    (game,) = bo.open("today.html").page.home.under_way
    assert bo.open(link).state["moves"] == bo.open(game.link).state["moves"] == 2


def test_an_answer_opened_in_another_browser_counts_there_only_once_claimed():
    ada, bo = friends()
    reply = send(finish(bo.open(challenge(ada), "PLAY")), "SEND IT BACK", "Bo")
    elsewhere = Visitor(now=NOON + 9000)
    tab = elsewhere.open(reply)
    assert diary_of(elsewhere).friends == {}
    tab.press("I AM Ada")
    assert tally(elsewhere) == (1, 0, 0)


def test_ones_own_link_counts_for_nothing():
    ada, _ = friends()
    tab = ada.open(challenge(ada))
    assert "YOUR OWN CHALLENGE" in tab.text
    tab.press("PLAY")
    assert finish(tab).find("CHALLENGE A FRIEND")
    assert diary_of(ada).friends == {}


def test_a_link_with_moves_that_cannot_be_played_counts_for_nothing():
    ada, bo = friends()
    reply = send(finish(bo.open(challenge(ada), "PLAY")), "SEND IT BACK")
    forged = read_rally(reply.partition("#")[2])._replace(answer="A " * 60)
    tab = ada.open(forged.link(""))
    assert "altered" in " ".join(tab.alerts)
    assert diary_of(ada).friends == {}


def test_an_old_challenge_link_still_goes_straight_into_its_game():
    ada, bo = friends()
    tab = bo.open(challenge_link(finish(ada.open(GAMES[0])).record))
    assert tab.state["status"] == "playing" and "GHOST" in tab.text


def rally_of(link):
    return read_rally(link.partition("#")[2])


def test_a_fall_in_bloxorz_does_not_lose_the_round():
    ada, bo = friends()
    tab = bo.open(challenge(ada, "bloxorz.html#stage-1"), "PLAY")
    tab.wait(3000)
    while tab.state["status"] == "playing":
        tab.press("Up")
    tab.wait(3000)
    assert diary_of(bo).friends == {}
    moves.play_out(tab)
    assert tally(bo) == (0, 0, 1)


def test_a_round_that_is_given_up_counts_as_it_stood():
    ada, bo = friends()
    tab = moves.move(bo.open(challenge(ada), "PLAY"), 1)
    tab.press("Pause", "RESTART", "CONFIRM?")
    assert tally(bo) == (0, 1, 0)


def test_two_open_rounds_each_keep_their_first_try():
    ada, bo = friends()
    links = [challenge(ada, f"bytefall.html#play/classic/normal/{seed}") for seed in "ab"]
    first, _ = (finish(bo.visit(link, "PLAY")).record.moves for link in links)
    tab = finish(bo.visit(links[0], "TRY AGAIN"), 30)
    assert rally_of(send(tab, "SEND IT BACK")).answer == first


def test_challenges_that_cross_on_one_deal_are_two_rounds():
    ada, bo = friends()
    adas, bos = challenge(ada), challenge(bo, name="Bo")
    to_ada = send(finish(bo.open(adas, "PLAY"), 25), "SEND IT BACK")
    to_bo = send(finish(ada.open(bos, "PLAY"), 25), "SEND IT BACK")
    ada.open(to_ada).close()
    bo.open(to_bo).close()
    assert tally(ada) == tally(bo) == (1, 1, 0)


def test_a_claimed_rally_goes_on_under_the_id_that_the_friend_knows():
    ada, bo = friends()
    reply = send(finish(bo.open(challenge(ada), "PLAY")), "SEND IT BACK", "Bo")
    elsewhere = Visitor(now=NOON + 9000)
    challenge(elsewhere, "tron.html#play/z")
    link = send(finish(elsewhere.open(reply, "I AM Ada", "PLAY")), "SEND IT BACK")
    assert rally_of(link).sender == rally_of(reply).to
    for to in ("", "a b"):
        assert "altered" in " ".join(
            Visitor().open(rally_of(reply)._replace(to=to).link("")).alerts
        )


def test_an_answer_says_that_it_had_help():
    ada, bo = friends()
    link = challenge(ada, "arcade.html#play/codebreaker/easy/a")
    reply = send(finish(bo.open(link, "PLAY")), "SEND IT BACK")
    assert rally_of(reply).answer_aids == ("hint",)
    assert "WITH HELP" in ada.open(reply).text


@pytest.mark.parametrize(
    "daily", ["arcade.html#play/merge/daily", "bytefall.html#play/daily/decrypt"]
)
def test_on_a_daily_the_official_game_is_the_answer(daily):
    ada, bo = friends()
    link = challenge(ada, daily)
    card = bo.visit(link)
    assert "Ada CHALLENGES YOU" in card.text and "TO BEAT" in card.text and card.state is None
    assert links_in(card)["PLAY THE DAILY"].startswith(daily)

    result = finish(bo.visit(daily))
    official = result.record.moves
    assert link.endswith(links_in(result)["BACK TO THE RALLY"])
    assert rally_of(send(bo.visit(link), "SEND IT BACK")).answer == official
    assert sum(tally(bo)) == 1


def test_today_keeps_a_round_until_it_is_sent_back_or_dismissed():
    ada, bo = friends()
    link = challenge(ada)
    ada.visit(link)
    assert diary_of(ada).turns == {}

    bo.visit(link)
    assert link in links_in(bo.visit("today.html", "YOUR TURN IN 1 RALLY")).values()
    bo.visit("today.html", "RALLIES", "Dismiss Ada")
    assert diary_of(bo).turns == {}

    result = finish(bo.visit(link, "PLAY"))
    assert len(diary_of(bo).turns) == 1
    send(result, "SEND IT BACK")
    bo.visit(link)
    assert diary_of(bo).turns == {}


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ada \n Lovelace ", "Ada Lovelace"),
        ("<b>x</b>", "<b>x</b>"),
        ("a\u202eb\x00", "a b"),
        ("é" * 99, "é" * 20),
    ],
)
def test_a_name_is_twenty_characters_of_plain_text(typed, kept):
    assert tidy_name(typed) == kept
