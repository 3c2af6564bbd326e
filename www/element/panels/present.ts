import { html, nothing } from "lit-html";
import { enterFullScreen, isFullScreen, startPresenting, stopPresenting } from "../present.js";
import type { Session } from "../session.js";
import { icon, iconButton } from "./widgets.js";

/** Present and Exit take each other's place, so a double click would press both. */
const onFirstClick =
  (action: () => void) =>
  (event: MouseEvent): unknown =>
    event.detail < 2 && action();

function themeButton(session: Session): unknown {
  const { host } = session.root;
  const theme = host.getAttribute("theme");
  const isDark = theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  const choose = (): void => host.setAttribute("theme", isDark ? "light" : "dark");
  return iconButton(session, "theme", isDark ? "Light theme" : "Dark theme", choose);
}

/** The way in. While presenting: the theme, full screen and the way out. */
export function presentButtons(session: Session): unknown {
  if (!session.shows("present")) return nothing;
  if (!session.isPresenting) {
    if (!["watch", "compare"].includes(session.view.mode)) return nothing;
    return html`<button class="to-present" aria-label="Present" title="Present" @click=${onFirstClick(() => startPresenting(session))}>
      ${icon("present")}<span>Present</span>
    </button>`;
  }
  const offersFullScreen = document.fullscreenEnabled && !isFullScreen(session);
  return html`<div class="in-present">
    ${offersFullScreen ? iconButton(session, "fit", "Full screen", () => enterFullScreen(session)) : nothing}
    ${themeButton(session)}
    <button title="Stop presenting" @click=${onFirstClick(() => stopPresenting(session))}>Exit</button>
  </div>`;
}
