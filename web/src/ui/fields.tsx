import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Labelled {
  label: ComponentChildren;
  help?: ComponentChildren;
}

/** Labels the one input, select or textarea inside it. */
export function Field({ label, help, error, children }: Labelled & { error?: string; children: ComponentChildren }) {
  return (
    <div class="field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children */}
      <label>
        <span class="field-label">{label}</span>
        {children}
      </label>
      {help && <p class="field-help">{help}</p>}
      {error && (
        <p class="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

interface SegmentedProps<T> extends Labelled {
  value: T;
  choices: readonly { value: T; label: ComponentChildren }[];
  onChange: (value: T) => void;
  hideLabel?: boolean;
}

/** One of a few choices, all in sight. */
export function Segmented<T extends string | number>(props: SegmentedProps<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={props.hideLabel ? "visually-hidden" : "field-label"}>{props.label}</legend>
      <div class="segmented">
        {props.choices.map(({ value, label }) => (
          <label key={value}>
            <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
            <span>{label}</span>
          </label>
        ))}
      </div>
      {props.help && <p class="field-help">{props.help}</p>}
    </fieldset>
  );
}

export function Switch({
  label,
  help,
  checked,
  onChange,
}: Labelled & { checked: boolean; onChange: (on: boolean) => void }) {
  return (
    <label class="switch">
      <span>
        <span class="field-label">{label}</span>
        {help && <span class="field-help">{help}</span>}
      </span>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}
