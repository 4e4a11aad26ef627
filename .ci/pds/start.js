// Runs the reference PLC and PDS on loopback, and prints their addresses as a line of shell variables once they answer.
// The argument is a folder for the PDS's data.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { envToCfg, envToSecrets, PDS } from "@atproto/pds";
import didPlc from "@did-plc/server";

const LOOPBACK = "127.0.0.1";

/** The PDS must know its port before it listens. */
async function freePort() {
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Left alone, both would listen on every interface. */
function startOnLoopback(service) {
  const listen = service.app.listen.bind(service.app);
  service.app.listen = (port) => listen(port, LOOPBACK);
  return service.start();
}

const secret = () => randomBytes(32).toString("hex");

const directory = await startOnLoopback(didPlc.PlcServer.create({ db: didPlc.Database.mock(), port: 0 }));
const plc = `http://${LOOPBACK}:${directory.address().port}`;

const env = {
  port: await freePort(),
  hostname: "localhost",
  devMode: true,
  dataDirectory: process.argv[2],
  blobstoreDiskLocation: join(process.argv[2], "blobs"),
  didPlcUrl: plc, // the default is the public directory
  inviteRequired: false,
  serviceHandleDomains: [".test"], // it would look any other handle up in the public DNS
  crawlers: [],
  jwtSecret: secret(),
  adminPassword: secret(),
  plcRotationKeyK256PrivateKeyHex: secret(),
};
await startOnLoopback(await PDS.create(envToCfg(env), envToSecrets(env)));

console.log(`TABLETOPE_TEST_PLC=${plc} TABLETOPE_TEST_PDS=http://localhost:${env.port}`);
