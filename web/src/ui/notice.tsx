import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../lib/language";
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

const patienceMillis = 8000;

/** Appears only after a moment, so that a quick load does not flicker. Without a label, it owns up to a slow one. */
export function Loading({ label }: { label?: string }) {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), patienceMillis);
    return () => clearTimeout(timer);
  }, []);
  return (
    <p class="loading" role="status">
      {label ?? (slow ? t("The server is slow to answer. Wait, or reload the page.") : t("Loading…"))}
    </p>
  );
}
