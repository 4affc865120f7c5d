import type { ComponentChildren } from "preact";
import { Icon } from "./icon";

const icons = { info: "info", success: "check", warning: "warning", error: "warning" } as const;

export function Notice({ kind = "info", children }: { kind?: keyof typeof icons; children: ComponentChildren }) {
  return (
    <div class={`notice ${kind}`} role={kind === "error" ? "alert" : undefined}>
      <Icon name={icons[kind]} />
      <div>{children}</div>
    </div>
  );
}

/** Appears only after a moment, so that a quick load does not flicker. */
export function Loading({ label = "Loading…" }: { label?: string }) {
  return (
    <p class="loading" role="status">
      {label}
    </p>
  );
}
