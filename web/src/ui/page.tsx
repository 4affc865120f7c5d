import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { route } from "../lib/router";
import { classes } from "../lib/words";
import { IconButton } from "./button";
import { dark, toggleScheme } from "./scheme";

const sections = [
  ["", "Play"],
  ["invent", "Invent"],
  ["learn", "Learn"],
  ["rules", "Rules"],
  ["guide", "Cards"],
  ["replay", "Replay"],
  ["lab", "Lab"],
  ["studio", "Studio"],
  ["scan", "Scan"],
];

interface PageProps {
  /** The tab's title and, unless `bare`, the heading. */
  title: string;
  lead?: ComponentChildren;
  /** Buttons beside the heading. */
  actions?: ComponentChildren;
  width?: "narrow" | "normal" | "wide" | "full";
  /** The page draws its own h1. */
  bare?: boolean;
  children?: ComponentChildren;
}

/** The frame of every page but a live table. */
export function Page({ title, lead, actions, width = "normal", bare, children }: PageProps) {
  const main = useRef<HTMLElement>(null);
  useTitle(title);
  // The link that led here is gone: keyboards and screen readers carry on from the content.
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="page">
      <Masthead />
      <main ref={main} tabIndex={-1} class={`page-main ${width}`}>
        {!bare && (
          <div class="page-head">
            <div>
              <h1>{title}</h1>
              {lead && <p class="lead">{lead}</p>}
            </div>
            {actions && <div class="row">{actions}</div>}
          </div>
        )}
        {children}
      </main>
      <footer class="page-foot">
        NoGame and its games are by Sam Smith (Pastel White) and Jessica Arévalo; Nockwood is by the makers of the
        Nockwood Deck. Baize is not affiliated with them, and its card art is its own.
      </footer>
    </div>
  );
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Baize`;
  }, [title]);
}

function Masthead() {
  const [open, setOpen] = useState(false);
  const here = route.value.path[0] ?? "";
  return (
    <header class="masthead">
      <Logo />
      <IconButton
        class="masthead-menu"
        icon={open ? "close" : "menu"}
        label="Menu"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
      <nav class={classes(open && "open")} aria-label="Sections">
        {sections.map(([section, name]) => (
          <a key={section} href={`/${section}`} aria-current={section === here ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <IconButton
        class="masthead-scheme"
        icon={dark.value ? "sun" : "moon"}
        label={dark.value ? "Use light colours" : "Use dark colours"}
        onClick={toggleScheme}
      />
    </header>
  );
}

export function Logo() {
  return (
    <a class="logo" href="/" aria-label="Baize, front page">
      <span>Baize</span>
    </a>
  );
}
