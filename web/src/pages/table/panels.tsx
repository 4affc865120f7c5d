import { useState } from "preact/hooks";
import type { Deck } from "../../boards";
import { boardOf } from "../../boards/list";
import { ThemePicker } from "../../cards";
import { Dialog, Segmented, Switch } from "../../ui";
import { lazy } from "../../ui/lazy";
import { dark, toggleScheme } from "../../ui/scheme";
import { Chat, Log } from "./chat";
import { useTable } from "./context";
import { Invite } from "./invite";
import { People } from "./people";
import { EarlierGames, ScoreSheet } from "./score";
import { muted } from "./sound";
import { playsForced } from "./stage";
import { Terms } from "./terms";

const RulesPanel = lazy(() => import("../rules/panel"));

export type Panel = "rules" | "talk" | "table" | "settings";

interface Closable {
  onClose: () => void;
}

export function OpenPanel({ panel, onClose }: Closable & { panel: Panel }) {
  const Shown = { rules: RulesDialog, talk: TalkDialog, table: TableDialog, settings: SettingsDialog }[panel];
  return <Shown onClose={onClose} />;
}

function RulesDialog({ onClose }: Closable) {
  const { game, room } = useTable();
  return (
    <Dialog title={`Rules of ${game.title}`} onClose={onClose} wide>
      <RulesPanel game={game.ref} options={room.setup.options ?? {}} />
    </Dialog>
  );
}

/** On a narrow screen, what the side of the table holds on a wide one. */
function TalkDialog({ onClose }: Closable) {
  const { company } = useTable();
  const [tab, setTab] = useState(company ? "Chat" : "Moves");
  const choices = ["Moves", "Chat"].map((value) => ({ value, label: value }));
  return (
    <Dialog title="Moves and chat" onClose={onClose}>
      <div class="stack talk">
        <Segmented label="Show" hideLabel value={tab} choices={choices} onChange={setTab} />
        {tab === "Chat" ? <Chat onReact={onClose} /> : <Log />}
      </div>
    </Dialog>
  );
}

function TableDialog({ onClose }: Closable) {
  const { room } = useTable();
  return (
    <Dialog title="This table" onClose={onClose}>
      <div class="stack">
        <Terms />
        <People />
        {room.setup.settings?.goal ? <ScoreSheet /> : null}
        <EarlierGames />
        <h3>Invite someone</h3>
        <Invite />
      </div>
    </Dialog>
  );
}

function SettingsDialog({ onClose }: Closable) {
  const { game, room } = useTable();
  const keys = [
    ...(boardOf(game)?.keys ?? []),
    ...(room.setup.settings?.hints && !game.realTime ? [["H", "Ask for a hint"]] : []),
    ["?", "Open the rules"],
  ];
  return (
    <Dialog title="Settings" onClose={onClose}>
      <div class="stack">
        <Switch label="Sound" checked={!muted.value} onChange={(on) => (muted.value = !on)} />
        <Switch label="Dark colours" checked={dark.value} onChange={toggleScheme} />
        {!game.realTime && (
          <Switch
            label="Make forced moves for me"
            help="Such as drawing, when nothing else can be done."
            checked={playsForced.value}
            onChange={(on) => (playsForced.value = on)}
          />
        )}
        <ThemePicker deck={game.deck as Deck} />
        <details>
          <summary>Keys</summary>
          <dl class="keys">
            {keys.map(([key, effect]) => (
              <div key={effect}>
                <dt>
                  <kbd>{key}</kbd>
                </dt>
                <dd>{effect}</dd>
              </div>
            ))}
          </dl>
        </details>
      </div>
    </Dialog>
  );
}
