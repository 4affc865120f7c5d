import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { t } from "../lib/language";
import { Button } from "./button";
import { Loading, Notice } from "./notice";

/** A component whose code is fetched when it is first drawn. */
export function lazy<P extends object>(load: () => Promise<{ default: ComponentType<P> }>): ComponentType<P> {
  const loaded = signal<ComponentType<P> | "failed">();
  let asked = false;
  return function Lazy(props: P) {
    if (!asked) {
      asked = true;
      load().then(
        (module) => (loaded.value = module.default),
        () => (loaded.value = "failed"),
      );
    }
    const Loaded = loaded.value;
    if (Loaded === "failed") return <Unreachable />;
    return Loaded ? <Loaded {...props} /> : <Loading />;
  };
}

// Browsers remember a failed import, so only a reload tries it again.
function Unreachable() {
  return (
    <div class="unreachable stack">
      <Notice kind="error">
        {t("This part of Baize did not load. The connection may be down, or the server updated.")}
      </Notice>
      <Button kind="primary" onClick={() => location.reload()}>
        {t("Reload")}
      </Button>
    </div>
  );
}
