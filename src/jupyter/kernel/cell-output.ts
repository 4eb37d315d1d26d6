// What one cell prints and shows. A loop can print far faster than JupyterLab can draw, so both the
// number of messages and the amount of text are limited here.
import { randomUUID } from "node:crypto";
import { StringDecoder } from "node:string_decoder";

/** The parts of an output's message that the kernel looks at. */
export interface Content {
  name?: string;
  text?: string;
  traceback?: string[];
  data?: Record<string, string | undefined>;
  metadata?: object;
  transient?: { display_id?: string };
}

export type Publish = (type: string, content: object) => void;

export const STREAMS = ["stdout", "stderr"] as const;
type Stream = (typeof STREAMS)[number];

/** No timer fires while a cell computes, so its first writes are sent without waiting for more. */
const WRITES_SENT_AT_ONCE = 100;
const JOIN_MS = 200;
const MOST_BYTES = 200_000;
const MOST_DISPLAYS = 300;
const FIRST_LINES = 100;
const LAST_LINES = 20;
const LAST_CHARACTERS = 4000;
const NEWLINE = 10;

const TOO_MUCH_TEXT = `This cell has printed more than ${MOST_BYTES / 1000} kB, so only the start and the last lines are shown.
To keep all of the text, write it to a file.`;
const LINES_LEFT_OUT = "… The cell was stopped, so only its first and its last lines are kept. …";
const TOO_MANY_DISPLAYS = `This cell has shown ${MOST_DISPLAYS} outputs, so only the text of any further ones is printed.\n`;

export class CellOutput {
  /** The cell's outputs, as the reader now sees them. */
  private readonly shown: { type: string; content: Content }[] = [];

  private readonly decoders = { stdout: new StringDecoder(), stderr: new StringDecoder() };
  private readonly unsentText = new Map<Stream, string>();
  private readonly unsentUpdates = new Map<string | undefined, Content>();
  /** The end of what was printed beyond the limit. One display shows it, and is updated. */
  private readonly overflow = { text: "", id: randomUUID(), isSent: true };
  private bytes = 0;
  private writes = 0;
  private displays = 0;
  private sentAt = 0;
  private timer?: NodeJS.Timeout;

  constructor(readonly publish: Publish) {}

  print(name: Stream, bytes: Uint8Array): void {
    const { overflow, unsentText } = this;
    const room = this.bytes < MOST_BYTES ? cutAt(bytes, MOST_BYTES - this.bytes) : 0;
    this.bytes += bytes.length;
    const text = this.decoders[name].write(bytes.subarray(0, room));
    if (text) unsentText.set(name, (unsentText.get(name) ?? "") + text);
    if (bytes.length > room) {
      overflow.text += this.decoders[name].write(bytes.subarray(room));
      if (overflow.text.length > MOST_BYTES) overflow.text = overflow.text.slice(-LAST_CHARACTERS);
      overflow.isSent = false;
    }
    this.sendSoon();
  }

  display(content: Content, isUpdate: boolean = false): void {
    if (!isUpdate && ++this.displays === MOST_DISPLAYS + 1)
      this.show("stream", { name: "stdout", text: TOO_MANY_DISPLAYS });
    if (this.displays > MOST_DISPLAYS)
      return this.print("stdout", Buffer.from(`${content.data?.["text/plain"] ?? ""}\n`));
    if (!isUpdate) return this.show("display_data", content);
    this.unsentUpdates.set(content.transient?.display_id, content);
    this.sendSoon();
  }

  /** Shows the value of the cell's last expression. */
  showValue(text: string, execution_count: number): void {
    if (text.length > MOST_BYTES) return this.print("stdout", Buffer.from(text));
    const content = { data: { "text/plain": text }, metadata: {}, execution_count };
    this.show("execute_result", content);
  }

  /** Shows an output at once, after all that came before it. */
  show(type: string, content: Content): void {
    this.flush();
    this.add(type, content);
  }

  /** Jupyter cannot remove one output, so this clears the cell and sends what is to stay. */
  redraw(): void {
    this.publish("clear_output", { wait: false });
    for (const { type, content } of this.shown) this.publish(type, content);
  }

  /** Cuts what a stopped loop has printed down to its first and its last lines. */
  shorten(): void {
    const { shown, overflow } = this;
    const isText = ({ content }: (typeof shown)[0]): boolean =>
      content.text !== undefined || content.transient?.display_id === overflow.id;
    const printed = shown.map(({ content }) => content.text ?? "").join("");
    const lines = printed.split("\n");
    if (lines.length <= 2 * FIRST_LINES) return;
    const last = lastLinesOf(overflow.text || printed);
    const text = [...lines.slice(0, FIRST_LINES), LINES_LEFT_OUT, last, ""].join("\n");
    const others = shown.filter((it) => !isText(it));
    shown.splice(0, Infinity, ...others, { type: "stream", content: { name: "stdout", text } });
    this.redraw();
  }

  /** Sends whatever has been held back. */
  flush(): void {
    const { overflow, unsentText, unsentUpdates } = this;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.sentAt = performance.now();
    for (const [name, text] of unsentText) {
      unsentText.delete(name);
      this.add("stream", { name, text });
    }
    for (const [id, content] of unsentUpdates) {
      unsentUpdates.delete(id);
      this.update(content);
    }
    if (overflow.isSent) return;
    overflow.isSent = true;
    const data = { "text/plain": `${TOO_MUCH_TEXT}\n…\n${lastLinesOf(overflow.text)}` };
    const content = { data, metadata: {}, transient: { display_id: overflow.id } };
    if (this.displayWith(overflow.id)) this.update(content);
    else this.add("display_data", content);
  }

  private sendSoon(): void {
    if (++this.writes <= WRITES_SENT_AT_ONCE || performance.now() - this.sentAt >= JOIN_MS)
      this.flush();
    else this.timer ??= setTimeout(() => this.flush(), JOIN_MS).unref();
  }

  private add(type: string, content: Content): void {
    this.shown.push({ type, content });
    this.publish(type, content);
  }

  private update(content: Content): void {
    const display = this.displayWith(content.transient?.display_id);
    if (display) display.content = content;
    this.publish("update_display_data", content);
  }

  private displayWith(id: string | undefined): { content: Content } | undefined {
    return this.shown.find(({ content }) => content.transient?.display_id === id);
  }
}

/** Goes on from `limit` to the end of its line, if that is near, so that no number is cut short. */
function cutAt(bytes: Uint8Array, limit: number): number {
  const toLineEnd = bytes.subarray(limit, limit + LAST_CHARACTERS).indexOf(NEWLINE);
  return limit + toLineEnd + 1;
}

function lastLinesOf(text: string): string {
  // The cut may fall inside a character, and Jupyter cannot save half of one.
  const end = text.slice(-LAST_CHARACTERS).replace(/^[\uDC00-\uDFFF]/, "");
  return end.trimEnd().split("\n").slice(-LAST_LINES).join("\n");
}
