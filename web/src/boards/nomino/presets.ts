import { t } from "../../lib/language";

/** A ready-made table, as the values of the two options that describe one. */
export interface Preset {
  name: string;
  table: string;
  obstacles: string;
}

export const gamesNight = { table: "13x8", obstacles: "a1,a2,b1,b2,c7,e3,h6,i6,j2,j3,l7,m4" };

export const presets = (): Preset[] => [
  { name: t("Cleared", {}, "a table with nothing on it"), table: "13x8", obstacles: "none" },
  { name: t("Tea for two"), table: "9x6", obstacles: "b5,e1,f1,h2" },
  { name: t("Games night"), ...gamesNight },
  { name: t("Café corner"), table: "7x5", obstacles: "a4,f1,f2,g5" },
  { name: t("Party"), table: "15x8", obstacles: "b2,b6,b7,d4,e4,f1,g7,h4,h5,i4,i5,j2,k7,l7,l3,l4,n1,n2,n6,o1,o2" },
  {
    name: t("Long bar", {}, "a bar’s counter, as a table"),
    table: "20x4",
    obstacles: "b1,b2,d4,g1,h1,k3,n1,n2,q4,s1,s2,t1,t2",
  },
];
