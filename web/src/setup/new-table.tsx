import { useState } from "preact/hooks";
import type { Catalog, GameInfo, Setup, Sitter } from "../api/wire.gen";
import { boards } from "../boards/list";
import { messageOf } from "../lib/api";
import { chosenBot, nearestPlayers, useGame, usualBot } from "../lib/games";
import { maxNameLength, playerName } from "../lib/identity";
import { t } from "../lib/language";
import { levelName } from "../lib/levels";
import { Button, Dialog, Field, Form, Notice, Segmented } from "../ui";
import { SetupForm } from "./form";
import { type Joining, JoiningField } from "./joining";
import { openTable, ownName } from "./open";

export type Company = "bots" | "friends" | "screen";

const companies = (): { value: Company; label: string; help?: string }[] => [
  { value: "bots", label: t("Bots"), help: t("The game starts at once.") },
  { value: "friends", label: t("Friends") },
  {
    value: "screen",
    label: t("One device"),
    help: t("Everyone plays on this screen. Hands are hidden between turns."),
  },
];

const levels = (): Record<string, string> => ({
  random: t("Makes any legal move."),
  easy: t("Plays sensibly, but never looks ahead."),
  medium: t("Looks ahead a little. It cannot see your cards."),
  hard: t("Looks well ahead. It cannot see your cards."),
});

interface NewTableProps {
  catalog: Catalog;
  game: GameInfo;
  company: Company;
  /** The ID of the club whose table it is to be, and that club's games. */
  club?: string;
  shelf?: { ref: string; title: string }[];
  /** It starts out as an open table. */
  listed?: boolean;
  /** The player who is challenged. */
  opponent?: { id: string; name: string };
  onClose(): void;
}

export function NewTableDialog({ catalog, club, shelf, listed, opponent, onClose, ...initial }: NewTableProps) {
  const seeking = Boolean(club || listed || opponent);
  const [setup, setSetup] = useState<Setup>({
    game: initial.game.ref,
    players: nearestPlayers(initial.game, initial.company === "friends" && !seeking ? 4 : 2),
    options: boards.get(initial.game.ref)?.options,
    settings: { hints: !seeking },
  });
  const [chosen, setCompany] = useState(initial.company);
  const [joining, setJoining] = useState<Joining>(opponent?.id ?? (seeking ? "listed" : "link"));
  const game = useGame(setup.game).data ?? initial.game;
  const bot = usualBot(game);
  const alone = setup.players === 1;
  const company = alone ? "screen" : chosen;
  const apart = company === "friends";
  const invited = apart && joining !== "link" && joining !== "listed" ? joining : undefined;
  const settings = { ...setup.settings, ...(apart ? { listed: joining === "listed" } : { turnHours: 0 }) };
  const [others, setOthers] = useState<Record<number, string>>({});
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);
  const otherSeats = Array.from({ length: setup.players - 1 }, (_, i) => i + 2);

  function change(changed: Setup) {
    setSetup(changed);
    setError(undefined);
  }

  async function submit() {
    const sitter = (seat: number): Sitter =>
      ({
        bots: { bot },
        friends: { player: seat === 2 ? invited : undefined },
        screen: { name: others[seat]?.trim() || t("Player {seat}", { seat }) },
      })[company];
    setBusy(true);
    setError(undefined);
    await openTable({
      setup: { ...setup, settings },
      club,
      seats: [{ name: ownName() }, ...otherSeats.map(sitter)],
      // Only friends who are sent a link to a live game wait for their host to deal.
      start: !apart || joining !== "link" || Boolean(settings.turnHours),
    }).catch((failure) => setError(messageOf(failure)));
    setBusy(false);
  }

  const actions = (
    <>
      {error && <Notice kind="error">{error}</Notice>}
      <Button type="submit" form="new-table" kind="primary" class="large" aria-disabled={busy}>
        {invited ? t("Send the challenge") : apart ? t("Make the table") : t("Deal", {}, "button: give out the cards")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={opponent ? t("Challenge {name}", { name: opponent.name }) : t("A new table")}
      onClose={onClose}
      actions={actions}
    >
      <Form id="new-table" onSubmit={submit}>
        <SetupForm catalog={catalog} shelf={shelf} setup={{ ...setup, settings }} liveOnly={!apart} onChange={change}>
          {!alone && !seeking && (
            <Segmented
              label={t("Play with")}
              help={companies().find(({ value }) => value === company)?.help}
              value={company}
              choices={companies()}
              onChange={setCompany}
            />
          )}
          {apart && !opponent && <JoiningField value={joining} club={club} onChange={setJoining} />}
          {company === "bots" && (
            <Segmented
              label={t("Level")}
              help={game.realTime ? t("Stronger bots react sooner, and make fewer mistakes.") : levels()[bot]}
              value={bot}
              choices={game.bots.map((value) => ({ value, label: levelName(value) }))}
              onChange={(level) => (chosenBot.value = level)}
            />
          )}
          <div class="setup-names">
            <NameField
              label={t("Your name")}
              fallback={t("Guest")}
              value={playerName.value}
              onChange={(name) => (playerName.value = name)}
            />
            {company === "screen" &&
              otherSeats.map((seat) => (
                <NameField
                  key={seat}
                  label={t("Seat {seat}", { seat })}
                  fallback={t("Player {seat}", { seat })}
                  value={others[seat] ?? ""}
                  onChange={(name) => setOthers({ ...others, [seat]: name })}
                />
              ))}
          </div>
        </SetupForm>
      </Form>
    </Dialog>
  );
}

function NameField({
  label,
  fallback,
  value,
  onChange,
}: {
  label: string;
  fallback: string;
  value: string;
  onChange(name: string): void;
}) {
  return (
    <Field label={label}>
      <input
        dir="auto"
        autocomplete="off"
        maxLength={maxNameLength}
        placeholder={fallback}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}
