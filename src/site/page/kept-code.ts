// What the reader has written in one editable cell. localStorage has a key for each cell, so that
// two tabs do not overwrite each other's cells.

/** What the build knows of an editable cell. */
export interface EditableCell {
  /** Its place among the program's cells, and the places of the cells that check it. */
  index: number;
  checks: number[];
  id: string;
  source: string;
  heading: string;
}

/** Readers' browsers hold these, so a field may be added, but none may change. */
interface Saved {
  source?: string;
  /** The reader's code, and the digest of any input, as they were when this cell passed its check. */
  passed?: string;
  /** The code that Reset has taken out of this cell, with the latest last. */
  setAside?: string[];
}

export class KeptCode {
  saved: Saved = {};
  /** Whether the browser has taken the last change. */
  isKept = true;

  constructor(
    readonly cell: EditableCell,
    readonly key: string,
  ) {
    this.load();
  }

  get source(): string {
    return this.saved.source ?? this.cell.source;
  }

  /** Takes up what another tab has saved, unless this tab's code is kept nowhere else. */
  load(): void {
    try {
      if (this.isKept) this.saved = JSON.parse(localStorage.getItem(this.key) ?? "{}") as Saved;
    } catch {
      this.isKept = false;
    }
  }

  save(change: Saved): void {
    Object.assign(this.saved, change);
    if (this.saved.source === this.cell.source) delete this.saved.source;
    try {
      localStorage.setItem(this.key, JSON.stringify(this.saved));
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
  }

  reset(): void {
    const { source, setAside = [] } = this.saved;
    const others = setAside.filter((it) => it !== source);
    this.save({ source: undefined, setAside: source ? [...others, source] : others });
  }

  /** What has been written since goes to the back of the queue, so nothing is ever lost. */
  undoReset(): void {
    const { source, setAside = [] } = this.saved;
    const others = setAside.slice(0, -1);
    this.save({ source: setAside.at(-1), setAside: source ? [source, ...others] : others });
  }
}
