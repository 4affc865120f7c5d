import type { ComponentChildren } from "preact";
import { t } from "../../../lib/language";
import { IconButton } from "../../../ui";

interface StepperProps {
  /** What it steps through. */
  what: "card" | "rank" | "example";
  place: number;
  count: number;
  onChange: (place: number) => void;
  children: ComponentChildren;
}

/** Steps round a list, and says where it is. */
export function Stepper({ what, place, count, onChange, children }: StepperProps) {
  const [previous = "", next = ""] = {
    card: [t("Previous card"), t("Next card")],
    rank: [t("Previous rank"), t("Next rank")],
    example: [t("Previous example"), t("Next example")],
  }[what];
  const step = (by: number) => onChange((place + by + count) % count);
  return (
    <div class="guide-stepper">
      <IconButton kind="plain" icon="back" label={previous} onClick={() => step(-1)} />
      <p role="status">{children}</p>
      <IconButton kind="plain" icon="next" label={next} onClick={() => step(1)} />
    </div>
  );
}
