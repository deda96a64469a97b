// Starts Portkey's own server, which takes `--port=PORT`, on loopback.
// It has no option for its address, and would listen on every interface.

import { Server } from "node:net";

const listen = Server.prototype.listen;

Server.prototype.listen = function (port, ...rest) {
  const onListening = rest.find((argument) => typeof argument === "function");
  return listen.call(this, { port, host: "127.0.0.1" }, onListening);
};

await import("@portkey-ai/gateway/build/start-server.js");
