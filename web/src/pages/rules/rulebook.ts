import { useRef } from "preact/hooks";
import type { Rulebook } from "../../api/learn.gen";
import { useApi } from "../../lib/api";

/** The rules in force under some options. The text stays in place while it is fetched again for others. */
export function useRulebook(game: string, options: Record<string, string>): { book?: Rulebook; error?: string } {
  const { data, error } = useApi<Rulebook>(`/games/${encodeURIComponent(game)}/rules?${new URLSearchParams(options)}`, {
    constant: true,
  });
  const shown = useRef(data);
  shown.current = data ?? shown.current;
  return { book: shown.current, error };
}
