import type { Deck } from "../../boards";
import { boardOf } from "../../boards/list";
import { ThemePicker } from "../../cards";
import { t } from "../../lib/language";
import { Dialog, Switch } from "../../ui";
import { LanguageButton } from "../../ui/languages";
import { lazy } from "../../ui/lazy";
import { dark, toggleScheme } from "../../ui/scheme";
import { Log } from "./chat";
import { useTable } from "./context";
import { Invite } from "./invite";
import { HomeLink } from "./muster";
import { People } from "./people";
import { EarlierGames, ScoreSheet } from "./score";
import { muted } from "./sound";
import { playsForced } from "./stage";
import { TalkDialog } from "./talk";
import { Terms } from "./terms";

const RulesPanel = lazy(() => import("../rules/panel"));

export type Panel = "rules" | "talk" | "table" | "settings";

interface Closable {
  onClose: () => void;
}

export function OpenPanel({ panel, onClose }: Closable & { panel: Panel }) {
  const Shown = { rules: RulesDialog, talk: MovesDialog, table: TableDialog, settings: SettingsDialog }[panel];
  return <Shown onClose={onClose} />;
}

function RulesDialog({ onClose }: Closable) {
  const { game, room } = useTable();
  return (
    <Dialog title={t("Rules of {title}", { title: game.title })} onClose={onClose} wide>
      <RulesPanel game={game.ref} options={room.setup.options ?? {}} />
    </Dialog>
  );
}

function MovesDialog({ onClose }: Closable) {
  return <TalkDialog log={<Log />} chatFirst={useTable().company} onClose={onClose} />;
}

function TableDialog({ onClose }: Closable) {
  const { room } = useTable();
  return (
    <Dialog title={t("This table")} onClose={onClose}>
      <div class="stack">
        <Terms />
        <HomeLink />
        <People />
        {room.setup.settings?.goal ? <ScoreSheet /> : null}
        <EarlierGames />
        <h3>{t("Invite someone")}</h3>
        <Invite />
      </div>
    </Dialog>
  );
}

function SettingsDialog({ onClose }: Closable) {
  const { game, room } = useTable();
  const keys = [
    ...(boardOf(game)?.keys() ?? []),
    ...(room.setup.settings?.hints && !game.realTime ? [["H", t("Ask for a hint")]] : []),
    ["?", t("Open the rules")],
  ];
  return (
    <Dialog title={t("Settings")} onClose={onClose}>
      <div class="stack">
        <Switch label={t("Sound")} checked={!muted.value} onChange={(on) => (muted.value = !on)} />
        <Switch label={t("Dark colours")} checked={dark.value} onChange={toggleScheme} />
        {!game.realTime && (
          <Switch
            label={t("Make forced moves for me")}
            help={t("Such as drawing, when nothing else can be done.")}
            checked={playsForced.value}
            onChange={(on) => (playsForced.value = on)}
          />
        )}
        <ThemePicker deck={game.deck as Deck} />
        <div>
          <LanguageButton labelled />
        </div>
        <details>
          <summary>{t("Keys", {}, "of the keyboard")}</summary>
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
