// One file, with a policy that lets it run its own scripts. Those load nothing but the editor.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { COLOUR } from "../figures/figure";
import { FIGURE_CSS } from "../figures/html";
import { HOME } from "../common/node/home";
import { FRAME_SCRIPT } from "./page/sandbox";

export interface Contents {
  /** The title and the description are text, already escaped. */
  title: string;
  description: string;
  body: string;
  /** These run, in order, at the end of the body. */
  scripts: string[];
}

/** Without an icon, a browser would ask the host for one. */
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r=".8" fill="${COLOUR.blue}"/></svg>`;

export function documentOf({ title, description, body, scripts }: Contents): string {
  // The frames that a page makes are under its policy too.
  const hashes = [...scripts, FRAME_SCRIPT].map(
    (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  );
  const policy = [
    "default-src 'none'",
    `script-src ${hashes.join(" ")} 'strict-dynamic'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const css = readFileSync(join(HOME, "src", "site", "page", "page.css"), "utf8");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<meta name="description" content="${description}">
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>${FIGURE_CSS}${css}</style>
</head>
<body>
${body}
${scripts.map((script) => `<script>${script}</script>`).join("\n")}
</body>
</html>
`;
}
