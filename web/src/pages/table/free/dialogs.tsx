// The dialogs that ask how many, which, or for whom.
import { useState } from "preact/hooks";
import type { FreeArea, FreePile } from "../../../api/wire.gen";
import { CardGrid } from "../../../boards/free/card-grid";
import { freePlace, pitch } from "../../../boards/free/geometry";
import { maxNameLength } from "../../../lib/identity";
import { number, t } from "../../../lib/language";
import { Button, Dialog, Field, Form } from "../../../ui";
import { Choices } from "./action-bar";
import type { Action } from "./actions";
import { type Play, pickOf } from "./play";

export interface Asked {
  play: Play;
  onClose(): void;
}

const counts = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];

export function CountDialog({ play, onClose, verb, pile }: Asked & { verb: "deal" | "draw"; pile: FreePile }) {
  function choose(count: number) {
    onClose();
    play.finish({ do: verb, pile: pile.id, count });
  }
  return (
    <Dialog title={verb === "deal" ? t("How many cards each?") : t("How many cards?")} onClose={onClose}>
      <div class="free-numbers">
        {counts.map((count) => (
          <Button key={count} onClick={() => choose(count)}>
            {count}
          </Button>
        ))}
        <Button class="wide" onClick={() => choose(pile.cards.length)}>
          {t("All cards")}
        </Button>
      </div>
    </Dialog>
  );
}

/** `cards` are from the bottom, and are shown from the top. */
export function SearchDialog({ play, onClose, pile, cards }: Asked & { pile: FreePile; cards: string[] }) {
  const [chosen, setChosen] = useState<number[]>([]);
  const placeOf = (shown: number) => cards.length - 1 - shown;
  const picks = [pickOf(pile, chosen.map(placeOf))];
  const take = (to: object) => {
    onClose();
    play.finish({ do: "move", picks, ...to });
  };
  return (
    <Dialog
      title={t("The pile, from the top")}
      onClose={onClose}
      wide
      actions={
        <>
          <Button disabled={chosen.length === 0} onClick={() => take({ face: "up", ...freePlace(play.view) })}>
            {t("Turn up")}
          </Button>
          <Button kind="primary" disabled={chosen.length === 0} onClick={() => take({ seat: play.view.seat })}>
            {t("Take", {}, "button: take cards into the hand")}
          </Button>
        </>
      }
    >
      <CardGrid
        label={t("The pile, from the top")}
        cards={cards.toReversed()}
        chosen={(i) => chosen.includes(i)}
        onToggle={(i) => setChosen(chosen.includes(i) ? chosen.filter((other) => other !== i) : [...chosen, i])}
      />
    </Dialog>
  );
}

export function SeatDialog({ play, onClose, seat }: Asked & { seat: number }) {
  const [points, setPoints] = useState("");
  const { view, picked, feed } = play;
  const { name = "", score = 0 } = view.players.find((player) => player.seat === seat) ?? {};
  const own = seat === view.seat;
  const add = (count: number) => feed.act({ do: "score", seat, count });
  const actions: (Action | false | undefined)[] = [
    !own && picked && { label: t("Give to {name}", { name }), run: () => play.put(picked, { seat }) },
    !own &&
      picked?.hand && { label: t("Show to {name}", { name }), run: () => play.finish({ do: "show", ...picked, seat }) },
    view.hand.length > 0 && {
      label: own ? t("Show my hand to all") : t("Show my hand to {name}", { name }),
      run: () => play.finish({ do: "show", seat: own ? undefined : seat }),
    },
    view.turn !== seat && {
      label: own ? t("Take the turn") : t("Give them the turn"),
      run: () => feed.act({ do: "pass", seat }),
    },
  ];
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack">
        <Choices actions={actions.flatMap((action) => action || [])} onClose={onClose} />
        <fieldset class="free-score" data-rapid>
          <legend class="field-label">{t("Score")}</legend>
          {[-5, -1, 0, 1, 5].map((count) =>
            count === 0 ? (
              <output key={count}>{number(score)}</output>
            ) : (
              // Quick taps all count.
              <Button key={count} onClick={() => void add(count)}>
                {number(count, { signDisplay: "always" })}
              </Button>
            ),
          )}
        </fieldset>
        <Form class="name-form" onSubmit={async () => (await add(Number(points))) && onClose()}>
          <Field label={t("Points to add")}>
            <input
              required
              type="number"
              min={-999_999}
              max={999_999}
              value={points}
              onInput={(event) => setPoints(event.currentTarget.value)}
            />
          </Field>
          <Button type="submit">{t("Add", {}, "button: add points or a rule")}</Button>
        </Form>
      </div>
    </Dialog>
  );
}

export function AreaDialog({ play, onClose, area: given }: Asked & { area: FreeArea }) {
  const [area, setArea] = useState(given);
  const save = async (saved: FreeArea) => (await play.finish({ do: "area", area: saved })) && onClose();
  const side = (label: string, length: "width" | "height", least: number, step: number) => (
    <Field label={label}>
      <input
        type="range"
        min={1}
        max={length === "width" ? 12 : 8}
        value={Math.round((area[length] - least) / step) + 1}
        onInput={(event) => setArea({ ...area, [length]: least + (event.currentTarget.valueAsNumber - 1) * step })}
      />
    </Field>
  );
  const cards = (length: number, step: number) => Math.max(1, Math.round(length / step));
  return (
    <Dialog title={t("Area")} onClose={onClose}>
      <Form class="stack" onSubmit={() => save(area)}>
        <Field label={t("Name")} help={t("Drag its name to move it.")}>
          <input
            required
            autofocus={!given.id}
            dir="auto"
            maxLength={maxNameLength}
            value={area.name}
            onInput={(event) => setArea({ ...area, name: event.currentTarget.value })}
          />
        </Field>
        {side(
          t("Width: {n, plural, one {# card} other {# cards}}", { n: cards(area.width, pitch.x) }),
          "width",
          116,
          pitch.x,
        )}
        {side(
          t("Height: {n, plural, one {# card} other {# cards}}", { n: cards(area.height, pitch.y) }),
          "height",
          160,
          pitch.y,
        )}
        <div class="row">
          <Button kind="primary" type="submit">
            {t("Save")}
          </Button>
          {given.id && (
            <Button kind="danger" onClick={() => save({ ...given, name: "" })}>
              {t("Remove")}
            </Button>
          )}
        </div>
      </Form>
    </Dialog>
  );
}
