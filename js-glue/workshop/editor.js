// CodeMirror, inside the view's `#editor`. It lives in a shadow root, where its styles are adopted
// rather than inlined, and so pass the content security policy.

import { indentLess, indentMore, indentWithTab, redo, undo } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import { look } from "./editor-look.js";

const COMMANDS = { indentLess, indentMore, redo, undo };

/** @type {ServiceMaker} */
export function editor(signal) {
  const host = document.createElement("div");
  const root = host.attachShadow({ mode: "open" });
  const run = () => Boolean(document.getElementById("watch")?.click() ?? true);
  const extensions = [
    basicSetup,
    python(),
    look,
    indentUnit.of("    "),
    Prec.high(keymap.of([{ key: "Mod-Enter", run }])),
    keymap.of([indentWithTab]),
    EditorView.contentAttributes.of({ "aria-label": "Your bot's code", tabindex: "0" }),
    EditorView.updateListener.of(
      ({ docChanged, state }) => docChanged && signal("edited", state.doc.toString()),
    ),
  ];
  const view = new EditorView({ root, parent: root });

  // What is typed here presses none of the page's buttons.
  host.addEventListener("keydown", (event) => event.stopPropagation());
  addEventListener("mousedown", (event) => {
    const key = event.target instanceof Element && event.target.closest("[data-keeps-focus]");
    if (key) event.preventDefault();
  });
  // A phone's keyboard covers the page without resizing it.
  visualViewport?.addEventListener("resize", () => {
    const { height, scale } = /** @type {VisualViewport} */ (visualViewport);
    const covered = Math.max(0, Math.round(innerHeight - height * scale));
    document.documentElement.style.setProperty("--keyboard", `${covered}px`);
    if (view.hasFocus) view.dispatch({ scrollIntoView: true });
  });

  return {
    /** @param {string} doc Another file, with a history of its own. */
    show: (doc) => view.setState(EditorState.create({ doc, extensions })),
    /** @param {string} insert */
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    /** @param {string} text */
    type(text) {
      view.dispatch(view.state.replaceSelection(text), { scrollIntoView: true });
      view.focus();
    },
    /** @param {keyof typeof COMMANDS} name */
    command: (name) => COMMANDS[name](view),
    /** @param {[line: number, message: string][]} faults */
    mark(faults) {
      const marks = faults.map(([line, message]) => {
        const { from, to } = view.state.doc.line(line);
        return { from, to, message, severity: /** @type {const} */ ("error") };
      });
      view.dispatch(setDiagnostics(view.state, marks));
    },
    /** @param {number} line */
    reveal(line) {
      const anchor = view.state.doc.line(line).from;
      const effects = EditorView.scrollIntoView(anchor, { y: "center" });
      view.dispatch({ selection: { anchor }, effects });
    },
    rendered() {
      const slot = document.getElementById("editor");
      if (!slot || slot.contains(host)) return;
      slot.append(host);
      view.dispatch({ scrollIntoView: true });
    },
  };
}
