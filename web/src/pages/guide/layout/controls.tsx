import { messageOf, useApi } from "../../../lib/api";
import { copyText, download } from "../../../lib/browser";
import { rich, t } from "../../../lib/language";
import { Button, IconButton, Switch, toast } from "../../../ui";
import { type Desk, snapping } from "./desk";
import { pictureOf } from "./picture";
import { type Shape, shapes } from "./shapes";

const zoomStep = 1.5;

/** What can be done to the selected card, and to the view. */
export function CardBar({ desk }: { desk: Desk }) {
  const laid = desk.current;
  const angle = laid?.angle ?? 0;
  return (
    <div class="guide-bar">
      <fieldset aria-label={t("The selected card")} disabled={!laid}>
        <Button onClick={() => desk.flip()}>{t("Flip")}</Button>
        <IconButton kind="plain" icon="rotate" label={t("Quarter turn")} onClick={() => desk.turnTo(angle + 90)} />
        <input
          type="range"
          aria-label={t("Turn", {}, "button: rotate a card")}
          min={-180}
          max={180}
          step={5}
          value={angle > 180 ? angle - 360 : angle}
          onInput={(event) => desk.turnTo(Math.max(event.currentTarget.valueAsNumber, -179))}
        />
      </fieldset>
      <div>
        <IconButton icon="undo" label={t("Undo")} disabled={!desk.work.canUndo} onClick={() => desk.undo()} />
        <IconButton
          class="guide-zoom"
          icon="minus"
          label={t("Zoom out")}
          onClick={() => desk.camera.zoom(1 / zoomStep, "glide")}
        />
        <IconButton
          class="guide-zoom"
          icon="plus"
          label={t("Zoom in")}
          onClick={() => desk.camera.zoom(zoomStep, "glide")}
        />
        <IconButton icon="fit" label={t("Show every card")} onClick={() => desk.fit("glide")} />
      </div>
    </div>
  );
}

export function Arrangements({ desk }: { desk: Desk }) {
  return (
    <fieldset>
      <legend class="field-label">{t("Start from")}</legend>
      <div class="guide-buttons four">
        {(Object.keys(shapes) as Shape[]).map((shape) => (
          <Button key={shape} onClick={() => desk.arrange(shape)}>
            {{ Line: t("Line"), Grid: t("Grid"), Ring: t("Ring"), Spiral: t("Spiral") }[shape]}
          </Button>
        ))}
      </div>
      <div class="guide-buttons">
        <Button onClick={() => desk.shuffle()}>{t("Shuffle")}</Button>
        <Button onClick={() => desk.flipAll()}>{t("Flip all")}</Button>
      </div>
    </fieldset>
  );
}

export function Sharing({ desk }: { desk: Desk }) {
  const origin = useApi<{ inviteOrigin: string }>("/server", { constant: true }).data?.inviteOrigin || location.origin;
  const share = async () => {
    history.replaceState(null, "", desk.link);
    toast((await copyText(origin + desk.link)) ? t("Link copied.") : t("Copy the link from the address bar."));
  };
  const savePicture = () =>
    pictureOf(desk.layout.value, desk.deck).then(
      (picture) => download(`${desk.deck}-layout.png`, picture),
      (error) => toast(messageOf(error), "error"),
    );
  return (
    <div class="guide-buttons">
      <Button kind="primary" icon="link" onClick={share}>
        {t("Copy link")}
      </Button>
      <Button icon="download" onClick={savePicture}>
        {t("Save picture")}
      </Button>
    </div>
  );
}

export function Help() {
  return (
    <>
      <Switch
        label={t("Snap")}
        help={t("A card dropped beside another lines up. Dropped on it, they swap.")}
        checked={snapping.value}
        onChange={(on) => (snapping.value = on)}
      />
      <details class="small">
        <summary>{t("Mouse, fingers and keys")}</summary>
        <p>
          {t(
            "Drag a card to move it, and double-click to flip it. Drag the cloth to look about; scroll or pinch to zoom.",
          )}
        </p>
        <p id="guide-layout-keys">
          {rich(
            "Arrows choose a card. <kbd>Enter</kbd> picks it up and puts it down; in between, arrows carry it, in small steps with <kbd>Shift</kbd>, and <kbd>Esc</kbd> puts it back. <kbd>R</kbd> turns it, <kbd>F</kbd> flips it, and <kbd>Ctrl</kbd>+<kbd>Z</kbd> undoes.",
            { kbd: (key) => <kbd>{key}</kbd> },
          )}
        </p>
      </details>
    </>
  );
}
