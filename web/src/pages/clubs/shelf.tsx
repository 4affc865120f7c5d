import { useState } from "preact/hooks";
import type { Game } from "../../api/clubs.gen";
import { libraryLink, useGames, useLibrary } from "../../lib/games";
import { authored, t, term } from "../../lib/language";
import { Button, Field, IconButton } from "../../ui";
import type { LiveClub } from "./live";
import { Ask } from "./parts";

export function shelfOf({ games }: LiveClub): Game[] {
  return games.filter(({ shelved }) => shelved);
}

export function Shelf({ club, onPlay }: { club: LiveClub; onPlay(ref: string): unknown }) {
  const [adding, setAdding] = useState(false);
  const builtIn = useGames().data?.games.map(({ ref }) => ref) ?? [];
  const games = shelfOf(club);
  if (games.length === 0 && !club.organiser) return null;
  return (
    <section class="stack">
      <div class="club-heading">
        <h2>{t("The club’s games")}</h2>
        {club.organiser && (
          <Button icon="plus" onClick={() => setAdding(true)}>
            {t("Add a game")}
          </Button>
        )}
      </div>
      {games.length === 0 && <p class="muted">{t("Put the games that your club plays here, your own ones too.")}</p>}
      <ul class="club-rows plain-list">
        {games.map(({ ref, title }) => (
          <li key={ref}>
            <a href={builtIn.includes(ref) ? `/rules/${ref}` : libraryLink({ ref })}>
              <b {...authored}>{term(title)}</b>
            </a>
            {club.member && (
              <Button aria-label={t("Set up {title}", { title: term(title) })} onClick={() => onPlay(ref)}>
                {t("Play", {}, "button: start a game")}
              </Button>
            )}
            {club.organiser && (
              <IconButton
                icon="close"
                label={t("Remove {title} from the club’s games", { title: term(title) })}
                onClick={() => club.attempt("DELETE", `/shelf/${encodeURIComponent(ref)}`)}
              />
            )}
          </li>
        ))}
      </ul>
      {adding && <AddGame club={club} onClose={() => setAdding(false)} />}
    </section>
  );
}

const byLink = "/";

/** The name at the end of a game's link, however that was pasted. */
function refIn(link: string): string {
  const [path = ""] = link.trim().split(/[?#]/);
  return (path.split("/").findLast(Boolean) ?? byLink).replace("%40", "@");
}

function AddGame({ club, onClose }: { club: LiveClub; onClose(): void }) {
  const unshelved = (games: { ref: string; title: string }[] = []) =>
    games.filter(({ ref }) => !shelfOf(club).some((game) => game.ref === ref));
  const builtIn = unshelved(useGames().data?.games);
  const written = unshelved(useLibrary().data?.games);
  const [picked, setPicked] = useState<string>();
  const [link, setLink] = useState("");
  const chosen = picked ?? (builtIn[0] ?? written[0])?.ref ?? byLink;
  const add = () =>
    club.send(`/shelf/${encodeURIComponent(chosen === byLink ? refIn(link) : chosen)}`, { method: "PUT" });
  const choice = ({ ref, title }: { ref: string; title: string }) => (
    <option key={ref} value={ref} translate={false}>
      {title}
    </option>
  );
  return (
    <Ask title={t("Add a game")} action={t("Add the game")} onSubmit={add} onClose={onClose}>
      <Field label={t("Game")}>
        <select value={chosen} onChange={(event) => setPicked(event.currentTarget.value)}>
          {builtIn.map(choice)}
          <option value={byLink}>{t("A written game, by its link")}</option>
          <optgroup label={t("More games")}>{written.map(choice)}</optgroup>
        </select>
      </Field>
      {chosen === byLink && (
        <Field label={t("Link")} help={t("The game must be published on this server. It need not be listed.")}>
          <input required autocomplete="off" value={link} onInput={(event) => setLink(event.currentTarget.value)} />
        </Field>
      )}
    </Ask>
  );
}
