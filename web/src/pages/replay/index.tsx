import "./replay.css";
import { useGame } from "../../lib/games";
import { t } from "../../lib/language";
import type { PageProps } from "../../lib/router";
import { Loading, Notice, Page } from "../../ui";
import { type Address, atTable, linkTo } from "./address";
import { Open } from "./open";
import { useMatch } from "./source";
import { Viewer } from "./viewer";

export default function ReplayPage({ path: [place, number], query }: PageProps) {
  if (!place) return <Open />;
  const address = { place, number: whole(number), packed: place === "record" ? location.hash.slice(1) : "" };
  return <Replay address={address} query={query} />;
}

function whole(typed?: string | null): number {
  return /^\d{1,9}$/.test(typed ?? "") ? Number(typed) : 0;
}

function Replay({ address, query }: { address: Address; query: URLSearchParams }) {
  const { match, error } = useMatch(address);
  // A link to a table alone is to the game that it has just finished.
  const number = address.number || (match && atTable(address) ? match.first + match.games.length - 1 : 1);
  const played = match?.games[number - match.first];
  const { data: game, error: gameError } = useGame(played?.game);
  const table = atTable(address) ? address.place : undefined;
  const failure = error?.message ?? gameError;
  if (failure) return <Failure text={failure} table={table} />;
  if (match && !played) {
    return (
      <Failure
        text={t("This record has {n, plural, one {# game} other {# games}}, so there is no game {number}.", {
          n: match.games.length,
          number,
        })}
      />
    );
  }
  if (!match || !played || !game) return <Loading />;
  return (
    <Viewer
      key={linkTo(address)}
      {...{ game, match, played }}
      address={{ ...address, number }}
      seat={Math.min(whole(query.get("seat")), played.names.length) || 1}
      move={Math.min(whole(query.get("move")), played.moves)}
    />
  );
}

function Failure({ text, table }: { text: string; table?: string }) {
  return (
    <Page title={t("No replay here")} width="narrow">
      <div class="stack">
        <Notice kind="error">{text}</Notice>
        <div class="row">
          {table && (
            <a class="button" href={`/t/${encodeURIComponent(table)}`}>
              {t("Go to the table")}
            </a>
          )}
          <a class="button" href="/replay">
            {t("Open a record")}
          </a>
        </div>
      </div>
    </Page>
  );
}
