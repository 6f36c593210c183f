"""Looks at every write to storage: nothing saved is lost, and nothing is paid for twice.

It reads the stored JSON, and knows only which button was pressed.
"""

import json
from collections import Counter

from bytefall.career.registry import SAVE_KINDS
from bytefall.career.shared.save_format import upgraded
from bytefall.play.slots import DAILIES_KEPT, LINKED_KEPT

KINDS = {kind.name: kind for kind in SAVE_KINDS}
WATCHED = ("bytefall", "arcade", "bloxorz", "tron", "workshop")

# By these the player ends a game or takes moves back. Each touches one game.
ENDS_A_GAME = (
    *("QUIT", "RESTART", "Restart", "EXIT", "RETRY", "NEW GAME", "START OVER", "GIVE UP"),
    *("START", "EASY", "NORMAL", "HARD", "INFECTIONS", "PLAY ON FROM HERE", "Undo", "UNDO", "BUY?"),
)
REMOVES_A_DRAFT = ("DELETE", "Undo")
REPLACES = ("IMPORT", "RESTORE", "UNDO IMPORT", "RESET PROGRESS", "RESET NOW")


def read(name, text):
    return upgraded(KINDS[name], json.loads(text)) if text else {"progress": {}, "games": {}}


def days_in(runs):
    return sum(last - first + 1 for first, last in runs)


def achieved(name, progress):
    """Figures that never fall."""
    get = progress.get
    if name == "bytefall":
        yield "xp", get("rank", 0) * 10**6 + get("xp", 0)
        yield "files", get("story", {}).get("files", 0)
        yield "claimed", days_in(get("claimed", []))
        yield from ((f"achievement {title}", 1) for title in get("achievements", {}))
        yield from ((f"best {board}", best) for board, best in get("bests", {}).items())
        yield from ((f"solved {level}", count) for level, count in get("solved", {}).items())
        for game, daily in get("dailies", {}).items():
            yield f"daily {game}", days_in(daily["played"]) + days_in(daily["won"]["days"])
    elif name == "arcade":
        yield "pictures", len(get("pictures", {}))
        for mode, tally in get("tallies", {}).items():
            yield from ((f"{mode} {field}", tally[field]) for field in ("finished", "wins", "peak"))
        for game, daily in get("dailies", {}).items():
            yield f"daily {game}", days_in(daily["finished"]["days"])
    elif name == "bloxorz":
        yield from get("totals", {}).items()
        yield from ((key, -best["moves"]) for key, best in get("bests", {}).items())
        yield "drafts", len(get("drafts", {}).get("stages", []))
    elif name == "tron":
        for pace in ("standard", "original_pace"):
            yield f"{pace} played", get(pace, {}).get("played", 0)
            yield (
                f"{pace} best",
                max([0, *(run["score"] for run in get(pace, {}).get("scores", []))]),
            )
        yield "days", len(get("dailies", []))
    else:
        yield "drafts", len(get("drafts", []))


def moves_of(game):
    """TronSolitare's streak rests before it sets off."""
    return [move for move in game["record"]["moves"].split() if move != "."]


def is_carried_on(game, later):
    same = later and all(
        game["record"][part] == later["record"][part] for part in ("seed", "settings")
    )
    return bool(same) and moves_of(later)[: len(moves_of(game))] == moves_of(game)


def lost(name, before, after):
    """The figures that fell, and the slots whose games under way are gone."""
    now = dict(achieved(name, after["progress"]))
    fallen = [key for key, figure in achieved(name, before["progress"]) if now.get(key, 0) < figure]
    gone = [
        slot
        for slot, game in before["games"].items()
        if not game["over"] and moves_of(game) and not is_carried_on(game, after["games"].get(slot))
    ]
    return fallen, gone


class Auditor:
    def __init__(self, visitor):
        self.visitor = visitor
        self.writes = 0
        self._paid = {}  # the most moves paid for in each game of ByteFall
        visitor.watch = self._look

    def _look(self, tab, cause, stored_before):
        for name in WATCHED:
            old, new = stored_before.get(name), self.visitor.local.get(name)
            if old == new:
                continue
            self.writes += 1
            before, after = read(name, old), read(name, new)
            # A write after some that were refused carries all that they did.
            causes = [*tab.unwritten, cause]
            if any(each.startswith(REPLACES) for each in causes):
                self._paid.clear()
                assert lost(name, before, after) == ([], []) or self._is_copied(
                    name, before, causes
                ), cause
                continue
            self._check_losses(name, before, after, causes)
            _CHECKS.get(name, lambda *_: None)(self, before, after, len(causes) == 1)

    def _check_losses(self, name, before, after, causes):
        fallen, gone = lost(name, before, after)
        if any(cause.startswith(REMOVES_A_DRAFT) for cause in causes):
            fallen = [key for key in fallen if key != "drafts"]
        assert not fallen, (name, fallen, causes)
        gone = [slot for slot in gone if not self._may_go(slot, before, after, causes)]
        endings = sum(cause.startswith(ENDS_A_GAME) for cause in causes)
        assert len(gone) <= endings, (name, gone, causes)

    def _may_go(self, slot, before, after, causes):
        kind = slot.partition("/")[0] if not slot.startswith("daily/") else slot.rpartition("/")[0]
        others = [
            name
            for name, game in after["games"].items()
            if name.startswith(kind) and not game["over"]
        ]
        over_the_limit = len(others) >= (LINKED_KEPT if kind == "link" else DAILIES_KEPT)
        if slot.startswith(("link/", "daily/")) and slot not in after["games"] and over_the_limit:
            return not before.get("unlimited") or self._is_copied_game(slot)
        if before["games"][slot]["record"]["game"] == "bloxorz":
            # A fall ends an attempt, and a try-out goes with the draft that it was of.
            fell = slot.startswith("daily/") and slot in after["games"]
            return fell or slot == "trial" or len(causes) > 1
        # It may have been finished and left while storage was full.
        return len(causes) > 1

    def _copies(self):
        device = self.visitor.device
        texts = [text for _, text in (*device.points.values(), *device.downloads)]
        return [json.loads(text)["saves"] for text in texts if text.startswith('{"bytefall_backup')]

    def _is_copied(self, name, save, causes):
        copies = [upgraded(KINDS[name], saves[name]) for saves in self._copies() if name in saves]
        # The copy may be ahead of storage, by play in which the player ended games.
        exact = len(causes) == 1
        return any(
            not fallen and not (gone and exact)
            for fallen, gone in (lost(name, save, copy) for copy in copies)
        )

    def _is_copied_game(self, slot):
        copies = [
            upgraded(KINDS[name], save) for saves in self._copies() for name, save in saves.items()
        ]
        return any(slot in copy["games"] for copy in copies)

    def _check_bytefall(self, before, after, one_step):
        was, now = before["progress"], after["progress"]
        counters, runs = now["counters"], now["runs"].values()
        assert counters.get("dailies", 0) == sum(
            days_in(each["played"]) for each in now["dailies"].values()
        )
        assert counters.get("daily drops", 0) == days_in(now["claimed"])
        assert not Counter(item for run in runs for item in run["holds"]) - Counter(now["stock"])
        assert sum(run["holds_free_exploit"] for run in runs) <= 1
        advanced = False
        for slot, game in after["games"].items():
            record, moves = game["record"], len(moves_of(game))
            if (
                record == before["games"].get(slot, {}).get("record")
                or "practice" in record["marks"]
            ):
                continue
            # A puzzle is played again and again, so its own tests say what it pays.
            again = "puzzle" in record["settings"].get("mode", "")
            advanced |= again or moves > self._paid.get(record["seed"], 0)
            self._paid[record["seed"]] = max(moves, self._paid.get(record["seed"], 0))
        if one_step and was and not advanced:
            assert now["xp"] <= was.get("xp", 0)
            gifts = 10 * (len(now["achievements"]) - len(was.get("achievements", {})))
            gifts += 25 * (days_in(now["claimed"]) - days_in(was.get("claimed", [])))
            assert now["purse"]["keys"] - was["purse"]["keys"] <= gifts

    def _check_arcade(self, before, after, one_step):
        progress = after["progress"]
        for game, daily in progress["dailies"].items():
            assert progress["tallies"][f"{game}/daily"]["finished"] == days_in(
                daily["finished"]["days"]
            )
        self._check_endings(
            before,
            after,
            one_step,
            lambda save: sum(each["finished"] for each in save.get("tallies", {}).values()),
        )

    def _check_bloxorz(self, before, after, one_step):
        self._check_endings(
            before, after, one_step, lambda save: save.get("totals", {}).get("wins", 0)
        )

    def _check_tron(self, before, after, one_step):
        given_up = len(lost("tron", before, after)[1])
        self._check_endings(
            before,
            after,
            one_step,
            lambda save: save.get("standard", {}).get("played", 0),
            given_up,
        )

    def _check_endings(self, before, after, one_step, count, given_up=0):
        """A game is counted as it ends, and at no other time."""
        ended = sum(
            game["over"] and game["record"] != before["games"].get(slot, {}).get("record")
            for slot, game in after["games"].items()
        )
        assert (
            not one_step or count(after["progress"]) - count(before["progress"]) <= ended + given_up
        )


_CHECKS = {
    "bytefall": Auditor._check_bytefall,
    "arcade": Auditor._check_arcade,
    "bloxorz": Auditor._check_bloxorz,
    "tron": Auditor._check_tron,
}
