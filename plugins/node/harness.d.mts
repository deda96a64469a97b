export type Protocol =
  | "openai-chat"
  | "mistral-chat"
  | "openai-responses"
  | "anthropic-messages"
  | "gemini"
  | "bedrock-converse"
  | "ollama-chat";
export type Feature =
  | "tools"
  | "reasoning"
  | "usage"
  | "custom-tools"
  | "apply-patch"
  | "shell"
  | "computer"
  | "usage-details"
  | "server-tools"
  | "hosted-shell"
  | "namespaces"
  | Exclude<Mode, "turn">;
export type Mode = "turn" | "loop" | "follow-up" | "live" | "cancel" | "non-streamed";
export type Scope = "compatible" | "vendor";
export type View = "agent" | "result" | "events";

/** What an adapter says of itself. */
export interface Hello {
  /** Its name in test ids, baselines and reports: letters, digits, `.`, `_` and `-`. */
  name: string;
  /** Each protocol that the library speaks, and what it supports there. */
  features: Partial<Record<Protocol, readonly Feature[]>>;
  /** `vendor` if the library promises only the protocol owner's API. */
  scope?: Scope | Partial<Record<Protocol, Scope>>;
  /** What the adapter reports. Only an agent runs a call; the others hand it over. */
  view?: View | Partial<Record<Protocol, View>>;
  /** The package under test. */
  library?: string;
  /** By default, that of the installed package. */
  library_version?: string;
}

/** A tool to offer to the model. Its schema requires no key, since that would hide a call run with `{}`. */
export interface Tool {
  name: string;
  kind: "function" | "custom" | "apply_patch" | "shell" | "local_shell" | "computer" | "server";
  namespace: string | null;
  parameters: { type: "object"; properties: Record<string, Record<string, unknown>> };
}

/** One replay. It never shows the case's name or expectation. */
export interface Request {
  protocol: Protocol;
  /** A POST to any path below it is answered. */
  base_url: string;
  /** The protocol's usual path below `base_url`, for a library that wants a whole URL. */
  path: string;
  api_key: string;
  model: string;
  prompt: string;
  /** `turn`, unless the adapter declares another as a feature. */
  mode: Mode;
  /** Whose model it is, such as `deepseek`, in a case that sets one. */
  provider: string | null;
  /** The user's next message, in the mode `follow-up`. */
  follow_up: string;
  tools: Tool[];
  /** The body's pieces, for a parser that has no HTTP of its own. */
  chunks(): AsyncIterable<Uint8Array>;
  /** Records an event from a callback, which cannot yield. It counts even if the library throws afterwards. */
  emit(event: Event): void;
}

type Maybe<T> = T | null | undefined;

/** What an application would see of a turn. */
export type Event =
  /** A piece of the answer, or of a refusal. */
  | { type: "text"; text: string }
  | { type: "reasoning"; text: string }
  /** The library announced a call. */
  | { type: "tool_start"; id: Maybe<string>; name: Maybe<string> }
  /** A fragment of a call, from a library that leaves joining them to its caller. */
  | { type: "tool_delta"; index: Maybe<number>; id?: Maybe<string>; name?: Maybe<string>; arguments?: Maybe<string> }
  /** The library ran this call, or has it ready to run. */
  | { type: "tool_call"; id: Maybe<string>; name: Maybe<string>; input: unknown }
  /** The library handed over JSON text for the application to parse. */
  | { type: "tool_call"; id: Maybe<string>; name: Maybe<string>; raw: string | null }
  /** The library marked a call invalid or unfinished, or answered it with an error instead of running it. */
  | { type: "tool_aborted"; id: Maybe<string> }
  | {
      type: "usage";
      input_tokens: Maybe<number>;
      output_tokens: Maybe<number>;
      cached_tokens?: Maybe<number>;
      reasoning_tokens?: Maybe<number>;
    }
  /** The reason is the library's own word, such as `end_turn`. The suite translates it. */
  | { type: "finish"; reason: Maybe<string> }
  /** The library told the application to drop what this turn has shown, as before a retry. */
  | { type: "discard" }
  /** The loop has stopped, and the adapter is about to send the user's next message. */
  | { type: "follow_up" }
  /** The adapter has cancelled the turn, in the library's documented way. */
  | { type: "cancelled" }
  /** The case gets no verdict, as after `pytest.skip()`. */
  | { type: "skip"; reason: string }
  /** The library reported an error. An exception out of the adapter counts as one. */
  | { type: "failure"; message: string }
  /** The same, with the error object that the library handed over. An engine's own error counts as a crash. */
  | { type: "failure"; error: unknown };

export type Adapter = (request: Request) => AsyncIterable<Event>;

/** Answers the suite's requests with the adapter until stdin closes, and then ends the process. */
export function serve(hello: Hello, adapter: Adapter): Promise<void>;

/** An error that a library reports without throwing it, with its causes, as the message of a failure. */
export function messageOf(error: unknown): string;
