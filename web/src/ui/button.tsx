import type { ComponentChildren, ComponentProps } from "preact";
import { classes } from "../lib/words";
import { useBusy } from "./busy";
import { Icon, type IconName } from "./icon";

type Native = Omit<ComponentProps<"button">, "icon" | "class" | "role" | "onClick">;

interface ButtonProps extends Native {
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  class?: string;
  /** If it returns a promise, the button does not fire again until that settles. */
  onClick?(event: MouseEvent): unknown;
  children?: ComponentChildren;
}

/** A link takes the same look with `class="button primary"`. */
export function Button({ kind = "plain", icon, class: extra, onClick, children, ...rest }: ButtonProps) {
  const { busy, run } = useBusy();
  return (
    <button
      type="button"
      class={classes("button", kind, extra)}
      {...rest}
      {...(busy && { "aria-busy": true, "aria-disabled": true })}
      onClick={(event) => run(() => onClick?.(event))}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, class: extra, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return <Button kind="quiet" class={classes("icon-only", extra)} aria-label={label} title={label} {...rest} />;
}
