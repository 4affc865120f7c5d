import type { ComponentProps } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { CardName, Result } from "../../api/scan.gen";
import { count } from "../../lib/words";
import { Work } from "../../lib/work";
import { ShelfButton } from "../../ui/shelf";
import { counted, type Sighting, sightingsOf } from "./sightings";

/** A picture, and all that has been said about it. */
export interface Scan {
  /** Not a Blob, which Safari's private windows will not store. */
  bytes: ArrayBuffer;
  type: string;
  width: number;
  height: number;
  /** How many cards the server found. */
  found: number;
  sightings: Sighting[];
  topic: "Groups" | "Points" | "Piles" | "Nomino";
  /** The tops of piles: sightings by id, and cards that are not in the picture. */
  chosen?: number[];
  unseen?: CardName[];
}

export const mostScans = 8;
export const scans = new Work<Scan>("scans", { most: mostScans, afresh: true });

export async function addScan(picture: Blob, { width, height, cards }: Result): Promise<void> {
  const bytes = await picture.arrayBuffer();
  // A table asks the same thing all evening.
  const topic = scans.value?.topic ?? "Groups";
  scans.add({ bytes, type: picture.type, width, height, found: cards.length, sightings: sightingsOf(cards), topic });
}

export function amend(changes: Partial<Scan>): void {
  if (scans.value) scans.edit({ ...scans.value, ...changes });
}

type PhotoProps = Pick<ComponentProps<"img">, "onClick"> & { scan: Scan; alt: string };

export function Photo({ scan: { bytes, type }, alt, ...rest }: PhotoProps) {
  const url = useMemo(() => URL.createObjectURL(new Blob([bytes], { type })), [bytes, type]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img src={url} alt={alt} {...rest} />;
}

export function MyPictures() {
  if (scans.shelf.items.value.length === 0) return null;
  return (
    <div class="row">
      <ShelfButton
        title="My pictures"
        work={scans}
        nameOf={({ sightings }) => `Picture of ${count(counted(sightings).length, "card")}`}
        sample={(scan) => <Photo scan={scan} alt="" />}
        help={`The last ${mostScans} are kept, with your corrections.`}
      />
    </div>
  );
}
