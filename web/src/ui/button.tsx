import type { ComponentChildren, ComponentProps } from "preact";
import { classes } from "../lib/words";
import { Icon, type IconName } from "./icon";

type Native = Omit<ComponentProps<"button">, "icon" | "class" | "role">;

interface ButtonProps extends Native {
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  class?: string;
  children?: ComponentChildren;
}

/** A link takes the same look with `class="button primary"`. */
export function Button({ kind = "plain", icon, class: extra, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={classes("button", kind, extra)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, class: extra, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return <Button kind="quiet" class={classes("icon-only", extra)} aria-label={label} title={label} {...rest} />;
}
