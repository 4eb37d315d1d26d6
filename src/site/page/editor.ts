// A CodeMirror editor for one cell. Its colours are those of the page's other code.
// With the compiler, this makes a script of its own, which a page loads only when it is wanted.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export { compile } from "./compiler";

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, class: "hljs-comment" },
  { tag: tags.keyword, class: "hljs-keyword" },
  { tag: [tags.string, tags.regexp], class: "hljs-string" },
  { tag: [tags.number, tags.bool, tags.null], class: "hljs-number" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "hljs-title function_" },
]);

export class Editor {
  private readonly view: EditorView;

  constructor(
    parent: HTMLElement,
    text: string,
    attributes: Record<string, string>,
    listener: { run(): void; change(text: string): void },
  ) {
    const run = (): boolean => (listener.run(), true);
    parent.replaceChildren();
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        keymap.of([
          { key: "Shift-Enter", run },
          { key: "Mod-Enter", run },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
        [lineNumbers(), history(), indentOnInput(), bracketMatching(), closeBrackets()],
        [javascript({ typescript: true }), syntaxHighlighting(COLOURS), EditorView.lineWrapping],
        // The row of buttons stays at the bottom of the screen, and must not hide the cursor.
        EditorView.scrollMargins.of(() => ({ bottom: 70 })),
        EditorView.contentAttributes.of(attributes),
        EditorView.updateListener.of(({ docChanged }) => docChanged && listener.change(this.text)),
      ],
    });
  }

  /** Lines count from 1. */
  focus(line: number): void {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.view.focus();
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Ctrl-Z undoes this, like any edit. */
  set text(insert: string) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }
}
