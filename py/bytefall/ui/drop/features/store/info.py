"""What each kind of thing is: behind the [i] buttons, and in the RULES."""

from collections.abc import Callable
from typing import Final

from bytefall.career.drop.purse import CURRENCIES, RESOURCE_CAP
from bytefall.games.drop.infections import INFECTIONS
from bytefall.games.drop.market import OFFER_DROPS
from bytefall.ui.drop.widgets.chips import INFO_TOPIC, chip, ledger_button
from bytefall.ui.shell.cards import dialog
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child, Node, h


def _resources() -> Child:
    return [
        [
            h(
                "p",
                chip(place, h("span", currency.name, aria_hidden=True)),
                h("br"),
                h("span.note", currency.source),
            )
            for place, currency in enumerate(CURRENCIES)
        ],
        h("p.note", f"You can hold any number of KEYS, and {RESOURCE_CAP} of each of the rest."),
    ]


def _paragraphs(*texts: str) -> Child:
    return [h("p", text) for text in texts]


def _patches() -> Child:
    return _paragraphs(
        "A patch bends one rule for one game. Buy it in the STORE, then switch it on with the"
        " menu's PATCHES button: two at most.",
        "The two ends of the bottom row sell patches during a game. Those act at once.",
    )


def _exploits() -> Child:
    return _paragraphs(
        "An exploit is dropped in place of a bit. Tap its button under the board, or press E, to"
        " arm it. There is no taking that back.",
        "One from the STORE is good for one use, and waits in a side slot. An empty side slot is"
        " the BLACK MARKET: it opens with the first layer, and restocks every"
        f" {OFFER_DROPS} drops.",
    )


def _boxes() -> Child:
    strains = [
        h("p", h("strong", f"{name} "), h("span.note", strain.summary))
        for name, strain in INFECTIONS.items()
    ]
    return [
        _paragraphs(
            "A box holds any exploit, even a locked one, or else an infection. Bring it into a"
            " game and tap it to find out.",
            "A layer can also open into an infected bit, framed in red. From then until your"
            " next drop has ended, points count against you, even once it has cleared. Clear it"
            " with that drop for a ROOTKIT, or it lets out one of these:",
        ),
        strains,
        _paragraphs(
            "All of them wear off. A tap on an ad, a locked bit, a thief or a pop-up costs KEYS,"
            " and enough KEYS send it away. A pop-up's X is free."
        ),
    ]


TOPICS: Final[dict[str, Callable[[], Child]]] = {
    "RESOURCES": _resources,
    "PATCHES": _patches,
    "EXPLOITS": _exploits,
    "BLACK BOXES": _boxes,
}


def info_card(shell: Shell) -> Node:
    topic = shell.router.recall(INFO_TOPIC)
    topic = topic if topic in TOPICS else "RESOURCES"
    ledger = ledger_button(shell) if topic == "RESOURCES" else None
    return dialog(shell, f"ABOUT {topic}", ledger, TOPICS[topic]())
