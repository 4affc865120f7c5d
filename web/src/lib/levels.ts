import { t } from "./language";

/** A level of bot as a label: "Easy". */
export function levelName(level: string): string {
  return t("{level, select, random {Random} easy {Easy} medium {Medium} hard {Hard} other {{level}}}", { level });
}

/** A name as a record has it, where a bot's level follows in a fixed form. */
export function nameOnRecord(recorded: string): string {
  const [, name, level] = /^(.+) \((\w+) bot\)$/.exec(recorded) ?? [];
  return name && level ? t("{name} ({level} bot)", { name, level: levelWord(level) }) : recorded;
}

/** A level of bot within a line: "easy". */
export function levelWord(level: string): string {
  return t("{level, select, random {random} easy {easy} medium {medium} hard {hard} other {{level}}}", { level });
}
