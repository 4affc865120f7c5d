import type { MembershipList } from "../../api/clubs.gen";
import { useApi } from "../../lib/api";
import { authored, list, t, term } from "../../lib/language";
import { ratingWords } from "../../lib/rating";

/** Those of a player's clubs that the reader may see, with the player's ratings in each. */
export function Memberships({ player }: { player: string }) {
  const clubs = useApi<MembershipList>(`/players/${player}/clubs`).data?.clubs ?? [];
  if (clubs.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t("Clubs")}</h2>
      {clubs.map(({ id, name, ratings }) => (
        <div key={id}>
          <a href={`/clubs/${id}`} {...authored}>
            {name}
          </a>
          <p class="muted small">
            {list(
              ratings.map((one) => t("{title}: {rating}", { title: term(one.title), rating: ratingWords(one) })),
              "unit",
            )}
          </p>
        </div>
      ))}
    </section>
  );
}
