import { t } from "./language";

/** A level of bot as a label: "Easy". */
export function levelName(level: string): string {
  return t("{level, select, random {Random} easy {Easy} medium {Medium} hard {Hard} other {{level}}}", { level });
}

/** A level of bot within a line: "easy". */
export function levelWord(level: string): string {
  return t("{level, select, random {random} easy {easy} medium {medium} hard {hard} other {{level}}}", { level });
}
