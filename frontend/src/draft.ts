// The card that shows a draft as the dialogue goes.

import { html, nothing } from "lit";
import { editorUrl, type Hass, type Replay, type Session, type View } from "./api";
import { among, fill, stringsFor, type Strings } from "./strings";

const DAY = 24 * 60 * 60 * 1000;

const percent = (share: number) => `${Math.round(share * 100)}%`;

function sentence(marks: View["marks"], t: Strings) {
  const mark = ({ text, role }: View["marks"][0]) =>
    role ? html`<mark class=${role} title=${among(t.roles, role) ?? t.understood}>${text}</mark>` : text;
  return html`<p class="sentence">${marks.map(mark)}</p>`;
}

function rule({ when, only_if, then }: View["rules"][0], t: Strings) {
  const row = (name: string, texts: string[]) =>
    texts.length ? html`<dt>${name}</dt>${texts.map((text) => html`<dd>${text}</dd>`)}` : nothing;
  return html`<dl>${row(t.when, [when])}${row(t.onlyIf, only_if)}${row(t.then, [then])}</dl>`;
}

function confidence({ confidence, threshold, breakdown }: Session, t: Strings) {
  return html`<details>
    <summary>
      ${t.confidence} ${percent(confidence)}
      <meter aria-label=${t.confidence} value=${confidence} low=${threshold} optimum="1"></meter>
    </summary>
    <table>
      ${breakdown.map(({ step, score }) => html`<tr><th scope="row">${among(t.steps, step) ?? step}</th><td>${percent(score)}</td></tr>`)}
      <tr><th scope="row">${t.threshold}</th><td>${percent(threshold)}</td></tr>
    </table>
  </details>`;
}

function timeline({ days, runs, times }: Replay, { language, config }: Hass, t: Strings) {
  // As the clocks read at home, wherever the browser is.
  const atHome = (moment: Date) => new Date(moment.toLocaleString("sv", { timeZone: config.time_zone }).replace(" ", "T"));
  const moments = times.map((time) => atHome(new Date(time)));
  const row = (ago: number) => {
    const day = atHome(new Date());
    day.setDate(day.getDate() - ago);
    const own = moments.filter((moment) => moment.toDateString() === day.toDateString());
    const start = day.setHours(0, 0, 0, 0);
    const tick = (moment: Date) =>
      html`<i style="left:${percent((+moment - start) / DAY)}" title=${moment.toLocaleTimeString(language)}></i>`;
    return html`<li>
      <span>${day.toLocaleDateString(language, { weekday: "short" })}</span>
      <div aria-hidden="true">${own.map(tick)}</div>
      <span>${own.length}</span>
    </li>`;
  };
  return html`<h3>${fill(runs === 1 ? t.ranOnce : t.ran, { runs, days })}</h3>
    <ol class="timeline">${Array.from({ length: days + 1 }, (_, n) => row(days - n))}</ol>`;
}

// The clipboard is only there over HTTPS; elsewhere the text is selected for the user to copy.
function copy(event: Event) {
  const box = (event.target as HTMLElement).parentElement!.querySelector("textarea")!;
  box.select();
  void navigator.clipboard?.writeText(box.value);
}

export function draft(hass: Hass, session: Session, view: View, act: (command: string) => void) {
  const t = stringsFor(hass.language);
  const editable = hass.user.is_admin ? view.automation_ids : [];
  return html`<ha-card role="region" aria-label=${t.draft}>
    <h2>${session.status === "saved" ? t.done : t.draft}</h2>
    ${sentence(view.marks, t)} ${view.rules.length ? view.rules.map((one) => rule(one, t)) : html`<p>${session.summary}</p>`}
    ${session.warnings.map(({ text }) => html`<p class="warning">${text}</p>`)}
    ${session.breakdown.length ? confidence(session, t) : nothing}
    ${session.replay ? timeline(session.replay, hass, t) : nothing}
    ${session.yaml
      ? html`<details>
          <summary>YAML</summary>
          <textarea readonly aria-label="YAML" rows="12" .value=${session.yaml}></textarea>
          <button @click=${copy}>${t.copy}</button>
        </details>`
      : nothing}
    <div class="row">
      ${session.status === "proposed"
        ? html`<button class="main" @click=${() => act("save")}>${among(t.verbs, session.change?.kind) ?? t.save}</button>`
        : nothing}
      ${session.status === "saved"
        ? editable.map((id) => html`<a href=${editorUrl(id)}>${t.editor}</a>`)
        : html`<button @click=${() => act("cancel")}>${t.cancel}</button>`}
    </div>
  </ha-card>`;
}
