// The script of the live figures. It is written into a page, after the figures, and starts itself
// again as their Worker.
import { defineLiveFigures } from "./element";
import { answerRequests } from "./worker";

if (typeof document === "undefined") answerRequests();
else {
  const source = new Blob([document.currentScript?.textContent ?? ""], { type: "text/javascript" });
  defineLiveFigures(URL.createObjectURL(source));
}
