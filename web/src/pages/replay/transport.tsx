import { useEffect, useState } from "preact/hooks";
import { clamp } from "../../lib/clamp";
import { t } from "../../lib/language";
import { IconButton } from "../../ui";

const playMillis = 1100;

interface TransportProps {
  at: number;
  last: number;
  go(to: number): void;
  /** As `go`, and brings the board into sight. */
  show(to: number): void;
}

/** The buttons and keys that move through a game. */
export function Transport({ at, last, go, show }: TransportProps) {
  const [wanted, setPlaying] = useState(false);
  const playing = wanted && at < last;
  const jump = (to: number) => {
    setPlaying(false);
    show(clamp(to, 0, last));
  };
  useEffect(() => {
    if (!playing) return setPlaying(false);
    const timer = setTimeout(() => go(at + 1), playMillis);
    return () => clearTimeout(timer);
  }, [playing, at]);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
      const elsewhere =
        event.target instanceof Element &&
        event.target.closest("[type=range], select, dialog, .board [role=grid], .hand");
      if (to === undefined || elsewhere || event.altKey || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      jump(to);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  return (
    <div class="replay-transport">
      <IconButton icon="first" label={t("The deal")} aria-disabled={at === 0} onClick={() => jump(0)} />
      <IconButton icon="back" label={t("Previous move")} aria-disabled={at === 0} onClick={() => jump(at - 1)} />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? t("Pause") : t("Play through")}
        onClick={() => {
          show(at === last ? 0 : at);
          setPlaying(!playing);
        }}
      />
      <IconButton
        kind="primary"
        icon="next"
        label={t("Next move")}
        aria-disabled={at === last}
        onClick={() => jump(at + 1)}
      />
      <IconButton icon="last" label={t("The end")} aria-disabled={at === last} onClick={() => jump(last)} />
    </div>
  );
}
