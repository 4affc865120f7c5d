import type { ComponentChildren } from "preact";
import { IconButton } from "../../../ui";

interface StepperProps {
  /** What it steps through, such as "card". */
  what: string;
  place: number;
  count: number;
  onChange: (place: number) => void;
  children: ComponentChildren;
}

/** Steps round a list, and says where it is. */
export function Stepper({ what, place, count, onChange, children }: StepperProps) {
  const step = (by: number) => onChange((place + by + count) % count);
  return (
    <div class="guide-stepper">
      <IconButton kind="plain" icon="back" label={`Previous ${what}`} onClick={() => step(-1)} />
      <p role="status">{children}</p>
      <IconButton kind="plain" icon="next" label={`Next ${what}`} onClick={() => step(1)} />
    </div>
  );
}
