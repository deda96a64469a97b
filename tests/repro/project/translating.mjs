export default ({ name, parameters }) => ({ type: "function", function: { name, parameters } });

export function* eventsOf({ message, reason }) {
  yield { type: "text", text: message.content };
  yield { type: "finish", reason };
}

export const alsoNeverNeeded = () => {};
