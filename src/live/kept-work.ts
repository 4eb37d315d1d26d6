// Keeps what a reader has typed into a figure, for when the figure is drawn again in the same tab.
// A frame in Jupyter has no storage, and neither do some browsers. There, the figure starts afresh.
import { Live } from "../figures/figure";

export function keepWork({ toy, isKept }: Live, state: unknown): void {
  try {
    const { kept } = state as { kept: unknown };
    if (isKept) sessionStorage.setItem(`rockloop-figure ${toy}`, JSON.stringify(kept));
  } catch {
    // There is no storage.
  }
}

export function withKeptWork({ toy, isKept, state }: Live): unknown {
  try {
    const kept = isKept && sessionStorage.getItem(`rockloop-figure ${toy}`);
    return kept ? { ...(state as object), kept: JSON.parse(kept) as unknown } : state;
  } catch {
    return state;
  }
}
