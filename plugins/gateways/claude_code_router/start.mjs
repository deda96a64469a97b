// Starts the server of `@musistudio/llms`, as claude-code-router does, with the configuration in its argument.

import { createRequire } from "node:module";

// Its ES module needs a bundler to supply `require`.
const { default: Server } = createRequire(import.meta.url)("@musistudio/llms");

await new Server({ initialConfig: JSON.parse(process.argv[2]), logger: { level: "warn" } }).start();
