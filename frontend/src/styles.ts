// Every colour is the theme's.

import { css } from "lit";

export const styles = css`
  :host { display: block; min-height: 100vh; background: var(--primary-background-color); color: var(--primary-text-color); }
  header {
    display: flex; align-items: center; height: var(--header-height); padding: 0 12px; box-sizing: border-box;
    background: var(--app-header-background-color); color: var(--app-header-text-color);
    border-bottom: var(--app-header-border-bottom, 1px solid var(--divider-color));
  }
  h1 { margin: 0 12px; font-size: 20px; font-weight: 400; }
  h2 { margin: 0 0 12px; font-size: 18px; font-weight: 400; }
  h3 { margin: 12px 0 4px; font-size: inherit; font-weight: 500; }
  main {
    display: grid; grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr)); gap: 16px;
    align-items: start; max-width: 1100px; margin: auto; padding: 16px; overflow-wrap: anywhere;
  }
  main > div { display: grid; gap: 16px; }
  ha-card { display: block; padding: 16px; }
  ha-form { display: block; margin: 8px 0; }
  a { color: var(--primary-color); }
  button, input, textarea { font: inherit; color: inherit; background: none; border: 1px solid var(--divider-color); }
  button { flex: none; max-width: 100%; min-height: 40px; padding: 0 16px; border-radius: 20px; color: var(--primary-color); cursor: pointer; }
  button:hover { background: var(--secondary-background-color); }
  button.main { background: var(--primary-color); color: var(--text-primary-color); border: none; }
  :focus-visible { outline: 2px solid var(--primary-color); outline-offset: 2px; }
  input { flex: 1; min-width: 0; height: 38px; padding: 0 16px; border-radius: 20px; }
  textarea { display: block; width: 100%; margin-bottom: 8px; box-sizing: border-box; font: 12px monospace; }
  .row { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; margin-top: 12px; }
  .row:not(:has(*)) { display: none; }
  [role="log"] { display: flex; flex-direction: column; gap: 8px; max-height: 50vh; overflow-y: auto; }
  [role="log"] p { margin: 0; padding: 8px 12px; max-width: 85%; border-radius: 16px; align-self: start; background: var(--secondary-background-color); }
  [role="log"] p.you { align-self: end; background: color-mix(in srgb, var(--primary-color) 22%, transparent); }
  .sentence { font-size: 16px; line-height: 1.9; margin: 0; }
  mark { --tint: var(--primary-color); padding: 2px; color: inherit; border-bottom: 2px solid var(--tint); background: color-mix(in srgb, var(--tint) 15%, transparent); }
  mark.action, mark.message, mark.wait { --tint: var(--success-color); }
  mark.unknown { --tint: var(--error-color); border-bottom-style: dotted; }
  dl { display: grid; grid-template-columns: 64px 1fr; gap: 6px; }
  dt, small, th { color: var(--secondary-text-color); }
  dd { margin: 0; grid-column: 2; }
  th { text-align: start; font-weight: 400; padding-right: 24px; }
  dd::first-letter, th::first-letter { text-transform: uppercase; }
  summary { padding: 8px 0; cursor: pointer; }
  meter { width: 40%; margin-left: 8px; }
  .warning, [role="alert"] { padding: 8px 12px; border-radius: 8px; background: color-mix(in srgb, var(--warning-color) 18%, transparent); }
  ul, ol { margin: 0; padding: 0; list-style: none; }
  ul { max-height: 320px; overflow-y: auto; }
  li { display: flex; gap: 8px; align-items: center; padding: 4px; }
  ul li > span { flex: 1; }
  .offers { max-height: none; }
  .offers li { flex-wrap: wrap; padding: 8px 0; border-top: 1px solid var(--divider-color); }
  .offers li > span { flex-basis: 100%; }
  small { display: block; }
  .timeline li { padding: 1px 0; }
  .timeline span { width: 32px; font-size: 12px; }
  .timeline div { flex: 1; position: relative; height: 12px; border-radius: 3px; background: var(--secondary-background-color); }
  .timeline i { position: absolute; width: 3px; height: 100%; background: var(--primary-color); }
`;
