// Home Assistant's own pickers. What is picked is put into the reply as words, to be seen before it is sent.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Hass, Question, View } from "./api";

function selectorFor(question: Question): object | undefined {
  if (question.wants === "time") return { time: { no_second: true } };
  if (question.wants === "color") return { color_rgb: {} };
  if (question.wants !== "entity" || question.options.length >= Math.max(1, question.candidates.length)) return;
  return { entity: question.candidates.length ? { include_entities: question.candidates } : {} };
}

function inWords(question: Question, value: string | number[], colors: View["colors"]): string {
  if (typeof value !== "string") {
    const gap = (name: string) => Math.hypot(...colors[name].map((part, n) => part - value[n]));
    return Object.keys(colors).reduce((best, name) => (gap(name) < gap(best) ? name : best));
  }
  if (question.wants !== "time") return value;
  const [hour, minute] = value.split(":");
  return `${Number(hour) % 12 || 12}:${minute} ${Number(hour) < 12 ? "am" : "pm"}`;
}

export function picker(hass: Hass, question: Question, colors: View["colors"], picked: (words: string) => void) {
  const selector = selectorFor(question);
  if (!selector) return nothing;
  const changed = ({ detail }: CustomEvent) => {
    if (detail.value.pick) picked(inWords(question, detail.value.pick, colors));
  };
  // A form starts afresh whenever it is given other data or another schema.
  return html`<ha-form
    .hass=${hass}
    .data=${guard([question], () => ({}))}
    .schema=${guard([question], () => [{ name: "pick", selector }])}
    .computeLabel=${() => "Or pick one"}
    @value-changed=${changed}
  ></ha-form>`;
}
