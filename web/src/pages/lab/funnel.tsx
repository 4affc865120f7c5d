import type { Step } from "./run";

/** One variant's interval as the deals added up. Its width falls as their square root, and so does this axis. */
export function Funnel({ trail, variant }: { trail: Step[]; variant: number }) {
  const steps = trail.flatMap(({ deals, estimates }) => {
    const estimate = estimates[variant];
    return estimate ? [{ at: Math.sqrt(deals), ...estimate }] : [];
  });
  const first = steps[0];
  const last = steps.at(-1);
  if (!first || !last || first === last) return null;
  // The first few deals are so uncertain that they would flatten all the rest.
  const reach = 4 * (last.high - last.low) || 1;
  const point = (at: number, value: number) =>
    `${(100 * (at - first.at)) / (last.at - first.at)},${50 - (50 * (value - last.value)) / reach}`;
  const line = (edge: "low" | "value" | "high") => steps.map((step) => point(step.at, step[edge]));
  return (
    <svg class="lab-funnel" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polygon points={[...line("high"), ...line("low").reverse()].join(" ")} />
      <polyline points={line("value").join(" ")} />
    </svg>
  );
}
