// tslab's replies to the requests that run no code, corrected to follow Jupyter's messaging protocol.
import { version } from "@tslab/typescript-for-tslab";
import { tslab } from "./parts";

const { JupyterHandlerImpl } = tslab.jupyter;

type Base = InstanceType<typeof JupyterHandlerImpl>;
type ArgumentOf<Method extends keyof Base> = Parameters<Base[Method]>[0];
type ResultOf<Method extends keyof Base> = ReturnType<Base[Method]> & { status: string };

export class Handler extends JupyterHandlerImpl {
  override handleKernel(): ResultOf<"handleKernel"> {
    const info = super.handleKernel();
    return { ...info, status: "ok", language_info: { ...info.language_info, version } };
  }

  override handleInspect(request: ArgumentOf<"handleInspect">): ResultOf<"handleInspect"> {
    return super.handleInspect(inUnits(request));
  }

  override handleComplete(request: ArgumentOf<"handleComplete">): ResultOf<"handleComplete"> {
    const reply = super.handleComplete(inUnits(request));
    const [cursor_start, cursor_end] = [reply.cursor_start, reply.cursor_end].map(
      (units) => [...request.code.slice(0, units)].length,
    );
    return { ...reply, cursor_start, cursor_end };
  }

  override handleShutdown({ restart }: ArgumentOf<"handleShutdown">): ResultOf<"handleShutdown"> {
    return { status: "ok", restart };
  }
}

/** Jupyter counts the cursor's position in code points, and the compiler counts UTF-16 units. */
function inUnits<Place extends { code: string; cursor_pos: number }>(place: Place): Place {
  return { ...place, cursor_pos: [...place.code].slice(0, place.cursor_pos).join("").length };
}
