import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../lib/language";
import { Dialog, Segmented } from "../../ui";
import { Chat } from "./chat";

interface TalkProps {
  log: ComponentChildren;
  chatFirst: boolean;
  onClose: () => void;
}

/** On a narrow screen, what the side of the table holds on a wide one. */
export function TalkDialog({ log, chatFirst, onClose }: TalkProps) {
  const [tab, setTab] = useState(chatFirst ? "chat" : "moves");
  const choices = [
    { value: "moves", label: t("Moves") },
    { value: "chat", label: t("Chat") },
  ];
  return (
    <Dialog title={t("Moves and chat")} onClose={onClose}>
      <div class="stack talk">
        <Segmented
          label={t("Show", {}, "which list to show")}
          hideLabel
          value={tab}
          choices={choices}
          onChange={setTab}
        />
        {tab === "chat" ? <Chat onReact={onClose} /> : log}
      </div>
    </Dialog>
  );
}
