import { type Signal, signal } from "@preact/signals";
import { request } from "../lib/api";
import { persist } from "./persist";
import type { OwnTheme, Theme } from "./themes";

const loaded = new Map<string, Signal<boolean>>();

/** Puts a sprite into the page, where `use` elements can refer to it. Returns the way to take it out. */
export function addSprite(svg: string): () => void {
  const sprite = document.importNode(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement, true);
  sprite.setAttribute("class", "art-sprite");
  sprite.setAttribute("aria-hidden", "true");
  document.body.append(sprite);
  return () => sprite.remove();
}

/** Whether the theme's sprite is in the page. The first call fetches it. */
export function spriteReady(theme: Theme | OwnTheme): boolean {
  return loadOnce(theme.id, () => fetchSprite(theme));
}

/** Whether a sprite is in the page. The first call draws it, unless `draw` finds that it is not wanted after all. */
export function loadOnce(id: string, draw: () => Promise<string | undefined>): boolean {
  let ready = loaded.get(id);
  if (!ready) {
    const arrived = signal(false);
    ready = arrived;
    loaded.set(id, arrived);
    persist(draw).then((svg) => {
      if (svg === undefined) return void loaded.delete(id);
      addSprite(svg);
      arrived.value = true;
    });
  }
  return ready.value;
}

/** How a `use` element refers to a card of a sprite. */
export function cardHref(sprite: string, card: string): string {
  return `#art-${sprite}-${card.replace("\\", "").replace("/", "-")}`;
}

export async function fetchSprite(theme: Theme | OwnTheme): Promise<string> {
  if ("sprite" in theme) return theme.sprite;
  return (await request(`/themes/${theme.id}/sprite.svg?v=${theme.version}`)).text();
}
