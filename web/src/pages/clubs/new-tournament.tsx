import { useState } from "preact/hooks";
import type { Format, Made, Plan } from "../../api/clubs.gen";
import type { Catalog } from "../../api/wire.gen";
import { boards } from "../../boards/list";
import { nearestPlayers, sidesOf, useGame } from "../../lib/games";
import { duration, number, t } from "../../lib/language";
import { navigate } from "../../lib/router";
import { SetupForm } from "../../setup/form";
import { Field, Segmented, Switch } from "../../ui";
import type { LiveClub } from "./live";
import { Ask, maxNameLength } from "./parts";
import { shelfOf } from "./shelf";

export function formatName(format: Format): string {
  return format === "swiss" ? t("Swiss", {}, "kind of tournament") : t("Round robin");
}

const upTo = (most: number) => Array.from({ length: most }, (_, i) => i + 1);

export function NewTournament({ club, catalog, onClose }: { club: LiveClub; catalog: Catalog; onClose(): void }) {
  const first = (shelfOf(club)[0] ?? catalog.games[0])?.ref ?? "";
  const [draft, setDraft] = useState<Plan>({
    name: "",
    format: "swiss",
    setup: { game: first, players: 2, options: boards.get(first)?.options, settings: { noStandIn: true } },
    atOnce: 1,
    waitMinutes: 10,
  });
  const game = useGame(draft.setup.game).data;
  const players = game ? nearestPlayers(game, draft.setup.players) : draft.setup.players;
  const plan = { ...draft, setup: { ...draft.setup, players } };
  const change = (changed: Partial<Plan>) => setDraft({ ...plan, ...changed });
  const swiss = plan.format === "swiss";
  const slow = Boolean(plan.setup.settings?.turnHours);
  async function announce() {
    const { id } = await club.send<Made>("/tournaments", { body: plan });
    navigate(`${club.path}/tournaments/${id}`);
  }
  return (
    <Ask title={t("New tournament")} action={t("Open it for entries")} onSubmit={announce} onClose={onClose}>
      <Field label={t("Name of the tournament")}>
        <input
          dir="auto"
          required
          autocomplete="off"
          maxLength={maxNameLength}
          value={plan.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
      </Field>
      <Segmented
        label={t("Format", {}, "of a tournament")}
        help={
          swiss
            ? t("A few rounds. In each, players meet others who have about as many points.")
            : t("Everyone meets everyone else. It takes up to 40 players or teams.")
        }
        value={plan.format}
        choices={(["swiss", "round-robin"] as const).map((value) => ({ value, label: formatName(value) }))}
        onChange={(format) => change({ format })}
      />
      {swiss && (
        <Count
          label={t("Rounds")}
          value={plan.rounds ?? 0}
          choices={[0, ...upTo(20)]}
          words={(n) => (n === 0 ? t("Enough to find a winner") : number(n))}
          onChange={(rounds) => change({ rounds })}
        />
      )}
      <SetupForm
        catalog={catalog}
        shelf={shelfOf(club)}
        setup={plan.setup}
        onChange={(setup) => change({ setup })}
        rated
      >
        {game && sidesOf(game, players) < players && (
          <Switch
            label={t("Fixed partners")}
            help={t("Partners enter together and stay together. Otherwise they change each round.")}
            checked={plan.fixedPartners ?? false}
            onChange={(fixedPartners) => change({ fixedPartners })}
          />
        )}
      </SetupForm>
      {slow && !swiss && (
        <Count
          label={t("Rounds played at the same time")}
          help={t("With more, the tournament ends sooner, and each player has several games going.")}
          value={plan.atOnce ?? 1}
          choices={upTo(10)}
          words={number}
          onChange={(atOnce) => change({ atOnce })}
        />
      )}
      {!slow && (
        <Count
          label={t("A table waits for its players")}
          help={t("Whoever has not come by then loses the game and is withdrawn. They can enter again.")}
          value={plan.waitMinutes ?? 0}
          choices={[2, 5, 10, 15, 30, 60, 120]}
          words={(minutes) => duration(60 * minutes)}
          onChange={(waitMinutes) => change({ waitMinutes })}
        />
      )}
    </Ask>
  );
}

interface CountProps {
  label: string;
  help?: string;
  value: number;
  choices: number[];
  words(n: number): string;
  onChange(n: number): void;
}

function Count({ label, help, value, choices, words, onChange }: CountProps) {
  return (
    <Field label={label} help={help}>
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {choices.map((n) => (
          <option key={n} value={n}>
            {words(n)}
          </option>
        ))}
      </select>
    </Field>
  );
}
