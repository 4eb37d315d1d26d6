import { Toy } from "../toy";
import { defineLiveFigures } from "./element";
import { answerRequests } from "./worker";

/** The script that calls this is written into a page, after the figures. It is also their Worker. */
export function startLiveFigures(toys: readonly Toy<unknown>[]): void {
  const named = (id: string): Toy<unknown> => toys.filter((toy) => toy.id === id)[0];
  if (typeof document === "undefined") return answerRequests(named);
  const source = new Blob([document.currentScript?.textContent ?? ""], { type: "text/javascript" });
  defineLiveFigures(URL.createObjectURL(source), named);
}
