// The commands. So that solving starts quickly, the build joins this and its imports into one file.
import { Command } from "commander";
import { dayCommand } from "./day-command";
import { refuseOptionsKeptByNpm } from "./npm-options";
import { reportFailure } from "../common/node/failure";
import { MANIFEST } from "../common/node/home";
import { PUZZLES } from "../puzzles";

/** The options of JupyterLab's that people give. We pass on any. */
const LAB_OPTIONS = ["--allow-root", "--ip", "--notebook-dir", "--port"];

const program = new Command("rockloop")
  .description("Exact answers to two Advent of Code puzzles, and notebooks that explain them.")
  .version(MANIFEST.version)
  .enablePositionalOptions()
  // A suggestion would be a second line, and an error is one.
  .showSuggestionAfterError(false);

for (const puzzle of PUZZLES) program.addCommand(dayCommand(puzzle).copyInheritedSettings(program));

// Imported on demand, so that solving loads nothing of Jupyter's.
program
  .command("lab")
  .description("put the notebooks in this folder, if they are missing, and open them in JupyterLab")
  .argument("[options...]", "passed on to JupyterLab")
  .allowUnknownOption()
  .action(async (args: string[]) => (await import("../jupyter/lab")).openLab(process.cwd(), args));

program
  .command("register")
  .description("register the kernel for this folder, for VS Code or your own Jupyter")
  .action(async () => (await import("../jupyter/lab")).register(process.cwd()));

program.hook("preSubcommand", (_, command) => {
  const options = command.options.flatMap(({ long }) => long ?? []);
  refuseOptionsKeptByNpm(command.name() === "lab" ? LAB_OPTIONS : options, process.argv);
});

program.parseAsync().catch(reportFailure);
