// After Run All, JupyterLab scrolls to the last cell, or else stays at the top. So what the last cell
// shows is copied to the top, under the parameters cell. JupyterLab sends each cell's tags with its
// code. nbconvert and papermill send none, and so they make no copy.
import { escape } from "html-escaper";
import { randomUUID } from "node:crypto";
import { RockloopError } from "../../error";
import { CellOutput, Content } from "./cell-output";
import { changeIn, Premise, Variables } from "./variables";

const HEADING = "From the last cell of this notebook:";
const WAITING = "The result of this notebook's last cell will appear here when that cell has run.";
const CHECK_EVERY_MS = 1000;

/** A display under the parameters cell. */
interface Place {
  output: CellOutput;
  id: string;
  /** Only the browser tab that was sent the display can update it. */
  session: string;
  /** The inputs that the parameters cell named. */
  inputs: Premise[];
}

export class AnswersCopy {
  private place?: Place;
  /** What the copy that is on the screen was computed from. */
  private premises: Premise[] = [];
  /** How many requests to run the answers cell have come, and have not yet been dealt with. */
  private expected = 0;

  constructor(private readonly variables: Variables) {
    // The reader can replace a file without running any cell.
    setInterval(() => this.removeIfOutOfDate(), CHECK_EVERY_MS).unref();
  }

  /** Makes a place for the copy under the parameters cell, which has just run. */
  reserve(output: CellOutput, session: string): void {
    this.say("");
    const id = randomUUID();
    this.place = { output, id, session, inputs: this.variables.inputsOfLastCell };
    const data = { "text/plain": this.expected > 0 ? WAITING : "" };
    output.display({ data, metadata: {}, transient: { display_id: id } });
  }

  /** The answers cell is waiting for its turn. */
  expect(): void {
    this.expected++;
    this.say(WAITING);
  }

  /** Throws if new answers could not replace the copy, as the screen would then show two sets. */
  refuseUnreachable(session: string): void {
    if (this.place && this.place.session !== session)
      throw new RockloopError(
        "setup",
        "This notebook has been opened again since its first cell ran. Run all cells.",
      );
  }

  /** Copies what the answers cell has just shown, unless that is for some other input. */
  copy({ shown }: CellOutput): void {
    this.expected--;
    const premises = this.variables.premisesOfLastCell;
    const isForThisInput = this.place?.inputs.every((input) => premises.includes(input));
    if (!isForThisInput && premises.length > 0) return this.say("");
    const contents = shown.map(({ content }) => content);
    this.update({
      "text/html": `<p><i>${HEADING}</i></p>${htmlOf(contents)}`,
      "text/plain": `${HEADING}\n${contents.map(textOf).join("")}`,
    });
    this.premises = premises;
  }

  /** The answers cell was not run, because an earlier cell failed. */
  skip(notice: string): void {
    this.expected--;
    this.say(notice);
  }

  removeIfOutOfDate(): void {
    const change = changeIn(this.premises);
    if (change) this.say(`The result that was here is out of date. ${change}`);
  }

  private say(text: string): void {
    this.premises = [];
    this.update({ "text/plain": text });
  }

  private update(data: Content["data"]): void {
    if (!this.place) return;
    const { output, id } = this.place;
    output.publish("update_display_data", { data, metadata: {}, transient: { display_id: id } });
  }
}

function textOf({ text, traceback, data }: Content): string {
  return text ?? `${traceback?.join("\n") ?? data?.["text/plain"] ?? ""}\n`;
}

/** Text that came in several messages goes into one block. */
function htmlOf(contents: Content[]): string {
  const pieces = contents.map((content) => {
    const html = content.data?.["text/html"];
    return html ? `</pre>${html}<pre>` : escape(textOf(content));
  });
  return `<pre>${pieces.join("")}</pre>`.replaceAll("<pre></pre>", "");
}
