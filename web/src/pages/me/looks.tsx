import { useState } from "preact/hooks";
import type { Player } from "../../api/players.gen";
import { maxNameLength } from "../../lib/identity";
import { t } from "../../lib/language";
import { Button, Field, Form, Mark, toast } from "../../ui";
import { markColours, markShapes, partsOfMark } from "../../ui/mark";
import { edit } from "./changes";

function colourName(colour: string): string {
  return t(
    "{colour, select, red {Red} orange {Orange} gold {Gold} green {Green} teal {Teal} blue {Blue} purple {Purple} other {Slate}}",
    { colour },
  );
}

function shapeName(shape: string): string {
  // Translators: the shapes of a player's mark. A spade and a club are those of ordinary playing cards.
  return t(
    "{shape, select, star {Star} moon {Moon} heart {Heart} diamond {Diamond} spade {Spade} club {Club} crown {Crown} leaf {Leaf} bolt {Lightning} drop {Drop} ring {Ring} other {Triangle}}",
    { shape },
  );
}

export function Looks({ player }: { player: Player }) {
  const [typed, setTyped] = useState<string>();
  // A mark shows as chosen while it is on its way.
  const [chosen, setChosen] = useState<string>();
  const [colour, shape] = partsOfMark(chosen ?? player.mark);
  async function rename() {
    if (!(await edit({ name: typed ?? player.name }))) return;
    setTyped(undefined);
    toast(t("Your name is saved. Tables where you already sit keep the name that you sat down under."));
  }
  async function choose(mark: string) {
    setChosen(mark);
    await edit({ mark });
    setChosen((now) => (now === mark ? undefined : now));
  }
  return (
    <section class="panel stack">
      <h2>{t("Name and mark")}</h2>
      <Form class="me-inline" onSubmit={rename}>
        <Field label={t("Your name")}>
          <input
            required
            dir="auto"
            autocomplete="nickname"
            maxLength={maxNameLength}
            value={typed ?? player.name}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </Field>
        <Button type="submit">{t("Rename")}</Button>
      </Form>
      <Marks
        label={t("Colour")}
        marks={Object.keys(markColours).map((other) => [`${other}-${shape}`, colourName(other)])}
        value={`${colour}-${shape}`}
        onChange={choose}
      />
      <Marks
        label={t("Shape")}
        marks={Object.keys(markShapes).map((other) => [`${colour}-${other}`, shapeName(other)])}
        value={`${colour}-${shape}`}
        onChange={choose}
      />
    </section>
  );
}

interface MarksProps {
  label: string;
  marks: [mark: string, name: string][];
  value: string;
  onChange(mark: string): void;
}

function Marks({ label, marks, value, onChange }: MarksProps) {
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <div class="me-marks">
        {marks.map(([mark, name]) => (
          <label key={name} title={name}>
            <input
              type="radio"
              name={label}
              aria-label={name}
              checked={mark === value}
              onChange={() => onChange(mark)}
            />
            <Mark mark={mark} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
