import "./shelf.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { authored, date, t } from "../lib/language";
import type { Item, Shelf } from "../lib/shelf";
import type { Work } from "../lib/work";
import { Button, IconButton } from "./button";
import { Dialog } from "./dialog";
import { Notice } from "./notice";
import { toast } from "./toast";

interface UnkeptProps<T> {
  shelf: Shelf<T>;
  /** What is at risk: "your theme". */
  what: string;
  /** How else to keep it. */
  children?: ComponentChildren;
}

/** Says at once that work cannot be kept, and goes on saying so until it is. */
export function Unkept<T>({ shelf, what, children }: UnkeptProps<T>) {
  const failure = shelf.failure.value;
  const news =
    failure &&
    (failure === "full"
      ? t("This browser's storage is full, so {what} is not kept.", { what })
      : t("This browser refuses to store anything, so {what} is not kept.", { what }));
  // The notice may be scrolled out of sight.
  useEffect(() => {
    if (news) toast(news, "error");
  }, [news]);
  if (!news) return null;
  return (
    <Notice kind="error">
      <div class="shelf-unkept">
        <p>
          <strong>{news}</strong> {t("It will be lost when this page is closed.")} {children}
        </p>
        <Button onClick={() => shelf.retry()}>{t("Try again")}</Button>
      </div>
    </Notice>
  );
}

interface ShelfProps<T> {
  /** "My themes" */
  title: string;
  work: Work<T>;
  nameOf(value: T): string;
  sample?(value: T): ComponentChildren;
  help?: string;
  /** In place of taking it in hand. */
  onPick?(item: Item<T>): void;
  onRemove?(item: Item<T>): void;
}

/** A button that opens the shelf, to take something from it or to remove it. */
export function ShelfButton<T>(props: ShelfProps<T>) {
  const [open, setOpen] = useState(false);
  const items = props.work.shelf.items.value;
  return (
    <>
      <Button icon="list" onClick={() => setOpen(true)}>
        {props.title} ({items.length})
      </Button>
      {open && (
        <Dialog title={props.title} onClose={() => setOpen(false)}>
          <div class="stack">
            <ul class="plain-list shelf-items">
              {items.map((item) => (
                <Row key={item.version} {...props} item={item} onDone={() => setOpen(false)} />
              ))}
            </ul>
            <p class="muted small">
              {items.length === 0 && t("Nothing here yet.")} {props.help} {t("Only this browser has them.")}
            </p>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Row<T>({ work, item, nameOf, sample, onPick, onRemove, onDone }: ShelfProps<T> & RowProps<T>) {
  const [doubting, setDoubting] = useState(false);
  const name = nameOf(item.value);
  const inHand = work.item.value === item;
  function pick() {
    onDone();
    if (onPick) onPick(item);
    else work.pick(item);
  }
  function remove() {
    work.shelf.remove(item);
    onRemove?.(item);
  }
  if (doubting) {
    // Keep lies where the finger just was.
    return (
      <li>
        <span class="shelf-doubt">{t("Remove “{name}” for good?", { name })}</span>
        <Button kind="danger" onClick={remove}>
          {t("Remove")}
        </Button>
        <Button ref={focus} onClick={() => setDoubting(false)}>
          {t("Keep")}
        </Button>
      </li>
    );
  }
  return (
    <li>
      <button type="button" class="bare shelf-item" aria-current={inHand} onClick={pick}>
        {sample && <span class="shelf-sample">{sample(item.value)}</span>}
        <span>
          <strong {...authored}>{name}</strong>
          <span class="muted small">{inHand ? t("{date} · open", { date: date(item.at) }) : date(item.at)}</span>
        </span>
      </button>
      <IconButton icon="trash" label={t("Remove {name}", { name })} onClick={() => setDoubting(true)} />
    </li>
  );
}

interface RowProps<T> {
  item: Item<T>;
  onDone(): void;
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}
