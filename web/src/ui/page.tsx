import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { language, t } from "../lib/language";
import { useMe } from "../lib/player";
import { route } from "../lib/router";
import { classes } from "../lib/words";
import { IconButton } from "./button";
import { Icon } from "./icon";
import { LanguageButton } from "./languages";
import { Mark } from "./mark";
import { dark, toggleScheme } from "./scheme";

const sections = () => [
  ["", t("Play", {}, "section of the site")],
  ["clubs", t("Clubs")],
  ["invent", t("Invent")],
  ["learn", t("Learn")],
  ["rules", t("Rules")],
  ["guide", t("Cards")],
  ["replay", t("Replay", {}, "section of the site")],
  ["lab", t("Lab")],
  ["studio", t("Studio")],
  ["scan", t("Scan")],
];

/** The tools for inventors and designers are not translated. */
export function inEnglishOnly(section = ""): boolean {
  return ["invent", "lab", "studio", "scan"].includes(section);
}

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
  const foreign = inEnglishOnly(route.value.path[0]) && language.value.tag !== "en";
  useTitle(title);
  // The link that led here is gone: keyboards and screen readers carry on from the content.
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="page">
      <Masthead />
      <main ref={main} tabIndex={-1} class={`page-main ${width}`} lang={foreign ? "en" : language.value.tag}>
        {foreign && width !== "full" && (
          <p class="page-english muted small" lang={language.value.tag}>
            {t("This page is in English only.")}
          </p>
        )}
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
        {t(
          "NoGame and its games are by Sam Smith (Pastel White) and Jessica Arévalo; Nockwood is by the makers of the Nockwood Deck. Baize is not affiliated with them, and its card art is its own.",
        )}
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
        label={t("Menu")}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
      <nav class={classes(open && "open")} aria-label={t("Sections")}>
        {sections().map(([section, name]) => (
          <a key={section} href={`/${section}`} aria-current={section === here ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <OwnLink />
      <LanguageButton />
      <IconButton
        class="masthead-scheme"
        icon={dark.value ? "sun" : "moon"}
        label={dark.value ? t("Use light colours") : t("Use dark colours")}
        onClick={toggleScheme}
      />
    </header>
  );
}

function OwnLink() {
  const player = useMe();
  const label = t("Your player");
  return (
    <a class="button quiet icon-only" href={player ? `/players/${player.id}` : "/me"} aria-label={label} title={label}>
      {player ? <Mark mark={player.mark} /> : <Icon name="person" />}
    </a>
  );
}

export function Logo() {
  return (
    <a class="logo" href="/" aria-label={t("Baize, front page")}>
      <span translate={false}>Baize</span>
    </a>
  );
}
