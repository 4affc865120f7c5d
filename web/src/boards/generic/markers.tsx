import type { MarkerView, View } from "../../api/written.gen";
import { authored, t } from "../../lib/language";
import { capital, classes } from "../../lib/words";
import { Markup } from "../kit";
import { teamName, teamOf } from "./places";

/** The markers of the table and of its teams. */
export function Markers({ view }: { view: View }) {
  const shared = view.markers.filter(({ seat, team }) => !seat && !team);
  const teams = [...new Set(view.markers.flatMap(({ team }) => team ?? []))];
  if (shared.length + teams.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <ul class="any-markers plain-list" aria-label={t("Markers")} tabIndex={0}>
      {teams.map((team) => (
        <li key={team} class={classes(team === teamOf(view, view.seat) && "ours")}>
          {teamName(view, team)}
          <Values markers={view.markers.filter((marker) => marker.team === team)} />
        </li>
      ))}
      {shared.map(
        (marker) =>
          marker.text && (
            <li key={marker.name}>
              <bdi {...authored}>{capital(marker.label)}</bdi>
              <Value marker={marker} />
            </li>
          ),
      )}
    </ul>
  );
}

/** What goes beside a player's name: their team, and their markers. */
export function Standing({ view, seat }: { view: View; seat: number }) {
  const team = teamOf(view, seat);
  const partner = seat !== view.seat && team === teamOf(view, view.seat);
  return (
    <>
      {team && view.teams !== 1 && (
        <span class={classes("any-team", partner && "ours")}>
          {partner ? t("Partner") : t("Team {team}", { team })}
        </span>
      )}
      <Values markers={view.markers.filter((marker) => marker.seat === seat)} />
    </>
  );
}

/** Of a marker that is yes or no, the name alone says yes. */
function Values({ markers }: { markers: MarkerView[] }) {
  return (
    <>
      {markers.map((marker) => {
        const answer = marker.key === "written.yes-no" && marker.args?.value;
        if (!marker.text || answer === "no") return null;
        return (
          <span key={marker.name} class="any-marker">
            <bdi {...authored}>{marker.label}</bdi> {!answer && <Value marker={marker} />}
          </span>
        );
      })}
    </>
  );
}

function Value({ marker }: { marker: MarkerView }) {
  return (
    <b key={marker.text} class="any-value">
      <Markup text={marker.key ? marker : { phrase: marker.text }} />
    </b>
  );
}
