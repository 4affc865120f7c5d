import "./clubs.css";
import type { PageProps } from "../../lib/router";
import { ClubHome } from "./club";
import { Invitation } from "./invitation";
import { AllClubs } from "./list";
import { useClub } from "./live";
import { Waiting } from "./parts";
import { TournamentPage } from "./tournament";

export default function ClubsPage({ path: [id, part = "", rest = ""], query }: PageProps) {
  if (!id) return <AllClubs />;
  if (id === "join") return <Invitation key={part} invitation={part} />;
  return <OneClub key={id} id={id} tab={part} tournament={part === "tournaments" ? rest : ""} query={query} />;
}

function OneClub(props: { id: string; tab: string; tournament: string; query: URLSearchParams }) {
  const { club, error } = useClub(props.id);
  if (!club) return <Waiting error={error} />;
  if (props.tournament)
    return <TournamentPage key={props.tournament} club={club} id={props.tournament} stale={error} />;
  return <ClubHome club={club} tab={props.tab} query={props.query} stale={error} />;
}
