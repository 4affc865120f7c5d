import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icon";

const shown = signal<{ content: ComponentChildren; kind: "info" | "error" }>();
let timer = 0;

/** Says something briefly, in place of whatever was said before. */
export function toast(
  content: ComponentChildren,
  kind: "info" | "error" = "info",
  millis = kind === "error" ? 7000 : 3500,
): void {
  shown.value = { content, kind };
  clearTimeout(timer);
  timer = setTimeout(dismissToast, millis);
}

export function dismissToast(): void {
  shown.value = undefined;
}

export function Toasts() {
  const ref = useRef<HTMLDivElement>(null);
  const current = shown.value;
  // As a popover it is drawn above an open dialog.
  useLayoutEffect(() => {
    const element = ref.current;
    if (!current || !element?.showPopover) return;
    element.showPopover();
    return () => element.hidePopover();
  }, [current]);
  return (
    <div aria-live="polite">
      {current && (
        <div ref={ref} popover="manual" class={`toast ${current.kind}`}>
          <Icon name={current.kind === "error" ? "warning" : "info"} />
          <span>{current.content}</span>
        </div>
      )}
    </div>
  );
}
