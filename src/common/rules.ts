// Readers edit the rules that the listings show. An engine has some of those rules built in, so
// before its first use it is compared with the readable steps. If they differ, it refuses to run.
import { RockloopError } from "./error";

/** `findEdit` names a rule that the engine cannot follow, if there is one. It may use the engine. */
export function rulesGuard(
  day: string,
  notebook: string,
  findEdit: () => string | undefined,
): () => void {
  let isChecked = false;
  return () => {
    if (isChecked) return;
    isChecked = true;
    try {
      const edit = findEdit();
      if (edit)
        throw new RockloopError(
          "setup",
          `the engine cannot follow ${edit}, and \`solve\` and many figures need the engine. Undo your edit in src/${day}/, and restart the kernel if you are in Jupyter. To try other rules, edit the cell under "Change it yourself" in notebook ${notebook}.`,
        );
    } catch (error) {
      isChecked = false;
      throw error;
    }
  };
}
