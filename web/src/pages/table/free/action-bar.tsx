import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Naming } from "../../../api/guide.gen";
import { facesOf } from "../../../boards/free/scene";
import { useKeys } from "../../../boards/kit/keys";
import { list, t } from "../../../lib/language";
import { Button, Dialog, IconButton } from "../../../ui";
import { useAnswer } from "../../guide/answer";
import { type Action, actionsOf } from "./actions";
import type { Play } from "./play";

/** The few things most likely wanted next, under the thumb. `sorter` sorts the hand. */
export function ActionBar({ play, sorter }: { play: Play; sorter: ComponentChildren }) {
  const { usual, rest } = actionsOf(play);
  const busy = useRef(false);
  useKeys(async (key) => {
    if (key === "escape") play.clear();
    const action = [...usual, ...rest].find((one) => one.key === key);
    if (!action || busy.current) return;
    busy.current = true;
    await action.run();
    busy.current = false;
  });
  return (
    <div class="free-actions" role="toolbar" aria-label={t("Actions")}>
      {play.picked ? <IconButton icon="close" label={t("Put back")} onClick={() => play.clear()} /> : sorter}
      {usual.map(({ label, key, primary, rapid, run }, i) => (
        <Button key={i} kind={primary ? "primary" : "plain"} aria-keyshortcuts={key} data-rapid={rapid} onClick={run}>
          {label}
        </Button>
      ))}
      <Button aria-haspopup="dialog" onClick={() => (play.asking.value = { for: "more" })}>
        {t("More…")}
      </Button>
    </div>
  );
}

export function MoreDialog({ play, onClose }: { play: Play; onClose(): void }) {
  const { usual, rest } = actionsOf(play);
  return (
    <Dialog title={t("Actions")} onClose={onClose}>
      <Choices actions={[...rest, ...usual]} onClose={onClose} />
    </Dialog>
  );
}

/** Buttons that close their dialog. */
export function Choices({ actions, onClose }: { actions: Action[]; onClose(): void }) {
  return (
    <div class="free-choices">
      {actions.map(({ label, key, run }) => (
        <Button
          key={label}
          aria-keyshortcuts={key}
          onClick={() => {
            onClose();
            run();
          }}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

/** Says what the picked cards are called together, and what a tap will do. */
export function Hint({ play, deck }: { play: Play; deck: string }) {
  const { picked, view } = play;
  const faces = picked?.hand ?? facesOf(view, picked?.picks ?? []);
  const nameable = deck !== "standard" && faces.length > 1 && faces.length <= 18 && !faces.includes("");
  const search = new URLSearchParams({ cards: faces.join(" ") });
  const { data, fresh } = useAnswer<Naming>(nameable ? `/guide/name?${search}` : undefined);
  const names = fresh ? (data?.names ?? []) : [];
  return (
    <p class="free-hint" role="status">
      {names.length > 0 && <strong>{list(names, "unit")}</strong>}
      {fresh && names.length === 0 && <span>{t("No name covers them all")}</span>}
      {adviceFor(play) && <span>{adviceFor(play)}</span>}
    </p>
  );
}

function adviceFor({ picked, mode, view }: Play): string | undefined {
  if (mode.value === "moving") return t("Tap a pile, a player or the cloth.");
  if (mode.value === "adding") return t("Tap the other piles that you want.");
  if (picked?.hand) return t("Tap a pile or the cloth to play.");
  if (picked) return undefined;
  const untouched = view.piles.length === 1 && view.players.every(({ cards }) => cards === 0);
  return untouched ? t("Drag a card off the pile, or tap the pile for more.") : undefined;
}
