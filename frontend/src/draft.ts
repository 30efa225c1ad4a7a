// The card that shows a draft as the dialogue goes.

import { html, nothing } from "lit";
import { editorUrl, type Hass, type Replay, type Session, type View } from "./api";

const DAY = 24 * 60 * 60 * 1000;
const ROLES: Record<string, string> = {
  state: "Event or condition",
  time: "Time",
  action: "Action",
  message: "Message",
  wait: "Wait",
  unknown: "Not understood",
};
const VERBS: Record<string, string> = { delete: "Delete", pause: "Pause", resume: "Resume", undo: "Undo" };

const percent = (share: number) => `${Math.round(share * 100)}%`;

function sentence(marks: View["marks"]) {
  const mark = ({ text, role }: View["marks"][0]) =>
    role ? html`<mark class=${role} title=${ROLES[role] ?? "Understood"}>${text}</mark>` : text;
  return html`<p class="sentence">${marks.map(mark)}</p>`;
}

function rule({ when, only_if, then }: View["rules"][0]) {
  const row = (name: string, texts: string[]) =>
    texts.length ? html`<dt>${name}</dt>${texts.map((text) => html`<dd>${text}</dd>`)}` : nothing;
  return html`<dl>${row("When", [when])}${row("Only if", only_if)}${row("Then", [then])}</dl>`;
}

function confidence({ confidence, threshold, breakdown }: Session) {
  return html`<details>
    <summary>
      Confidence ${percent(confidence)}
      <meter aria-label="Confidence" value=${confidence} low=${threshold} optimum="1"></meter>
    </summary>
    <table>
      ${breakdown.map(({ step, score }) => html`<tr><th scope="row">${step.replaceAll("_", " ")}</th><td>${percent(score)}</td></tr>`)}
      <tr><th scope="row">Asks below</th><td>${percent(threshold)}</td></tr>
    </table>
  </details>`;
}

function timeline({ days, runs, times }: Replay, { language, config }: Hass) {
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
  return html`<h3>It would have run ${runs === 1 ? "once" : `${runs} times`} in the last ${days} days</h3>
    <ol class="timeline">${Array.from({ length: days + 1 }, (_, n) => row(days - n))}</ol>`;
}

// The clipboard is only there over HTTPS; elsewhere the text is selected for the user to copy.
function copy(event: Event) {
  const box = (event.target as HTMLElement).parentElement!.querySelector("textarea")!;
  box.select();
  void navigator.clipboard?.writeText(box.value);
}

export function draft(hass: Hass, session: Session, view: View, act: (command: string) => void) {
  const editable = hass.user.is_admin ? view.automation_ids : [];
  return html`<ha-card role="region" aria-label="Draft">
    <h2>${session.status === "saved" ? "Done" : "Draft"}</h2>
    ${sentence(view.marks)} ${view.rules.length ? view.rules.map(rule) : html`<p>${session.summary}</p>`}
    ${session.warnings.map(({ text }) => html`<p class="warning">${text}</p>`)}
    ${session.breakdown.length ? confidence(session) : nothing}
    ${session.replay ? timeline(session.replay, hass) : nothing}
    ${session.yaml
      ? html`<details>
          <summary>YAML</summary>
          <textarea readonly aria-label="YAML" rows="12" .value=${session.yaml}></textarea>
          <button @click=${copy}>Copy</button>
        </details>`
      : nothing}
    <div class="row">
      ${session.status === "proposed"
        ? html`<button class="main" @click=${() => act("save")}>${VERBS[session.change?.kind ?? ""] ?? "Save"}</button>`
        : nothing}
      ${session.status === "saved"
        ? editable.map((id) => html`<a href=${editorUrl(id)}>Open in the editor</a>`)
        : html`<button @click=${() => act("cancel")}>Cancel</button>`}
    </div>
  </ha-card>`;
}
