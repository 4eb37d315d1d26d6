// Readers work on copies of the notebooks. A copy is kept up to date until its reader changes it.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { sync as writeFileAtomic } from "write-file-atomic";

interface Notebook {
  cells: { cell_type: string; source: string | string[] }[];
  /** In a copy, `rockloop` holds digests of the original that the copy was made from. */
  metadata: { rockloop?: { cells: string; file: string } };
}

/** Version 0.1 put no digests in its copies. These are the digests of that version's cells. */
const UNMARKED: Record<string, string | undefined> = {
  "01-tilting-rocks.ipynb": "a941208ebdc8897f",
  "02-falling-rocks.ipynb": "e62638999fd8242b",
  "03-proving-the-repeat.ipynb": "122ff6f3c7fd4971",
  "04-giant-periods.ipynb": "951ad129e7e7481c",
};

/** "kept" means that the reader has changed the copy, and that there is a newer original. */
type Update = "added" | "updated" | "kept" | "unreadable" | "current";

export function updateCopy(original: string, copy: string): Update {
  const text = readFileSync(original, "utf8");
  const notebook = JSON.parse(text) as Notebook;
  const latest = { cells: cellsDigest(notebook), file: digest(text) };
  const isThere = existsSync(copy);
  if (isThere) {
    const found = examine(copy);
    if (!found) return "unreadable";
    const copied = found.copied?.cells ?? UNMARKED[basename(copy)];
    if (found.cells !== copied && found.cells !== latest.cells)
      return copied === latest.cells ? "current" : "kept";
    if (found.copied?.file === latest.file) return "current";
  }
  notebook.metadata.rockloop = latest;
  writeFileAtomic(copy, `${JSON.stringify(notebook, null, 1)}\n`);
  return isThere ? "updated" : "added";
}

/** Gives nothing for a file that cannot be read as a notebook. */
function examine(
  copy: string,
): { cells: string; copied: Notebook["metadata"]["rockloop"] } | undefined {
  try {
    const notebook = JSON.parse(readFileSync(copy, "utf8")) as Notebook;
    return { cells: cellsDigest(notebook), copied: notebook.metadata.rockloop };
  } catch {
    return undefined;
  }
}

/** Running and saving change outputs and metadata, and can add an empty cell. Those are not edits. */
function cellsDigest({ cells }: Notebook): string {
  const written = cells.map(({ cell_type, source }) => [cell_type, [source].flat().join("")]);
  return digest(JSON.stringify(written.filter(([, source]) => source.trim())));
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
