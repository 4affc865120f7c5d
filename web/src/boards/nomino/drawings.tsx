import type { ComponentChildren } from "preact";
import { cellHeight, cellWidth } from "./cells";
import type { Kind, Thing } from "./things";

const china = "#fbf6ea";
const chinaShade = "#ddd2b9";
const glazes = ["#3f7fb5", "#c8553d", "#2f8f83"];
const bottleGlass = ["#2e6b3f", "#8a4a1c", "#2a6a8a"];
const juices = ["#f6cf4f", "#f08a3c", "#e4606d"];

function Shadow({ y, width }: { y: number; width: number }) {
  return <ellipse cx="4" cy={y} rx={width / 2} ry={width / 6} fill="#1b0e04" opacity=".3" />;
}

/** Each is drawn about the middle of its cells, in one of three colours. */
const drawings: Record<Kind, (tone: number) => ComponentChildren> = {
  cup: (tone) => (
    <>
      <Shadow y={34} width={84} />
      <ellipse cy="29" rx="42" ry="15" fill={chinaShade} />
      <ellipse cy="26" rx="42" ry="14" fill={china} />
      <ellipse cy="27" rx="22" ry="7" fill={chinaShade} />
      <path d="M25-5c22-6 22 22-3 21" fill="none" stroke={glazes[tone]} stroke-width="6" stroke-linecap="round" />
      <path d="M-30-13c0 28 10 42 28 42s28-14 28-42z" fill={glazes[tone]} />
      <path d="M-22 2c2 9 5 15 10 18" class="nomino-gleam" />
      <ellipse cx="-2" cy="-13" rx="28" ry="10" fill={china} />
      <ellipse cx="-2" cy="-12" rx="23" ry="7" fill="#6b3d1e" />
      <path d="M-10-28c-8-9 7-13 0-24M6-29c-7-8 6-11 0-20" class="nomino-gleam" />
    </>
  ),
  glass: (tone) => (
    <>
      <Shadow y={46} width={60} />
      <path d="M-27-34l6 78c4 9 38 9 42 0l6-78z" fill="#e6f3f5" opacity=".55" />
      <path d="M-23-14l4.500 54c4 8 33 8 37 0L23-14z" fill={juices[tone]} />
      <ellipse cy="-14" rx="23" ry="7" fill={juices[tone]} />
      <ellipse cy="-14" rx="23" ry="7" fill="#fff" opacity=".35" />
      <path d="M-12-4l13-3 3 13-13 3zM2 14l12 3-3 12-12-3z" fill="#fff" opacity=".45" />
      <path d="M5-13l9-41 15-4" fill="none" stroke="#c8553d" stroke-width="5" stroke-linejoin="round" />
      <ellipse cy="-34" rx="27" ry="8" fill="none" stroke="#f4fbfc" stroke-width="2.500" />
      <path d="M-20-20l4 54" class="nomino-gleam" />
    </>
  ),
  bottle: (tone) => (
    <>
      <Shadow y={110} width={80} />
      <path
        d="M-11-112h22v48c0 22 22 26 22 56v112c0 17-66 17-66 0V-8c0-30 22-34 22-56z"
        fill={bottleGlass[tone]}
        stroke="#fff"
        stroke-opacity=".25"
        stroke-width="2"
      />
      <path d="M-13-116c0-7 26-7 26 0v34c0 6-26 6-26 0z" fill="#f0c869" />
      <path d="M-13-105c6 4 20 4 26 0" fill="none" stroke="#b48a2e" stroke-width="2" />
      <path d="M-33 16c14 10 52 10 66 0v62c-14 10-52 10-66 0z" fill={china} />
      <circle cy="48" r="13" fill={glazes[(tone + 1) % 3]} />
      <path d="M0 35a13 13 0 0 1 0 26z" fill="#f0c869" />
      <path d="M-16 71c9 2 23 2 32 0" fill="none" stroke={chinaShade} stroke-width="3" stroke-linecap="round" />
      <path d="M-4-68c0 24-19 30-19 62v14M-23 94v8" class="nomino-gleam" />
    </>
  ),
  "snack bowl": (tone) => (
    <>
      <Shadow y={38} width={130} />
      <ellipse cy="-12" rx="78" ry="22" fill={china} />
      <ellipse cy="-11" rx="71" ry="17" fill={chinaShade} />
      {crisps.map(([x, y, angle], i) => (
        <path
          key={i}
          d="M-19 2c2-15 16-9 22-13 10-5 20 7 15 15-6 10-38 13-37-2z"
          transform={`translate(${x} ${y}) rotate(${angle})`}
          fill={i % 3 ? "#f3cd6b" : "#e8b04a"}
          stroke="#c4862b"
          stroke-width="1.500"
        />
      ))}
      <path d="M-78-12c8 28 148 28 156 0-2 34-26 50-44 55-10 9-58 9-68 0-18-5-42-21-44-55z" fill={glazes[tone]} />
      <path d="M-77-10c12 26 142 26 154 0" fill="none" stroke={china} stroke-width="5" stroke-linecap="round" />
      <path d="M-56 18c28 16 84 16 112 0" class="nomino-gleam" stroke-dasharray="0 14" />
    </>
  ),
  lamp: (tone) => (
    <>
      <ellipse cy="88" rx="90" ry="38" fill="#ffe9a8" opacity=".28" />
      <path d="M-74-6l-16 94h180L74-6z" fill="#ffe9a8" opacity=".13" />
      <Shadow y={104} width={96} />
      <ellipse cy="100" rx="38" ry="12" fill="#c79a38" />
      <path
        d="M-10 14c0 16-32 22-32 50 0 20 14 30 20 34 10 5 34 5 44 0 6-4 20-14 20-34 0-28-32-34-32-50z"
        fill={glazes[tone]}
      />
      <path d="M-20 42c-12 10-14 24-8 36" class="nomino-gleam" />
      <path d="M-6-6H6v16h7v7h-26v-7h7z" fill="#f0c869" />
      <path d="M40 0v30" stroke="#f0c869" stroke-width="2" />
      <circle cx="40" cy="33" r="4" fill="#f0c869" />
      <path d="M-42-108L-76-10c10 20 142 20 152 0L42-108z" fill="#fbe7b2" />
      <path d="M-28-101L-50 1M-10-99l-7 103M10-99l7 103M28-101L50 1" stroke="#ecc979" stroke-width="2.500" />
      <path d="M-76-10c10 20 142 20 152 0" fill="none" stroke="#d9a441" stroke-width="5" stroke-linecap="round" />
      <ellipse cy="-108" rx="42" ry="10" fill="#fffbe9" stroke="#d9a441" stroke-width="4" />
    </>
  ),
  "pot plant": () => (
    <>
      <Shadow y={106} width={110} />
      <path d="M-46 40l11 62c8 15 62 15 70 0l11-62z" fill="#c96f42" />
      <path d="M-52 22v22c10 19 94 19 104 0V22z" fill="#dc8453" />
      <ellipse cy="22" rx="52" ry="14" fill="#e89a6b" />
      <ellipse cy="23" rx="44" ry="10" fill="#43291a" />
      {leaves.map(([angle, size], i) => (
        <g key={i} transform={`translate(0 26) rotate(${angle}) scale(${size})`}>
          <path d="M0-26C-30-52-22-110 0-142 22-110 30-52 0-26z" fill={i < 3 ? "#3f8f55" : "#62b56c"} />
          <path d="M0 0v-118" stroke="#c5e8b0" stroke-width="3" stroke-linecap="round" />
        </g>
      ))}
      <path d="M-32 68l5 28" class="nomino-gleam" />
    </>
  ),
};

const crisps = [
  [-12, -38, 20],
  [20, -35, -30],
  [-38, -25, -15],
  [42, -22, 35],
  [2, -23, 170],
  [-52, -9, 10],
  [54, -7, -20],
  [-22, -8, 200],
  [24, -6, 15],
  [0, 0, -10],
];

const leaves = [
  [0, 1.04],
  [-36, 0.98],
  [36, 0.98],
  [-62, 0.68],
  [62, 0.68],
  [-17, 0.8],
  [19, 0.76],
];

/** The things on a table, each on a mat that marks out its cells. It belongs in an SVG of the table's size. */
export function Things({ things }: { things: Thing[] }) {
  return (
    <>
      {things.map(({ kind, column, row, columns, rows, cells }) => {
        const width = columns * cellWidth;
        const height = rows * cellHeight;
        return (
          <g key={cells[0]} transform={`translate(${column * cellWidth + width / 2} ${row * cellHeight + height / 2})`}>
            <rect
              class="nomino-mat"
              x={4 - width / 2}
              y={4 - height / 2}
              width={width - 8}
              height={height - 8}
              rx="14"
            />
            {drawings[kind]((column + 2 * row + (row >> 1)) % 3)}
          </g>
        );
      })}
    </>
  );
}
