// Drives a browser as it is installed, over WebDriver. Playwright can drive only its own builds of Firefox and WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Each driver is found on PATH. WebKitGTK needs a display, such as `xvfb-run` gives. */
const ENGINES = {
  firefox: {
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], binary: process.env.FIREFOX } },
  },
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
};

const KEYS = { Enter: "\uE007", Control: "\uE009" };

/** Tries `check` until it stops throwing, for at most a minute. */
export async function eventually(check) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(100)) {
    try {
      return await check();
    } catch {}
  }
  return check();
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launch(engine) {
  const { driver, capabilities } = ENGINES[engine];
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  await once(child, "spawn");
  process.once("exit", () => child.kill());
  child.unref();
  async function send(method, path, body) {
    const options = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => send("GET", "/status"));
  const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  const post = (path, body) => send("POST", `/session/${sessionId}/${path}`, body);
  const act = (type, actions) => post("actions", { actions: [{ type, id: type, actions }] });
  const key = (type) => (name) => ({ type, value: KEYS[name] ?? name });
  await post("timeouts", { script: 120_000 });
  return {
    open: (url) => post("url", { url }),
    /** Runs a function in the page, with the first `<dungeon-game>` as its first argument. */
    run: (action, ...args) =>
      post("execute/sync", {
        script: `return (${action})(document.querySelector("dungeon-game"), ...arguments)`,
        args,
      }),
    click: ([x, y]) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    /** Holds these keys down together. */
    press: (...keys) => act("key", [...keys.map(key("keyDown")), ...keys.map(key("keyUp"))]),
    screenshot: () => send("GET", `/session/${sessionId}/screenshot`),
    close: () => send("DELETE", `/session/${sessionId}`),
  };
}
