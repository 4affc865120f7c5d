import { Component, type ComponentChildren, createRef } from "preact";
import { reducedMotion } from "../../lib/browser";
import { Card } from "./card";

/** A card's way between two `data-place` elements. With no card it goes face down. */
export interface Trip {
  card?: string;
  from: string;
  to: string;
}

/** Where a seat holds its cards, as the viewer sees it. */
export function placeOf(seat: number | undefined, viewer: number): string {
  return seat === viewer ? "hand" : `seat-${seat}`;
}

interface TravelProps {
  /** The trips of the latest events. They are made once for each new array, so memoise it. */
  trips: Trip[];
  class?: string;
  children: ComponentChildren;
}

/** Where each card that has a place lay before a redraw. */
type Snapshot = Map<HTMLElement, DOMRect>;

const flightMillis = 340;
const staggerMillis = 70;

/**
 * The root of a board whose cards travel. A Card with a `place` that appears flies in from where the
 * same card vanished, or else from the start of its trip; one that vanishes flies to the end of its trip.
 * Give such Cards a key, so that another card is another element.
 */
export class Travel extends Component<TravelProps> {
  private readonly root = createRef<HTMLDivElement>();
  private readonly back = createRef<HTMLDivElement>();

  override getSnapshotBeforeUpdate(): Snapshot {
    const cards = reducedMotion() ? [] : this.cards();
    return new Map(cards.map((card) => [card, card.getBoundingClientRect()]));
  }

  override componentDidUpdate(previous: TravelProps, _: unknown, before: Snapshot) {
    if (reducedMotion() || document.hidden) return;
    const trips = previous.trips === this.props.trips ? [] : [...this.props.trips];
    const gone = [...before.keys()].filter((card) => !card.isConnected);
    let flights = 0;
    const fly = (model: Element | null | undefined, from?: DOMRect, to?: DOMRect, arriving?: HTMLElement) => {
      if (model && from && to) flight(model, from, to, Math.min(flights++, 8) * staggerMillis, arriving);
    };

    for (const card of this.cards().filter((card) => !before.has(card))) {
      const { card: name, at } = card.dataset;
      const twin = take(gone, ({ dataset }) => dataset.card === name && dataset.at !== at);
      const trip = take(trips, (trip) => trip.card === name);
      fly(card, twin ? before.get(twin) : this.placeOf(trip?.from), card.getBoundingClientRect(), card);
    }
    for (const { card, from, to } of trips) {
      const leaving = card ? take(gone, ({ dataset }) => dataset.card === card) : undefined;
      if (leaving) fly(leaving, before.get(leaving), this.placeOf(to));
      else if (!card) fly(this.back.current?.firstElementChild, this.placeOf(from), this.placeOf(to));
    }
  }

  private cards(): HTMLElement[] {
    return [...(this.root.current?.querySelectorAll<HTMLElement>("[data-at]") ?? [])];
  }

  private placeOf(name?: string): DOMRect | undefined {
    return name ? this.root.current?.querySelector(`[data-place="${name}"]`)?.getBoundingClientRect() : undefined;
  }

  render() {
    return (
      <div ref={this.root} class={this.props.class}>
        {this.props.children}
        <div ref={this.back} hidden>
          <Card />
        </div>
      </div>
    );
  }
}

function take<T>(items: T[], fits: (item: T) => boolean): T | undefined {
  const index = items.findIndex(fits);
  return index < 0 ? undefined : items.splice(index, 1)[0];
}

/** Flies a copy of `model` above the whole page, so that nothing clips it. */
function flight(model: Element, from: DOMRect, to: DOMRect, delay: number, arriving?: HTMLElement): void {
  const width = (box: DOMRect) => Math.min(box.width, (box.height * 5) / 7);
  const size = Math.max(width(from), width(to));
  const pose = (box: DOMRect) =>
    `translate(${box.x + box.width / 2}px, ${box.y + box.height / 2}px) translate(-50%, -50%) scale(${width(box) / size})`;
  const ghost = document.createElement("div");
  ghost.className = "card flying";
  ghost.style.setProperty("--card", `${size}px`);
  ghost.append(...[...model.childNodes].map((face) => face.cloneNode(true)));
  document.body.append(ghost);
  const frames = [
    { transform: pose(from), opacity: 1 },
    { opacity: 1, offset: 0.9 },
    { transform: pose(to), opacity: arriving ? 1 : 0 },
  ];
  const animation = ghost.animate(frames, {
    duration: flightMillis,
    delay,
    easing: "cubic-bezier(.3, .1, .2, 1)",
    fill: "both",
  });
  animation.onfinish = animation.oncancel = () => ghost.remove();
  arriving?.animate({ opacity: [0, 0] }, flightMillis + delay);
}
