import { COLOUR, Live } from "../figure";
import { LIVE_TAG } from "../html";
import { Toy } from "../toy";
import { Controls, make } from "./controls";
import { Session } from "./session";
import { Reply } from "./worker";

const CSS = `
${LIVE_TAG} { border: 1px solid ${COLOUR.line}; }
${LIVE_TAG} .controls { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; }
${LIVE_TAG} label { display: flex; flex: 1 1 230px; gap: 8px; align-items: center; white-space: nowrap; }
${LIVE_TAG} input { flex: 1; min-width: 0; width: 0; min-height: 30px; font: 16px monospace; }
${LIVE_TAG} button {
  min-width: 44px; min-height: 36px; padding: 0 10px; font: inherit; color: inherit; cursor: pointer;
  background: ${COLOUR.paleBlue}; border: 1px solid ${COLOUR.blue}; border-radius: 6px;
  touch-action: manipulation;
}
${LIVE_TAG} .wide { flex: 1 1 100%; display: flex; flex-wrap: wrap; gap: 6px; align-items: center; }
${LIVE_TAG} textarea { flex: 1; min-width: 0; height: 7.5em; font: 13px/1.2 monospace; overflow-wrap: anywhere; }
${LIVE_TAG} .play { min-width: 64px; }
${LIVE_TAG} :focus-visible { outline: 2px solid ${COLOUR.blue}; outline-offset: 2px; }
${LIVE_TAG} .hint { margin: 6px 0 10px; font-size: 13px; color: ${COLOUR.grey}; }
${LIVE_TAG} .status { margin: 0; font-weight: bold; color: #a33c00; }
${LIVE_TAG} figcaption { min-height: 2.8em; }
@media (max-width: 600px) { ${LIVE_TAG} figcaption { min-height: 5.6em; } }
${LIVE_TAG} .stale { opacity: 0.2; }
${LIVE_TAG} [data-columns] { cursor: pointer; touch-action: manipulation; }
@keyframes roll { from { transform: translate(var(--from)); } }
@media (prefers-reduced-motion: no-preference) { .rolling { animation: roll 0.35s ease-in; } }
`;

/** Turns every figure that has a live form, now or later, into that. `script` is the Worker's URL. */
export function defineLiveFigures(script: string, toyNamed: (id: string) => Toy<unknown>): void {
  document.head.append(make("style", {}, CSS));
  customElements.define(
    LIVE_TAG,
    class extends HTMLElement {
      private stop?: () => void;
      connectedCallback(): void {
        this.stop = bringToLife(this, script, toyNamed);
      }
      disconnectedCallback(): void {
        this.stop?.();
      }
    },
  );
}

/** Returns a way to stop it. */
function bringToLife(
  host: HTMLElement,
  script: string,
  toyNamed: (id: string) => Toy<unknown>,
): () => void {
  const start = JSON.parse(host.getAttribute("start") ?? "") as Live;
  const { name, hint, keys } = toyNamed(start.toy);
  const session = new Session(script, start, hear);
  const controls = new Controls(session);
  const status = make("p", { className: "status", role: "status" });
  const stage = make("figure", { className: "figure", tabIndex: 0, ariaLive: "polite" });
  stage.innerHTML = host.querySelector("figure")?.innerHTML ?? "";
  Object.assign(host, { role: "group", ariaLabel: name });
  const origin = start.from === undefined ? "" : `This starts from ${start.from}. `;
  const help = make("p", { className: "hint" }, origin, hint);
  host.replaceChildren(controls.element, help, status, stage);

  function hear(reply: Reply): void {
    status.textContent = reply.kind === "scene" ? "" : reply.line;
    stage.classList.toggle("stale", reply.kind === "progress" || reply.kind === "refusal");
    if (reply.kind === "refusal" || reply.kind === "failure") controls.pause();
    if (reply.kind !== "scene") return;
    controls.update(reply.controls);
    stage.innerHTML = reply.html;
  }

  host.onkeydown = (event) => {
    const id = keys[`${event.shiftKey ? "Shift+" : ""}${event.key}`];
    // A field keeps all of its keys, and a button its Enter.
    const isOurs =
      event.target === stage ||
      (event.target instanceof HTMLButtonElement && event.key !== "Enter");
    if (!id || !isOurs || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    stage.focus({ preventScroll: true });
    controls.act(id);
  };
  stage.onclick = (event) => {
    const cell = cellUnder(event);
    if (cell) controls.act("cell", cell.join());
  };
  session.reset();
  return () => {
    controls.pause();
    session.stop();
  };
}

/** A board that can be edited lies under a rectangle that says how many cells it has. */
function cellUnder({ target, clientX, clientY }: MouseEvent): number[] | undefined {
  if (!(target instanceof SVGRectElement) || !target.dataset.columns) return undefined;
  const { left, top, width, height } = target.getBoundingClientRect();
  return [
    Math.floor((Number(target.dataset.columns) * (clientX - left)) / width),
    Math.floor((Number(target.dataset.rows) * (clientY - top)) / height),
  ];
}
