"""The CONTROLS card: a page's controls, with keys and buttons that can be changed."""

from functools import partial
from typing import Final, NamedTuple

from bytefall.ui.shell.cards import card, confirm_button, dialog
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.control import Control, ControlTable
from bytefall.ui.widgets.key_names import is_button, names_on, spelled
from bytefall.ui.widgets.layout import divider, facts, heading
from bytefall.ui.widgets.nodes import Child, Node, h

_ASKING_CARD: Final = "new-key"
_NOUNS: Final = {"keyboard": "key", "gamepad": "button"}
_RESERVED: Final = {"PadView": "VIEW is kept for reaching the buttons round a board."}
_WAYS_BACK: Final = ("Escape", "PadB")
_EVERYWHERE: Final = {
    "Move about": "TAB / D-PAD, LEFT STICK",
    "Press": "ENTER / A",
    "Go back": "ESC / B",
    "In a game, reach its buttons": "TAB / VIEW",
}


class _Question(NamedTuple):
    control: Control
    device: str
    objection: str = ""
    contested: str = ""  # a key in use, which a second press takes


class ControlsCard:
    def __init__(self, shell: Shell, table: ControlTable) -> None:
        self._shell, self._table = shell, table
        self._controls = [control for section in table.values() for control in section]
        self._question = _Question(self._controls[0], "keyboard")
        self._signal = shell.browser.listen("new-key", self._hear)
        shell.install(Feature(cards={_ASKING_CARD: Card(self._asking_card, covers=False)}))

    def view(self) -> Node:
        shell = self._shell
        changed = any(control.name in shell.settings.controls for control in self._controls)
        reset = confirm_button(
            shell, "RESET", self._reset, ask=changed, id="reset", aria_disabled=not changed or None
        )
        return card(
            shell,
            "CONTROLS",
            h("p.note", "Pick a key or a button to change it."),
            [self._section(title, controls) for title, controls in self._table.items()],
            divider(),
            heading("EVERYWHERE"),
            facts(_EVERYWHERE),
            reset,
        )

    def _section(self, title: str, controls: tuple[Control, ...]) -> Child:
        columns = [h("span.note", word, aria_hidden=True) for word in ("KEY", "GAMEPAD")]
        rows = [
            h(
                "div.binding",
                h("span", control.label),
                [self._slot(control, each) for each in _NOUNS],
            )
            for control in controls
        ]
        return [h("div.binding.columns", heading(title), columns), rows]

    def _slot(self, control: Control, device: str) -> Node:
        names = names_on(device, control, self._shell.settings)
        usual = [name for name in control.usual.split() if is_button(name) == (device == "gamepad")]
        return button(
            spelled(names) if names else "–",
            partial(self._ask, control, device),
            "" if names == usual else ".accent" if names else ".danger",
            id=f"{control.name}-{device}",
            aria_label=f"{control.label}, {_NOUNS[device]}: {spelled(names)}",
        )

    def _asking_card(self) -> Node:
        control, device, objection, _ = self._question
        now = spelled(names_on(device, control, self._shell.settings))
        return dialog(
            self._shell,
            control.label,
            h("p", f"Press the new {_NOUNS[device]}.", data_any_key=self._signal),
            h("p.note", f"Now: {now}. ESC or B cancels."),
            h("p.fault", objection) if objection else None,
            close="CANCEL",
        )

    def _ask(self, control: Control, device: str) -> None:
        self._question = _Question(control, device)
        self._shell.router.open_card(_ASKING_CARD)
        self._shell.browser.say(f"Press the new {_NOUNS[device]} for {control.label}.")

    def _hear(self, names: list[str]) -> None:
        """`names` are all that the key answers to, starting with the one to keep."""
        shell, (control, device, _, contested) = self._shell, self._question
        if not shell.router.is_open(_ASKING_CARD):
            return
        key, rivals = names[0], self._rivals(control, device, names)
        if any(name in _WAYS_BACK for name in names):
            shell.router.back()
        elif is_button(key) != (device == "gamepad"):
            self._object(f"That is not on the {device}.")
        elif key in _RESERVED:
            self._object(_RESERVED[key])
        elif rivals and key != contested:
            uses = " and ".join(rival.label for rival in rivals)
            self._object(
                f"{spelled([key])} is in use for {uses}. Press it again to take it from there,"
                f" or press another {_NOUNS[device]}.",
                contested=key,
            )
        else:
            self._bind(control, device, names, rivals)

    def _rivals(self, control: Control, device: str, names: list[str]) -> list[Control]:
        others = (
            each for each in self._controls if each is not control and each.meets(control, device)
        )
        settings = self._shell.settings
        return [each for each in others if any(each.takes(name, settings) for name in names)]

    def _object(self, objection: str, contested: str = "") -> None:
        self._question = self._question._replace(objection=objection, contested=contested)
        self._shell.browser.sound.play("refuse")
        self._shell.browser.say(objection)

    def _bind(self, control: Control, device: str, names: list[str], rivals: list[Control]) -> None:
        shell = self._shell
        given_up = dict.fromkeys(rivals, names)
        given_up[control] = names_on(device, control, shell.settings)
        kept = {
            each.name: [name for name in each.keys(shell.settings).split() if name not in lost]
            for each, lost in given_up.items()
        }
        kept[control.name].append(names[0])
        changes = {name: " ".join(keys) for name, keys in kept.items()}
        shell.preferences.change(controls=shell.settings.controls | changes)
        shell.router.back()
        shell.browser.say(f"{control.label} is now {spelled(names[:1])}.")

    def _reset(self) -> None:
        """Other pages keep theirs."""
        own, chosen = {control.name for control in self._controls}, self._shell.settings.controls
        others = {name: keys for name, keys in chosen.items() if name not in own}
        self._shell.preferences.change(controls=others)
        self._shell.browser.say("Every control is as it first was.")
