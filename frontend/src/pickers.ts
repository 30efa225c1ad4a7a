// Home Assistant's own pickers. What is picked is put into the reply as words, to be seen before it is sent.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Hass, Question, View } from "./api";
import { fill, stringsFor, type Strings } from "./strings";

function selectorFor(question: Question): object | undefined {
  if (question.wants === "time") return { time: { no_second: true } };
  if (question.wants === "color") return { color_rgb: {} };
  if (question.wants !== "entity" || question.options.length >= Math.max(1, question.candidates.length)) return;
  return { entity: question.candidates.length ? { include_entities: question.candidates } : {} };
}

function inWords(question: Question, value: string | number[], colors: View["colors"], t: Strings): string {
  if (typeof value !== "string") {
    const gap = (name: string) => Math.hypot(...colors[name].map((part, n) => part - value[n]));
    return Object.keys(colors).reduce((best, name) => (gap(name) < gap(best) ? name : best));
  }
  if (question.wants !== "time") return value;
  // From 1:00 to 12:59 the digits alone could be either half of the day.
  const [hour, minute] = [parseInt(value), value.split(":")[1]];
  return fill(hour === 12 ? t.noon : hour > 0 && hour < 12 ? t.morning : "{hour}:{minute}", { hour, minute });
}

export function picker(hass: Hass, question: Question, colors: View["colors"], picked: (words: string) => void) {
  const [selector, t] = [selectorFor(question), stringsFor(hass.language)];
  if (!selector) return nothing;
  const changed = ({ detail }: CustomEvent) => {
    if (detail.value.pick) picked(inWords(question, detail.value.pick, colors, t));
  };
  // A form starts afresh whenever it is given other data or another schema.
  return html`<ha-form
    .hass=${hass}
    .data=${guard([question], () => ({}))}
    .schema=${guard([question], () => [{ name: "pick", selector }])}
    .computeLabel=${() => t.pick}
    @value-changed=${changed}
  ></ha-form>`;
}
