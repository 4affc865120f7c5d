import { computed, effect, signal } from "@preact/signals";
import { stored } from "../lib/storage";

const system = matchMedia("(prefers-color-scheme: dark)");
const systemDark = signal(system.matches);
const chosen = stored<"light" | "dark" | "system">("scheme", "system");

export const dark = computed(() => (chosen.value === "system" ? systemDark.value : chosen.value === "dark"));

/** Switching back to what the system prefers follows the system again. */
export function toggleScheme(): void {
  const wanted = dark.value ? "light" : "dark";
  chosen.value = dark.value === systemDark.value ? wanted : "system";
}

export function followScheme(): void {
  system.addEventListener("change", () => {
    systemDark.value = system.matches;
  });
  effect(() => {
    document.documentElement.dataset.scheme = dark.value ? "dark" : "light";
  });
}
