const ring = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";

const paths = {
  back: "M15 5l-7 7 7 7",
  bell: "M4 17c2-2 2-4 2-7a6 6 0 0 1 12 0c0 3 0 5 2 7zM10 20.5h4",
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5v14",
  bot: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3M12 8V4M9 12.5v2M15 12.5v2",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7",
  cards: "M10 4h9v14h-9zM7 7l-3 1 3.5 13 6-1.5",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  check: "M5 12.5l4.5 4.5L19 7",
  clock: `${ring}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M5 18L3.5 7l5 4L12 5l3.5 6 5-4L19 18z",
  down: "M5 9l7 7 7-7",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  first: "M18 5l-7 7 7 7M6 5v14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  globe: `${ring}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  info: `${ring}M12 11v5M12 8v.01`,
  last: "M6 5l7 7-7 7M18 5v14",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  link: "M9.5 14.5l5-5M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.01M4.5 12v.01M4.5 18v.01",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5",
  mute: "M4 9h3l5-4v14l-5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  next: "M9 5l7 7-7 7",
  offline: "M3 9a14 14 0 0 1 18 0M6.5 13a9 9 0 0 1 11 0M12 18v.01M4 3l16 18",
  pause: "M8 5v14M16 5v14",
  people:
    "M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20c.5-7 12.5-7 13 0M16 5c3 1 3 5 0 6M18.5 15.5c2 1 3 2.5 3 4.5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20.5c1-7 14-7 15 0",
  phone: "M7 3h10v18H7zM11 17.5h2",
  play: "M7 4.5v15L19 12z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  rotate: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20 20",
  send: "M4 4l17 8-17 8 3-8zM7 12h6",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  sort: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  sound: "M4 9h3l5-4v14l-5-4H4zM15.5 9c1.5 2 1.5 4 0 6M18.5 6c3 4 3 8 0 12",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M8 4L4 8l4 4M4 8h10a6 6 0 0 1 0 12H9",
  up: "M5 15l7-7 7 7",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17.5v.01",
};

export type IconName = keyof typeof paths;

/** A decoration: whatever it stands for must also be said in words. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
