import { useState } from "preact/hooks";
import type { Summary } from "../../api/wire.gen";
import { api, messageOf } from "../../lib/api";
import { t } from "../../lib/language";
import { navigate } from "../../lib/router";
import { Button, Form } from "../../ui";

/** Goes to a table by its code, or by its whole link pasted in. */
export function Join() {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string>();
  async function join() {
    const code = /\/t\/([\w-]+)/.exec(typed)?.[1] ?? typed.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
    if (!code) return setError(t("Type the code that the host sees, such as ABCD-EFGH."));
    // A link that moves a seat carries the key to it.
    const claim = /#claim=[\w-]+/.exec(typed)?.[0] ?? "";
    try {
      navigate(`/t/${(await api<Summary>(`/tables/${encodeURIComponent(code)}`)).id}${claim}`);
    } catch (failure) {
      setError(messageOf(failure));
    }
  }
  return (
    <Form class="home-join" onSubmit={join}>
      <label for="join-code">{t("Been given a code?")}</label>
      <input
        id="join-code"
        translate={false}
        placeholder="ABCD-EFGH"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        maxLength={1000}
        value={typed}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          setError(undefined);
        }}
      />
      <Button type="submit">{t("Join", {}, "button: go to a table")}</Button>
      {error && (
        <p class="field-error" role="alert">
          {error}
        </p>
      )}
    </Form>
  );
}
