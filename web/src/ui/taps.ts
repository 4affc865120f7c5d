// Makes a second tap harmless, on every page. Keys are never held back.

/** Two taps this close in time may be one double tap. */
export const doubleMillis = 600;
/** Nobody aims this quickly at something that has just appeared. */
const reactionMillis = 300;
/** How long a slow link may take to change what lies under the finger. */
const watchMillis = 5000;
/** How far a finger strays between two taps, in pixels. */
const reach = 24;

/** Where to look for a control, from a finger that is on none: it may be in the gap between two. */
const nearby = [
  [0, 0],
  [8, 0],
  [-8, 0],
  [0, 8],
  [0, -8],
] as const;

/** A dialog counts, since a tap beside it closes it. */
const controls = "button, a, summary, input, select, textarea, dialog";
/** These commit to something, so that even an unchanged one does not take a double tap as two. */
const committing = "a, [type=submit], .button:is(.primary, .danger):not(.icon-only)";

/** What a finger is on. A control that has changed its words is another control. */
interface Aim {
  control?: Element;
  words?: string;
}

function aimAt(target?: EventTarget | null): Aim {
  const control = target instanceof Element ? (target.closest("label") ?? target.closest(controls)) : null;
  if (!control) return {};
  if (control.matches("dialog")) return { control };
  const name = control.getAttribute("aria-label") ?? control.textContent;
  return { control, words: `${name} ${control.getAttribute("aria-expanded")}` };
}

/**
 * After a tap, covers that spot for a moment whenever something else comes to lie there. The rest of the
 * screen stays live. Controls within `data-rapid` are meant to be tapped in quick succession, and always follow
 * one another.
 */
export function guardTaps(): void {
  const cover = Object.assign(document.createElement("div"), { className: "tap-cover" });
  // As a popover it also lies over a dialog's backdrop.
  cover.setAttribute("popover", "manual");
  cover.style.setProperty("--reach", `${reach}px`);
  let landed: (Aim & { x: number; y: number }) | undefined;
  let stopWatching = () => {};

  const onCover = (event: Event) => event.target === cover;
  const on = <K extends keyof WindowEventMap>(type: K, handle: (event: WindowEventMap[K]) => void) =>
    addEventListener(type, handle, { capture: true });

  on("pointerdown", (event) => {
    landed = { ...aimAt(event.target), x: event.clientX, y: event.clientY };
    if (!onCover(event)) return stopWatching();
    landed.control = cover;
    event.stopImmediatePropagation();
  });
  // The focus stays where the first tap left it.
  on("mousedown", (event) => onCover(event) && swallow(event));
  on("click", (event) => {
    if (event.detail === 0) return;
    const aim = aimAt(event.target);
    const from = landed;
    landed = undefined;
    // A touch clicks whatever is there when it lifts, which need not be what it landed on.
    const slipped =
      from?.control &&
      from.control !== aim.control &&
      Math.hypot(event.clientX - from.x, event.clientY - from.y) < reach;
    if (onCover(event) || (slipped && aim.control)) return swallow(event);
    stopWatching();
    stopWatching = watch(cover, event, aim);
  });
}

function isRapid(element?: Element): boolean {
  return Boolean(element?.closest("[data-rapid]"));
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Keeps `cover` over the place of a tap for as long as another tap there would be a mistake. Returns a way to stop. */
function watch(cover: HTMLElement, { clientX: x, clientY: y }: MouseEvent, tapped: Aim): () => void {
  const start = performance.now();
  const rapid = isRapid(tapped.control);
  const topAt = (dx: number, dy: number) => document.elementsFromPoint(x + dx, y + dy).find((one) => one !== cover);
  function nearest(): Aim {
    for (const [dx, dy] of nearby) {
      const aim = aimAt(topAt(dx, dy));
      if (aim.control) return aim;
    }
    return {};
  }
  let under = tapped.control ? tapped : nearest();
  let until = tapped.control?.matches(committing) ? start + doubleMillis : 0;
  cover.style.translate = `${x}px ${y}px`;

  function look() {
    const now = performance.now();
    const top = topAt(0, 0);
    const aim = nearest();
    if (aim.control !== under.control || aim.words !== under.words)
      until = Math.max(start + doubleMillis, now + reactionMillis);
    under = aim;
    // Outside an open dialog nothing takes a tap.
    const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    if (now >= until || (isRapid(top) && (rapid || now > start + doubleMillis))) cover.remove();
    else if (cover.parentNode !== parent) parent.appendChild(cover).showPopover?.();
  }

  // A change to the page is seen at once, and a glide or a scroll by its next frame.
  const changes = new MutationObserver(look);
  changes.observe(document.body, { subtree: true, childList: true, characterData: true });
  let frame = requestAnimationFrame(function again() {
    look();
    if (performance.now() < start + watchMillis) frame = requestAnimationFrame(again);
    else stop();
  });
  function stop() {
    changes.disconnect();
    cancelAnimationFrame(frame);
    cover.remove();
  }
  look();
  return stop;
}
