import { useState } from "preact/hooks";
import { useApi } from "../lib/api";
import { language, t } from "../lib/language";
import { chooseLanguage, chosenLanguage } from "../lib/language-choice";
import { Button, IconButton } from "./button";
import { Dialog } from "./dialog";
import { Icon } from "./icon";
import { Loading, Notice } from "./notice";

interface Listed {
  tag: string;
  name: string;
  modelTranslated?: boolean;
}

/** Opens the list of languages. Its globe is for those who cannot read its label. */
export function LanguageButton({ labelled }: { labelled?: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {labelled ? (
        <Button icon="globe" onClick={() => setOpen(true)}>
          {t("Language")}
        </Button>
      ) : (
        <IconButton icon="globe" label={t("Language")} onClick={() => setOpen(true)} />
      )}
      {open && <LanguageDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function LanguageDialog({ onClose }: { onClose(): void }) {
  const { data, error } = useApi<{ languages: Listed[] }>("/languages", { constant: true });
  const [failed, setFailed] = useState(false);
  const choose = (tag: string) => chooseLanguage(tag).then(onClose, () => setFailed(true));
  return (
    <Dialog title={t("Language")} onClose={onClose}>
      <div class="stack languages">
        {error && <Notice kind="error">{error}</Notice>}
        {!data && !error && <Loading />}
        {data?.languages.map(({ tag, name, modelTranslated }) => (
          <Button key={tag} aria-current={tag === language.value.tag} onClick={() => choose(tag)}>
            <bdi lang={tag} translate={false}>
              {name}
            </bdi>
            {modelTranslated && <span class="muted small">{t("model-translated")}</span>}
            {tag === language.value.tag && <Icon name="check" />}
          </Button>
        ))}
        {chosenLanguage && (
          <Button kind="quiet" onClick={() => choose("")}>
            {t("Follow the browser’s language")}
          </Button>
        )}
        {failed && <Notice kind="error">{t("That language did not load. Check your connection.")}</Notice>}
      </div>
    </Dialog>
  );
}
