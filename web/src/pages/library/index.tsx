import "./library.css";
import type { PageProps } from "../../lib/router";
import { Browse } from "./browse";
import { GameSheet } from "./game";

export default function LibraryPage({ path: [name], query }: PageProps) {
  return name ? <GameSheet key={name} name={name} /> : <Browse query={query} />;
}
