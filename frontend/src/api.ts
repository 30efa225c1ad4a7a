// The shapes of Say When's websocket commands.

export interface Hass {
  callWS<T>(message: object): Promise<T>;
  user: { is_admin: boolean };
  language: string;
  config: { time_zone: string };
}

export interface Question {
  id: string;
  wants: string;
  text: string;
  options: { id: string; label: string }[];
  candidates: string[];
}

export interface Replay {
  days: number;
  runs: number;
  times: string[];
}

export interface Session {
  session_id: string;
  status: string;
  speech: string;
  request: string;
  summary: string | null;
  confidence: number;
  threshold: number;
  breakdown: { step: string; score: number }[];
  questions: Question[];
  warnings: { code: string; text: string }[];
  yaml: string | null;
  replay: Replay | null;
  change: { kind: string } | null;
}

export interface View {
  marks: { text: string; role: string | null }[];
  rules: { when: string; only_if: string[]; then: string }[];
  colors: Record<string, number[]>;
  automation_ids: string[];
}

export interface Overview {
  language: string;
  examples: string[];
  drafts: Session[];
  waiting: { asked_by: string; session: Session }[];
  made: { entity_id: string; name: string; id: string; undoable: boolean }[];
}

export interface Learned {
  habits: { id: string; speaker: string; text: string }[];
  requests: { id: string; speaker: string; text: string }[];
}

export interface Review {
  session_id: string;
  request: string;
  readings: { id: string; text: string }[];
}

export interface Offer {
  id: string;
  text: string;
  fix?: string;
}

export interface CheckUp {
  checked: number;
  findings: Offer[];
}

export interface Suggestions {
  history: boolean;
  suggestions: Offer[];
}

export const call = <T>(hass: Hass, command: string, fields: object = {}) =>
  hass.callWS<T>({ type: `say_when/${command}`, ...fields });

export const isOpen = (session?: Session): session is Session =>
  session?.status === "asking" || session?.status === "proposed";

export const editorUrl = (id: string) => `/config/automation/edit/${encodeURIComponent(id)}`;
