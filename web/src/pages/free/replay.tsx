import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { FreeReplay, FreeUpdate } from "../../api/wire.gen";
import type { Deck } from "../../boards";
import { FreeBoard, FreeSeats, sortsOf } from "../../boards/free";
import { Cloth } from "../../boards/free/cloth";
import { Line } from "../../boards/free/line";
import { Camera } from "../../boards/kit/camera";
import { Hand } from "../../boards/kit/hand";
import { api, messageOf } from "../../lib/api";
import { caughtUp } from "../../lib/identity";
import { t } from "../../lib/language";
import { Loading, Notice, Page } from "../../ui";
import { Transport } from "../replay/transport";

/** Long enough that a slider on its way does not fetch all that it passes. */
const restMillis = 120;

/** The frame of a step or, until that is in, the one last shown. */
function useFrame(code: string, step: number) {
  const [{ steps, deck, frames }, setKnown] = useState({ steps: 0, deck: "", frames: new Map<number, FreeUpdate>() });
  const [error, setError] = useState<string>();
  const shown = useRef<FreeUpdate>(undefined);
  const frame = frames.get(Math.min(step, steps));
  useEffect(() => {
    if (frame) return setError(undefined);
    const abort = new AbortController();
    const timer = setTimeout(async () => {
      try {
        await caughtUp();
        const path = `/tables/${encodeURIComponent(code)}/replay?step=${step}`;
        const page = await api<FreeReplay>(path, { signal: abort.signal });
        const fresh = page.frames.map((one) => [one.step, one] as const);
        setKnown({ ...page, frames: new Map([...frames, ...fresh]) });
      } catch (failure) {
        if (!abort.signal.aborted) setError(messageOf(failure));
      }
    }, restMillis);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [step, frame]);
  shown.current = frame ?? shown.current;
  return { frame: shown.current, steps, deck: deck as Deck, frames, error };
}

export function Replay({ code, first }: { code: string; first: number }) {
  const [wanted, go] = useState(Math.max(first, 0));
  const { frame, steps, deck, frames, error } = useFrame(code, wanted);
  const camera = useMemo(() => new Camera(), []);
  const lines = useMemo(() => frame?.lines.slice(-1) ?? [], [frame]);
  const at = Math.min(wanted, steps);
  const [line] = lines;
  return (
    <Page title={t("Replay of a free table")} bare={Boolean(frame)}>
      <div class="stack free-replay">
        {frame && <h1 class="visually-hidden">{t("Replay of a free table")}</h1>}
        {error ? <Notice kind="error">{error}</Notice> : !frame && <Loading />}
        {frame && (
          <>
            <div class="felt">
              <FreeBoard deck={deck} view={frame.view} lines={lines}>
                <FreeSeats view={frame.view} />
                <Cloth view={frame.view} camera={camera} carries={[]} />
                {frame.view.seat > 0 && (
                  <div class="free-hand">
                    <Hand cards={frame.view.hand} sorts={sortsOf(deck)} side={() => null} />
                  </div>
                )}
              </FreeBoard>
            </div>
            <p role="status">
              {line ? <Line line={line} lines={frames.get(line.count ?? 0)?.lines} /> : t("The table is laid.")}
            </p>
            <input
              type="range"
              aria-label={t("Action {n} of {all}", { n: at, all: steps })}
              max={steps}
              value={at}
              onInput={(event) => go(event.currentTarget.valueAsNumber)}
            />
            <Transport at={at} last={steps} go={go} show={go} />
            <p class="muted small">{t("A replay shows only the cards that you saw at the time.")}</p>
          </>
        )}
        <div>
          <a class="button" href={`/t/${encodeURIComponent(code)}`}>
            {t("Go to the table")}
          </a>
        </div>
      </div>
    </Page>
  );
}
