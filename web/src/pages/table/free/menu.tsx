// What concerns the table as a whole: its log, its people, and what can be made of it.
import { useState } from "preact/hooks";
import type { Deck } from "../../../boards";
import { Line } from "../../../boards/free/line";
import { ThemePicker } from "../../../cards";
import { rich, t } from "../../../lib/language";
import { classes } from "../../../lib/words";
import { layoutOf, setUps } from "../../../setup/free";
import { Button, Dialog, Field, Form, Icon, Switch, toast } from "../../../ui";
import { LanguageButton } from "../../../ui/languages";
import { Unkept } from "../../../ui/shelf";
import { Scroller } from "../chat";
import { useTable } from "../context";
import { Invite } from "../invite";
import { People } from "../people";
import { muted } from "../sound";
import type { Asked } from "./dialogs";
import type { Feed } from "./feed";
import { WriteAsGame } from "./note";

export function Log({ feed }: { feed: Feed }) {
  const lines = feed.lines.value;
  return (
    <Scroller label={t("Moves")} latest={lines.at(-1)}>
      {lines.map((line, i) => (
        <li key={line.step} class={classes(line.seat !== lines[i - 1]?.seat && "opens")}>
          <Line line={line} lines={lines} />
        </li>
      ))}
    </Scroller>
  );
}

export function PeopleDialog({ onClose }: Asked) {
  return (
    <Dialog title={t("Players and invitation")} onClose={onClose}>
      <div class="stack">
        <Invite />
        <People />
      </div>
    </Dialog>
  );
}

export function MenuDialog({ play, onClose }: Asked) {
  const { room, game } = useTable();
  return (
    <Dialog title={t("This table")} onClose={onClose}>
      <div class="stack">
        <div class="free-choices">
          <Button icon="download" onClick={() => (play.asking.value = { for: "set-up" })}>
            {t("Save as a set-up")}
          </Button>
          <WriteAsGame />
          <a class="button" href={`/free/${room.id}`}>
            <Icon name="play" />
            {t("Replay")}
          </a>
        </div>
        <details>
          <summary>{t("Mouse, fingers and keys")}</summary>
          <Help />
        </details>
        <Switch label={t("Sound")} checked={!muted.value} onChange={(on) => (muted.value = !on)} />
        <ThemePicker deck={game.deck as Deck} />
        <div>
          <LanguageButton labelled />
        </div>
      </div>
    </Dialog>
  );
}

function Help() {
  return (
    <ul class="primer">
      <li>{t("Tap cards in your hand, then a pile or the cloth. They go down in the order that you tapped them.")}</li>
      <li>{t("Drag a card to a pile, a player or your hand. To drag a whole pile, tap it first.")}</li>
      <li>{t("Tap a player for their score and the turn.")}</li>
      <li>{t("Drag the cloth to look about; scroll or pinch to zoom.")}</li>
      <li>
        {rich(
          "Arrows choose a card and <kbd>Enter</kbd> taps it. <kbd>Shift</kbd> with an arrow slides a pile. <kbd>Z</kbd> undoes, <kbd>+</kbd> and <kbd>-</kbd> zoom, and <kbd>0</kbd> shows every card. Other keys are shown on their buttons, under More.",
          { kbd: (key) => <kbd>{key}</kbd> },
        )}
      </li>
    </ul>
  );
}

export function SetUpDialog({ play: { view, feed }, onClose }: Asked) {
  const { options = {} } = useTable().room.setup;
  const [name, setName] = useState("");
  async function save() {
    if (!(await setUps.shelf.put({ name: name.trim(), options, layout: layoutOf(view, feed.note.value) }).kept)) return;
    toast(t("Saved. It is under “My set-ups” when you open a free table."));
    onClose();
  }
  return (
    <Dialog title={t("Save as a set-up")} onClose={onClose}>
      <Form class="stack" onSubmit={save}>
        <p>
          {t(
            "It keeps the piles, the areas and the note. Cards in hands go back to the stock, and face-down cards are shuffled anew each time.",
          )}
        </p>
        <Unkept shelf={setUps.shelf} what={t("your set-up")} />
        <div class="name-form">
          <Field label={t("Name")}>
            <input
              required
              autofocus
              dir="auto"
              pattern=".*\S.*"
              maxLength={60}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </Field>
          <Button kind="primary" type="submit">
            {t("Save")}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
