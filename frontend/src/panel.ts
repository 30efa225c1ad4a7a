// The sidebar panel: the chat, and the state that the cards share.

import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { call, isOpen, type Hass, type Learned, type Overview, type Question, type Review, type Session, type View } from "./api";
import { doctorCards, type Doctor, type Examined } from "./doctor";
import { draft } from "./draft";
import { lists, type Lists } from "./lists";
import { picker } from "./pickers";
import { stringsFor } from "./strings";
import { styles } from "./styles";

// A user who is no administrator may not subscribe to the session event.
const REFRESH_MS = 15_000;

@customElement("say-when-panel")
export class SayWhenPanel extends LitElement {
  static styles = styles;

  @property({ attribute: false }) hass!: Hass;
  @property({ type: Boolean }) narrow = false;
  @state() private turns: { you: boolean; text: string }[] = [];
  @state() private session?: Session;
  @state() private view?: View;
  @state() private lists?: Lists;
  @state() private examined: Examined = {};
  @state() private error = "";
  @state() private busy = false;
  @query("input") private input!: HTMLInputElement;
  @query("[role=log]") private log!: HTMLElement;
  private timer?: number;

  connectedCallback() {
    super.connectedCallback();
    // The frontend tells of a lost connection itself.
    this.timer = window.setInterval(() => document.hidden || this.refresh().catch(() => {}), REFRESH_MS);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    clearInterval(this.timer);
  }

  protected firstUpdated() {
    void this.attempt(async () => {});
  }

  protected updated(changed: PropertyValues) {
    if (changed.has("turns")) this.log.scrollTop = this.log.scrollHeight;
  }

  private async refresh() {
    const [overview, learned, queue] = await Promise.all([
      call<Overview>(this.hass, "get_overview", { language: this.hass.language }),
      call<Learned>(this.hass, "get_learned"),
      this.hass.user.is_admin ? call<{ reviews: Review[] }>(this.hass, "get_reviews") : { reviews: [] },
    ]);
    overview.drafts = overview.drafts.filter((own) => own.session_id !== this.session?.session_id);
    this.lists = { overview, learned, reviews: queue.reviews };
  }

  /** Does one thing at a time, and shows what goes wrong. */
  private async attempt(work: () => Promise<unknown>) {
    if (this.busy) return;
    [this.busy, this.error] = [true, ""];
    try {
      await work();
      this.busy = false;
      await this.refresh();
    } catch (error) {
      const { message, translation_key } = error as { message?: string; translation_key?: string };
      if (translation_key === "session_ended" || translation_key === "unknown_session") this.session = undefined;
      [this.busy, this.error] = [false, message ?? stringsFor(this.hass.language).noAnswer];
    }
  }

  private turn(command: string, fields: object, said?: string) {
    return this.attempt(async () => {
      const session = await call<Session>(this.hass, command, fields);
      this.view = await call<View>(this.hass, "get_view", { session_id: session.session_id });
      this.turns = [...this.turns, ...(said ? [{ you: true, text: said }] : []), { you: false, text: session.speech }];
      this.session = session;
      if (session.status === "saved") await this.examineAgain();
      this.input.value = "";
      if (!this.narrow) this.input.focus();
    });
  }

  private say(text: string) {
    if (!text.trim()) return;
    const after = this.session?.session_id;
    if (isOpen(this.session)) void this.turn("answer", { session_id: this.session.session_id, text }, text);
    else void this.turn("request", { text, language: this.lists?.overview.language, after }, text);
  }

  private async examine(command: keyof Examined) {
    const found = await call(this.hass, command, { language: this.lists?.overview.language });
    this.examined = { ...this.examined, [command]: found };
  }

  /** Keeps what is shown true after a change. */
  private async examineAgain() {
    for (const command of Object.keys(this.examined)) await this.examine(command as keyof Examined);
  }

  private doctor: Doctor = {
    examine: (command) => this.attempt(() => this.examine(command)),
    takeUp: async ({ id }) => {
      await this.turn("take_up", { item_id: id, language: this.lists?.overview.language });
      this.scrollIntoView();
    },
    dismiss: ({ id }) =>
      this.attempt(async () => {
        await call(this.hass, "dismiss", { item_id: id });
        await this.examineAgain();
      }),
  };

  private options(question: Question, session_id: string, colors: View["colors"]) {
    const choose = (id: string, label: string) => this.turn("answer", { session_id, answers: { [question.id]: id } }, label);
    return html`<div class="row" role="group" aria-label=${question.text}>
        ${question.options.map(({ id, label }) => html`<button @click=${() => choose(id, label)}>${label}</button>`)}
      </div>
      ${picker(this.hass, question, colors, (words) => (this.input.value = words))}`;
  }

  private chat() {
    const { session, view } = this;
    const t = stringsFor(this.hass.language);
    const examples = isOpen(session) ? [] : (this.lists?.overview.examples ?? []);
    const submit = (event: Event) => {
      event.preventDefault();
      this.say(this.input.value);
    };
    return html`<ha-card role="region" aria-label=${t.chat} aria-busy=${this.busy}>
      <h2>${t.prompt}</h2>
      <div role="log" tabindex="0" aria-label=${t.dialogue}>
        ${this.turns.map(({ you, text }) => html`<p class=${you ? "you" : ""}>${text}</p>`)}
      </div>
      ${session?.status === "asking" && view
        ? session.questions.map((question) => this.options(question, session.session_id, view.colors))
        : nothing}
      ${this.error ? html`<p role="alert">${this.error}</p>` : nothing}
      <form class="row" @submit=${submit}>
        <input aria-label=${t.input} maxlength="1000" autocomplete="off" />
        <button class="main">${t.send}</button>
      </form>
      <div class="row">${examples.map((text) => html`<button @click=${() => this.say(text)}>${text}</button>`)}</div>
    </ha-card>`;
  }

  protected render() {
    const { hass, session, view } = this;
    const shown = session && view && ["asking", "proposed", "saved"].includes(session.status);
    const run = (command: string, fields: object) => this.attempt(() => call(hass, command, fields));
    const resume = ({ session_id, request }: Session) => this.turn("get_session", { session_id }, request);
    const doctor = doctorCards(hass, this.examined, this.doctor);
    return html`<header>
        <ha-menu-button .hass=${hass} .narrow=${this.narrow}></ha-menu-button>
        <h1>Say When</h1>
      </header>
      <main>
        <div>${this.chat()} ${this.narrow ? nothing : doctor}</div>
        <div>
          ${shown ? draft(hass, session, view, (name) => this.turn(name, { session_id: session.session_id })) : nothing}
          ${this.lists ? lists(hass, this.lists, run, resume) : nothing} ${this.narrow ? doctor : nothing}
        </div>
      </main>`;
  }
}
