// The cards of the check-up and of the suggestions. Neither looks at anything until it is asked to.

import { html, nothing } from "lit";
import type { CheckUp, Hass, Offer, Suggestions } from "./api";
import { button, item } from "./lists";
import { fill, stringsFor } from "./strings";

export interface Examined {
  check_up?: CheckUp;
  suggest?: Suggestions;
}

export interface Doctor {
  examine(command: keyof Examined): void;
  takeUp(offer: Offer): void;
  dismiss(offer: Offer): void;
}

export function doctorCards(hass: Hass, { check_up, suggest }: Examined, doctor: Doctor) {
  const [admin, t] = [hass.user.is_admin, stringsFor(hass.language)];
  const offer = (take: string, drop: string) => (own: Offer) =>
    item(
      own.text,
      own.fix ?? "",
      button(take, own.text, () => doctor.takeUp(own)),
      admin ? button(drop, own.text, () => doctor.dismiss(own)) : nothing,
    );
  const card = (title: string, note: string, items: unknown[], label: string, command: keyof Examined) =>
    html`<ha-card role="region" aria-label=${title}>
      <h2>${title}</h2>
      <p role="status">${note}</p>
      <ul class="offers">${items}</ul>
      <div class="row"><button @click=${() => doctor.examine(command)}>${label}</button></div>
    </ha-card>`;
  const [findings, suggestions] = [check_up?.findings ?? [], suggest?.suggestions ?? []];
  const checked = check_up && fill(findings.length ? t.checked : t.healthy, { count: check_up.checked });
  const searched = suggest && (suggestions.length ? t.suggested : suggest.history ? t.noHabits : t.noHistory);
  return [
    card(t.checkUp, checked ?? t.aboutCheckUp, findings.map(offer(t.fix, t.dismiss)), t.check, "check_up"),
    admin
      ? card(t.suggestions, searched ?? t.aboutSuggestions, suggestions.map(offer(t.takeUp, t.never)), t.search, "suggest")
      : nothing,
  ];
}
