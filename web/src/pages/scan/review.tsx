import { useState } from "preact/hooks";
import type { CardName } from "../../api/scan.gen";
import { count } from "../../lib/words";
import { Button, Notice } from "../../ui";
import { Mini } from "./cards";
import { Help } from "./help";
import { type Marks, Overlay } from "./overlay";
import { Picker } from "./picker";
import { amend, Photo, type Scan, scans } from "./scans";
import { counted, doubleBack, labelOf, nameOf, type Point, type Sighting } from "./sightings";

type Change = (ids: number[], change: Partial<Sighting>) => void;

function setSightings(change: (all: Sighting[]) => Sighting[]): void {
  amend({ sightings: change(scans.value?.sightings ?? []) });
}

/** A photo with its cards labelled, the means to correct them, and the advice. */
export function Review({ scan }: { scan: Scan }) {
  const { width, height, found, sightings } = scan;
  const [editing, setEditing] = useState<Sighting>();
  const [adding, setAdding] = useState<Point>();
  const [marks, setMarks] = useState<Marks>();
  const change: Change = (ids, to) => setSightings((all) => all.map((s) => (ids.includes(s.id) ? { ...s, ...to } : s)));

  function add(card: CardName, at: Point) {
    setSightings((all) => [...all, { ...card, at, id: Math.max(found, ...all.map(({ id }) => id)) + 1 }]);
    setAdding(undefined);
  }

  return (
    <div class="scan-review">
      <div class="stack">
        <div class="scan-picture" style={{ "--shape": width / height }}>
          <Photo
            scan={scan}
            alt="Your cards, as photographed"
            onClick={({ offsetX, offsetY, currentTarget: { clientWidth, clientHeight } }) =>
              setAdding([(offsetX / clientWidth) * width, (offsetY / clientHeight) * height])
            }
          />
          <Overlay
            {...{ width, height, sightings, marks }}
            onEdit={setEditing}
            onMove={({ id }, at) => change([id], { at })}
          />
        </div>
        {found === 0 && sightings.length === 0 && <NothingFound />}
        <BackQuestions sightings={sightings} change={change} />
      </div>
      {counted(sightings).length > 0 && <Help topic={scan.topic} sightings={counted(sightings)} onMarks={setMarks} />}
      <Found sightings={sightings} onEdit={setEditing} onAdd={() => setAdding([width / 2, height / 2])} />
      {adding && (
        <Picker
          title="Add a card"
          deck={sightings[0]?.deck ?? "nogame"}
          onPick={(card) => add(card, adding)}
          onClose={() => setAdding(undefined)}
        />
      )}
      {editing && (
        <Correction
          sighting={editing}
          onChange={(to) => change([editing.id], to)}
          onRemove={() => setSightings((all) => all.filter(({ id }) => id !== editing.id))}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}

function NothingFound() {
  return (
    <Notice kind="warning">
      <strong>No cards found.</strong> Spread them so that each square code shows, move closer, and tilt the phone away
      from any glare. Only decks printed from Baize can be read, not the designers' own edition.
    </Notice>
  );
}

function BackQuestions({ sightings, change }: { sightings: Sighting[]; change: Change }) {
  const unasked = sightings.filter(({ back }) => back === "unasked");
  const ids = unasked.map(({ id }) => id);
  if (unasked.length === 0) return null;
  return (
    <section class="scan-question stack" aria-label="Card backs">
      <p>The Double Back looks like any card lying face down. A back is not counted until you say which it is.</p>
      {unasked.map((s) => (
        <fieldset key={s.id}>
          <legend class="field-label">What is “{labelOf(s, sightings)}”?</legend>
          <div class="row">
            <Button onClick={() => change([s.id], { back: undefined })}>The Double Back</Button>
            <Button onClick={() => change([s.id], { back: "face-down" })}>A face-down card</Button>
          </div>
        </fieldset>
      ))}
      {unasked.length > 1 && <Button onClick={() => change(ids, { back: "face-down" })}>All are face down</Button>}
    </section>
  );
}

function Found(props: { sightings: Sighting[]; onEdit: (sighting: Sighting) => void; onAdd: () => void }) {
  const { sightings } = props;
  return (
    <section class="stack scan-found">
      <div class="row">
        <h2 aria-live="polite">{count(counted(sightings).length, "card")}</h2>
        <Button icon="plus" onClick={props.onAdd}>
          Add a card
        </Button>
      </div>
      <ul class="plain-list scan-cards" aria-label="Cards in the picture">
        {sightings.map((s) => (
          <li key={s.id}>
            <button
              type="button"
              class={`scan-choice ${s.back ?? ""}`}
              aria-label={`${labelOf(s, sightings)}, ${nameOf(s)}`}
              onClick={() => props.onEdit(s)}
            >
              <Mini card={s.card} deck={s.deck} label={labelOf(s, sightings)} />
            </button>
          </li>
        ))}
      </ul>
      <p class="muted small">
        Tap a card or its label to correct it. If one was missed, tap its middle in the picture to add it.
      </p>
    </section>
  );
}

interface CorrectionProps {
  sighting: Sighting;
  onChange: (change: Partial<Sighting>) => void;
  onRemove: () => void;
  onClose: () => void;
}

function Correction({ sighting, onChange, onRemove, onClose }: CorrectionProps) {
  function apply(change: Partial<Sighting>) {
    onChange(change);
    onClose();
  }
  function remove() {
    onRemove();
    onClose();
  }
  return (
    <Picker
      title="Which card is this?"
      deck={sighting.deck}
      card={sighting.back ? undefined : sighting.card}
      onPick={(card) => apply({ ...card, back: undefined })}
      onClose={onClose}
      actions={
        <>
          <Button kind="danger" icon="trash" onClick={remove}>
            Remove
          </Button>
          {sighting.card === doubleBack && (
            <Button onClick={() => apply({ back: "face-down" })}>It is face down</Button>
          )}
          {!sighting.corners && (
            <Button icon="rotate" onClick={() => apply({ turned: !sighting.turned })}>
              {sighting.turned ? "It lies upright" : "It lies upside down"}
            </Button>
          )}
        </>
      }
    />
  );
}
