import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const MINUTES = 60_000;

export function chromiumPath() {
  return process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
}

export function launchChromium() {
  return chromium.launch({
    executablePath: chromiumPath(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}
