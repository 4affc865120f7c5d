import type { ComponentChildren } from "preact";
import { useBusy } from "./busy";

interface FormProps {
  /** If it returns a promise, the form cannot be sent again until that settles. */
  onSubmit(): unknown;
  id?: string;
  class?: string;
  children: ComponentChildren;
}

export function Form({ onSubmit, ...rest }: FormProps) {
  const { busy, run } = useBusy();
  return (
    <form
      {...rest}
      aria-busy={busy}
      onSubmit={(event) => {
        event.preventDefault();
        run(onSubmit);
      }}
    />
  );
}
