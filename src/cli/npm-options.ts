// In `npm run rockloop day14 FILE --steps=3`, npm takes the option for one of its own, and does not
// pass it on. It only leaves a variable, npm_config_steps. Going on would answer another question.
import { existsSync, readFileSync } from "node:fs";
import { RockloopError } from "../common/error";

/** Refuses to go on if npm has kept back one of these options, or the start of one's name. */
export function refuseOptionsKeptByNpm(options: readonly string[], args: readonly string[]): void {
  if (!process.env.npm_command) return;
  const kept = Object.keys(process.env)
    .flatMap((name) => /^npm_config_(\w{2,})$/.exec(name)?.[1].replaceAll("_", "-") ?? [])
    .filter((name) => options.some((option) => `${option}s`.startsWith(`--${name}`)))
    .filter((name) => !args.includes(`--${name}`) && !isInSettings(name))
    .map((name) => `--${name}`);
  if (kept.length === 0) return;
  const script = process.env.npm_lifecycle_event ?? "rockloop";
  const start = process.env.npm_command === "exec" ? "npx rockloop" : `npm run -s ${script} --`;
  throw new RockloopError(
    "input",
    `npm kept ${kept.join(" and ")} for itself, so nothing was run. Begin the command with "${start}", and put all the rest after that. If you did, npm got the option from a variable whose name begins with npm_config_, so unset that.`,
  );
}

/** A line in an .npmrc leaves the same variable as an option does. */
function isInSettings(name: string): boolean {
  const { npm_config_userconfig, npm_config_globalconfig, npm_config_local_prefix } = process.env;
  const line = new RegExp(`^\\s*${name}\\s*(=|$)`, "m");
  return [npm_config_userconfig, npm_config_globalconfig, `${npm_config_local_prefix}/.npmrc`].some(
    (file) => file && existsSync(file) && line.test(readFileSync(file, "utf8")),
  );
}
