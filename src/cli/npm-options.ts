// In `npm run rockloop day14 FILE --steps=3`, npm takes the option for one of its own, and does not
// pass it on. It only leaves a variable, npm_config_steps. Going on would answer another question.
import { RockloopError } from "../error";

/** Refuses to go on if npm has kept back one of these options, or the start of one's name. */
export function refuseOptionsKeptByNpm(options: readonly string[], args: readonly string[]): void {
  if (!process.env.npm_command) return;
  const kept = Object.keys(process.env)
    .flatMap((name) => /^npm_config_(\w{2,})$/.exec(name)?.[1] ?? [])
    .map((name) => `--${name.replaceAll("_", "-")}`)
    .filter((name) => options.some((option) => `${option}s`.startsWith(name)))
    .filter((name) => !args.includes(name));
  if (kept.length === 0) return;
  const script = process.env.npm_lifecycle_event ?? "rockloop";
  const start = process.env.npm_command === "exec" ? "npx rockloop" : `npm run -s ${script} --`;
  throw new RockloopError(
    "input",
    `npm kept ${kept.join(" and ")} for itself, so nothing was run. Begin the command with "${start}", and put all the rest after that.`,
  );
}
