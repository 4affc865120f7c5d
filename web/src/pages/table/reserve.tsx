import { useEffect, useState } from "preact/hooks";
import type { Reservation } from "../../api/wire.gen";
import { api, messageOf } from "../../lib/api";
import { t } from "../../lib/language";
import { navigate } from "../../lib/router";
import { useAcquaintances } from "../../setup/acquaintances";
import { Decline } from "../../setup/challenge";
import { accepted, ownName } from "../../setup/open";
import { Button, Field, Form, Notice, nameAndTag, toast } from "../../ui";
import { useTable } from "./context";
import { Terms } from "./terms";

/** For the host: keeps the first free seat for someone they have played with. */
export function ReserveForm() {
  const { room } = useTable();
  const [player, setPlayer] = useState("");
  const here = room.seats.map(({ player, reserved }) => player ?? (reserved?.declined ? undefined : reserved?.id));
  const others = useAcquaintances(room.club).filter(({ id }) => !here.includes(id));
  if (others.length === 0) return null;
  const reserve = () =>
    api(`/tables/${room.id}/reservations`, { body: { player } satisfies Reservation }).then(
      () => setPlayer(""),
      (failure) => toast(messageOf(failure), "error"),
    );
  return (
    <Form class="name-form" onSubmit={reserve}>
      <Field label={t("Keep a seat for")}>
        <select required value={player} onChange={(event) => setPlayer(event.currentTarget.value)}>
          <option value="">{t("Choose…")}</option>
          {others.map((other) => (
            <option key={other.id} value={other.id} translate={false}>
              {nameAndTag(other)}
            </option>
          ))}
        </select>
      </Field>
      <Button type="submit">{t("Reserve")}</Button>
    </Form>
  );
}

/** For the player for whom a seat is kept. */
export function Reserved() {
  const { room, you, ask } = useTable();
  const host = room.seats.find((seat) => seat.host)?.name ?? t("The host");
  const accept = () => ask({ type: "sit", name: room.seats[(you.reserved ?? 0) - 1]?.reserved?.name ?? ownName() });
  useEffect(() => void (accepted.delete(room.id) && accept()), []);
  return (
    <>
      <Notice>{t("{name} has kept a seat for you.", { name: host })}</Notice>
      <Terms />
      <div class="row">
        <Button kind="primary" onClick={accept}>
          {t("Accept")}
        </Button>
        <Decline table={room.id} from={host} onDeclined={() => navigate("/")} />
      </div>
    </>
  );
}
