// Starts a browser as it is installed. Playwright can drive only its own builds of Firefox and WebKit.
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { which } from "../../scripts/programs.mjs";

/** WebKitGTK needs a display, such as `xvfb-run` gives. */
const ENGINES = {
  firefox: {
    program: "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { args: ["-headless"], binary: process.env.FIREFOX },
    },
  },
  webkit: { program: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

/** The driver's program is taken from PATH, so Selenium has nothing to look for or to download. */
export async function launch(engine) {
  const { program, capabilities } = ENGINES[engine];
  const path = which(program);
  if (!path) throw new Error(`${program} is not on PATH.`);
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(path, { hostname: "127.0.0.1", port, args: [`--port=${port}`] });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities(capabilities)
    .build();
  return { driver, close: () => driver.quit().finally(() => service.kill()) };
}
