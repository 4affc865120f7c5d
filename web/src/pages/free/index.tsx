import "./free.css";
import type { PageProps } from "../../lib/router";
import { Replay } from "./replay";
import { Start } from "./start";

export default function FreePage({ path: [code], query }: PageProps) {
  return code ? <Replay key={code} code={code} first={Number.parseInt(query.get("step") ?? "", 10) || 0} /> : <Start />;
}
