// The cards that list what is waiting, what was made and what was learned.

import { html, nothing, type TemplateResult } from "lit";
import { editorUrl, type Hass, type Learned, type Overview, type Review, type Session } from "./api";
import { stringsFor } from "./strings";

export interface Lists {
  overview: Overview;
  learned: Learned;
  reviews: Review[];
}

type Run = (command: string, fields: object) => void;

const card = (title: string, items: TemplateResult[]) =>
  items.length ? html`<ha-card role="region" aria-label=${title}><h2>${title}</h2><ul>${items}</ul></ha-card>` : nothing;

export const button = (label: string, about: string, click: () => void) =>
  html`<button aria-label="${label}: ${about}" @click=${click}>${label}</button>`;

export const item = (text: unknown, note: string, ...buttons: unknown[]) =>
  html`<li><span>${text}${note ? html`<small>${note}</small>` : nothing}</span>${buttons}</li>`;

export function lists(hass: Hass, { overview, learned, reviews }: Lists, run: Run, resume: (draft: Session) => void) {
  const [admin, t] = [hass.user.is_admin, stringsFor(hass.language)];
  const waiting = overview.waiting.map(({ asked_by, session: { session_id, summary, request } }) =>
    item(
      summary,
      asked_by,
      admin ? button(t.approve, request, () => run("save", { session_id })) : nothing,
      button(admin ? t.reject : t.withdraw, request, () => run("cancel", { session_id })),
    ),
  );
  const drafts = overview.drafts.map((own) => item(own.request, "", button(t.goOn, own.request, () => resume(own))));
  const made = overview.made.map(({ entity_id, name, id, undoable }) =>
    item(
      admin ? html`<a href=${editorUrl(id)}>${name}</a>` : name,
      "",
      undoable ? button(t.undo, name, () => run("undo", { entity_id })) : nothing,
    ),
  );
  const known = [...learned.habits, ...learned.requests].map(({ id, text, speaker }) =>
    item(text, speaker, button(t.forget, text, () => run("forget", { item_id: id }))),
  );
  const doubts = reviews.map(
    ({ session_id, request, readings }) => html`
      ${item(html`<b>${request}</b>`, "", button(t.dismiss, request, () => run("review", { session_id })))}
      ${readings.map(({ id, text }) => item(text, "", button(t.meant, text, () => run("review", { session_id, reading: id }))))}
    `,
  );
  return [
    card(t.waiting, waiting),
    card(t.drafts, drafts),
    card(t.made, made),
    card(t.reviews, doubts),
    card(t.learned, known),
  ];
}
