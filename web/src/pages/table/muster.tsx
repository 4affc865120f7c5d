import { rich, richList, t } from "../../lib/language";
import { NotifyOffer } from "../../ui/notifications";
import { useTable } from "./context";
import { isFree } from "./sit";

/** What a table that deals by itself is waiting for. */
export function Muster() {
  const { room, you } = useTable();
  const absent = room.seats.filter(({ taken, connected }) => taken && !connected);
  const filling = room.seats.some(isFree);
  return (
    <>
      <p class="muted" role="status">
        {room.setup.settings?.turnHours
          ? t("The game begins when every seat is taken. You need not wait here.")
          : filling || absent.length === 0
            ? t("The game begins when every seat is taken and everyone is here.")
            : rich("Waiting for {names} to come to the table.", {
                names: richList(absent.map(({ seat, name }) => <bdi key={seat}>{name}</bdi>)),
              })}
      </p>
      {you.seats.length > 0 && <NotifyOffer />}
    </>
  );
}

/** The way back to the table's club or tournament. */
export function HomeLink({ class: name = "button" }: { class?: string }) {
  const { home } = useTable().room;
  if (!home) return null;
  return (
    <a class={name} href={home.path}>
      <span>{rich("Back to {place}", { place: <bdi>{home.title}</bdi> })}</span>
    </a>
  );
}
