import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../lib/api";
import { stored } from "../../lib/storage";
import { Button, Dialog, Field, Notice, Segmented, Switch } from "../../ui";
import { Failing } from "./checks";
import { fetchOutput } from "./files";
import type { Finding, Spec } from "./spec";

// Kept, because an offset is found by trial and belongs to the printer.
const settings = stored("studio.output", {
  size: "poker",
  lowInk: false,
  paper: /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4",
  backs: true,
  rules: true,
  offsetX: "0",
  offsetY: "0",
  format: "png",
  bleed: false,
});

function set(values: Partial<typeof settings.value>): void {
  settings.value = { ...settings.value, ...values };
}

interface OutputProps {
  spec: Spec;
  findings?: Finding[];
  onClose: () => void;
}

const sizes = [
  { value: "poker", label: "Poker" },
  { value: "bridge", label: "Bridge" },
];
const papers = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
];
const formats = [
  { value: "png", label: "PNG" },
  { value: "svg", label: "SVG" },
  { value: "tts", label: "Tabletop Simulator" },
];

export function PrintDialog(props: OutputProps) {
  const { paper, backs, rules, offsetX, offsetY } = settings.value;
  const offsets = backs ? { offsetX: Number(offsetX), offsetY: Number(offsetY) } : {};
  const options = { paper, noBacks: !backs, noRules: !rules, ...offsets };
  return (
    <OutputDialog {...props} kind="print" options={options}>
      <Segmented label="Paper" value={paper} choices={papers} onChange={(paper) => set({ paper })} />
      <Switch label="Rule cards" checked={rules} onChange={(rules) => set({ rules })} />
      <Switch
        label="Backs"
        help="Print on both sides, flipped on the short edge."
        checked={backs}
        onChange={(backs) => set({ backs })}
      />
      {backs && (
        <div class="studio-pair">
          <Offset label="Move backs right (mm)" value={offsetX} onChange={(offsetX) => set({ offsetX })} />
          <Offset label="Move backs down (mm)" value={offsetY} onChange={(offsetY) => set({ offsetY })} />
        </div>
      )}
      <Notice>
        Print at 100%, and check one sheet's ruler before the rest. Against a light, the cross above the cards shows how
        far the backs are out.
      </Notice>
    </OutputDialog>
  );
}

function Offset({ label, value, onChange }: { label: string; value: string; onChange: (value: string) => void }) {
  return (
    <Field label={label}>
      <input
        type="number"
        min={-8}
        max={8}
        step={0.1}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

export function ExportDialog(props: OutputProps) {
  const { format, bleed } = settings.value;
  const sheet = format === "tts";
  const help = sheet ? "One sheet of 10 × 7 slots, and the back." : "One file for each card, and one for the back.";
  return (
    <OutputDialog {...props} kind="export" options={{ format, bleed: bleed && !sheet }}>
      <Segmented label="Format" help={help} value={format} choices={formats} onChange={(format) => set({ format })} />
      {!sheet && (
        <Switch
          label="Bleed"
          help="For print shops: a poker card is 825 × 1125 px at 300 dpi."
          checked={bleed}
          onChange={(bleed) => set({ bleed })}
        />
      )}
    </OutputDialog>
  );
}

interface OutputDialogProps extends OutputProps {
  kind: "print" | "export";
  options: object;
  children: ComponentChildren;
}

function OutputDialog({ spec, findings, onClose, kind, options, children }: OutputDialogProps) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const { size, lowInk } = settings.value;
  const make = () => {
    if (busy) return;
    setBusy(true);
    setError(undefined);
    fetchOutput(kind, spec, { size, lowInk, ...options })
      .then(onClose, (fault) => setError(messageOf(fault)))
      .finally(() => setBusy(false));
  };
  const action = (
    <>
      {error && <Notice kind="error">{error}</Notice>}
      <Button kind="primary" icon="download" aria-disabled={busy} onClick={make}>
        {busy ? "Drawing the cards…" : `Download ${kind === "print" ? "PDF" : "ZIP"}`}
      </Button>
    </>
  );
  return (
    <Dialog title={kind === "print" ? "Print the deck" : "Export the deck"} onClose={onClose} actions={action}>
      <div class="stack">
        <Failing findings={findings} />
        <Segmented label="Card size" value={size} choices={sizes} onChange={(size) => set({ size })} />
        <Switch
          label="Low ink"
          help="Leaves most of each card white."
          checked={lowInk}
          onChange={(lowInk) => set({ lowInk })}
        />
        {children}
      </div>
    </Dialog>
  );
}
