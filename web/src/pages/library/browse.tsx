import { useEffect, useState } from "preact/hooks";
import type { LibraryEntries, LibraryEntry } from "../../api/library.gen";
import { useApi } from "../../lib/api";
import { rich, t } from "../../lib/language";
import { navigate } from "../../lib/router";
import { playNow } from "../../setup/open";
import { WrittenList } from "../../setup/written";
import { Button, Field, Loading, Notice, Page } from "../../ui";

const filters = () => [
  {
    name: "deck",
    label: t("Deck"),
    choices: {
      standard: t("Standard", {}, "deck"),
      nogame: t("NoGame"),
      nockwood: t("Nockwood"),
      own: t("Its own", {}, "deck"),
    },
  },
  {
    name: "players",
    label: t("Players"),
    choices: Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map((n) => [n, `${n}`])),
  },
  {
    name: "minutes",
    label: t("Length", {}, "of a game, in minutes"),
    choices: { 5: t("Up to 5 minutes"), 15: t("Up to 15"), 30: t("Up to 30") },
  },
];

const typingMillis = 250;

/** The search is kept in the address, so that Back returns to it. */
export function Browse({ query }: { query: URLSearchParams }) {
  const change = (name: string, value: string) => {
    const next = new URLSearchParams(query);
    next.delete(name);
    if (value) next.set(name, value);
    navigate(`/library?${next}`.replace(/\?$/, ""), { replace: true });
  };
  const wanted = new URLSearchParams(
    [...query].filter(([name]) => name === "q" || filters().some((f) => f.name === name)),
  );
  const search = useSettled(wanted.toString());
  const own = useApi<LibraryEntries>(`/library?mine=true&${search}`).data?.games ?? [];
  return (
    <Page
      title={t("Library")}
      lead={rich("Games that are written as a page of text. The designers' four are on <link>the front page</link>.", {
        link: (words) => <a href="/">{words}</a>,
      })}
      actions={
        <a class="button primary" href="/invent">
          {t("Invent a game")}
        </a>
      }
    >
      <div class="stack">
        <search class="library-search">
          <Field label={t("Search")}>
            <input
              type="search"
              maxLength={100}
              placeholder={t("Title, words or author")}
              value={query.get("q") ?? ""}
              onInput={(event) => change("q", event.currentTarget.value)}
            />
          </Field>
          {filters().map(({ name, label, choices }) => (
            <Field key={name} label={label}>
              <select value={query.get(name) ?? ""} onChange={(event) => change(name, event.currentTarget.value)}>
                <option value="">{t("Any", {}, "a filter that is not set")}</option>
                {Object.entries(choices).map(([value, words]) => (
                  <option key={value} value={value}>
                    {words}
                  </option>
                ))}
              </select>
            </Field>
          ))}
        </search>
        <Shelf title={t("Published by you")} games={own} />
        <Found key={search} search={search} from={0} />
      </div>
    </Page>
  );
}

/** A value as it stands once it has stopped changing. */
function useSettled(value: string): string {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), typingMillis);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

function Found({ search, from }: { search: string; from: number }) {
  const { data, error } = useApi<LibraryEntries>(`/library?from=${from}&${search}`);
  const [more, setMore] = useState(false);
  if (error) return <Notice kind="error">{error}</Notice>;
  if (!data) return <Loading />;
  return (
    <>
      {from === 0 && data.games.length === 0 && <p role="status">{t("No listed game fits that. Try fewer words.")}</p>}
      <Shelf title={t("With Baize")} games={data.games.filter((game) => game.shipped)} />
      <Shelf title={from === 0 ? t("From inventors") : undefined} games={data.games.filter((game) => !game.shipped)} />
      {data.next !== undefined &&
        (more ? (
          <Found search={search} from={data.next} />
        ) : (
          <Button onClick={() => setMore(true)}>{t("Show more")}</Button>
        ))}
    </>
  );
}

function Shelf({ title, games }: { title?: string; games: LibraryEntry[] }) {
  if (games.length === 0) return null;
  return (
    <section class="stack">
      {title && <h2>{title}</h2>}
      <WrittenList
        games={games}
        buttons={(game) => (
          <Button aria-label={t("Play {title}", { title: game.title })} onClick={() => playNow(game.ref)}>
            {t("Play", {}, "button: start a game")}
          </Button>
        )}
      />
    </section>
  );
}
