// The editor in the theme's colours. The page's style sheets do not reach into its shadow root.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/**
 * @param {string} role
 * @param {number} percent
 */
const tint = (role, percent) => `color-mix(in srgb, var(--${role}) ${percent}%, transparent)`;
const panel = { border: "1px solid var(--grid)", background: "var(--panel)", color: "inherit" };
const selected = { background: tint("bit", 25), color: "inherit" };

const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--prose)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit", scrollbarColor: "var(--grid) transparent" },
  ".cm-content": { padding: "8px 0" },
  ".cm-gutters": { border: "none", background: "var(--panel)", color: "var(--dim)" },
  ".cm-foldGutter": { display: "none !important" },
  ".cm-cursor": { borderLeft: "2px solid var(--accent)" },
  ".cm-activeLine": { background: tint("bit", 5) },
  ".cm-activeLineGutter": { background: "none", color: "var(--bit)" },
  ".cm-selectionBackground": selected,
  "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": selected,
  ".cm-selectionMatch, .cm-searchMatch, &.cm-focused .cm-matchingBracket": {
    background: tint("accent", 22),
  },
  ".cm-lintRange-error": {
    background: tint("danger", 14),
    textDecoration: "underline wavy var(--danger)",
  },
  ".cm-tooltip, .cm-panels, .cm-textfield, .cm-button, .cm-foldPlaceholder": panel,
  ".cm-panel.cm-search [name=close]": { color: "inherit" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { font: "inherit" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": selected,
  ".cm-completionIcon": { display: "none" },
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--bit)", fontWeight: 700 },
  { tag: tags.function(tags.variableName), color: "var(--bit)" },
  { tag: tags.string, color: "var(--hue-cyan)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--hue-pink)" },
  { tag: tags.comment, color: "var(--dim)" },
]);

export const look = [theme, syntaxHighlighting(colours)];
