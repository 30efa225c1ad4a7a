// The panel's own words. The compiler sees to it that each language has them all.

import de from "./strings/de.json";
import en from "./strings/en.json";

export type Strings = typeof en;

const LANGUAGES: Record<string, Strings> = { de, en };

export const stringsFor = (language: string): Strings => LANGUAGES[language.split("-")[0]] ?? en;

export const fill = (text: string, values: Record<string, string | number>) =>
  text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));

export const among = (table: Record<string, string>, key?: string | null): string | undefined => table[key ?? ""];
