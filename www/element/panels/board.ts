import { html, nothing } from "lit-html";
import { onClick, onPointerDown, onPointerEnd, onPointerLeave, onPointerMove, onWheel } from "../input/gestures.js";
import { canType, commit, entryOf, onCellKey, resetCell, setEntry } from "../input/typing.js";
import type { Session } from "../session.js";
import { gridId, spokenGrids } from "./spoken-grid.js";
import { button, icon, iconButton } from "./widgets.js";

export function board(session: Session, pane: number): unknown {
  const { zoomed } = session.view;
  const on =
    <E>(handler: (session: Session, event: E) => void) =>
    (event: E): void =>
      handler(session, event);
  const cursor = session.drawsWalls ? "drawing" : zoomed ? "zoomed" : "";
  const isUnlabelled = session.view.panes[pane]?.mistaken && !session.shows("explanation");
  // A press on the canvas must not take the focus from the room being typed in.
  const keepFocus = (event: Event): void => event.preventDefault();
  return html`<div class="board ${session.view.problem?.hasTwoGrids ? "two-grids" : ""}" part="board">
    <canvas data-pane=${pane} class=${cursor} aria-hidden="true"
      @pointerdown=${on(onPointerDown)} @pointermove=${on(onPointerMove)} @pointerup=${on(onPointerEnd)}
      @pointercancel=${on(onPointerEnd)} @pointerleave=${on(onPointerLeave)} @click=${on(onClick)}
      @mousedown=${keepFocus} @wheel=${on(onWheel)}></canvas>
    ${isUnlabelled ? html`<span class="badge mistake">Mistake</span>` : nothing}
    ${spokenGrids(session, pane)}
    ${pane === 0 ? [cell(session), zoomButtons(session), progress(session)] : nothing}
  </div>`;
}

function cell(session: Session): unknown {
  const { rect, description } = session.view.cursor;
  const { state, refusal } = entryOf(session);
  const typing = state !== "idle";
  const [width, height] = [Math.max(rect.width * 0.84, 64), Math.max(rect.height * 0.44, 34)];
  const [x, y] = [rect.x + (rect.width - width) / 2, rect.y + rect.height * 0.56 - height / 2];
  const style = `left: clamp(0px, ${x}px, 100% - ${width}px); top: clamp(0px, ${y}px, 100% - ${height}px);
    width: ${width}px; height: ${height}px; font-size: ${Math.max(16, height * 0.5)}px`;
  const onInput = (): void => {
    if (!typing) setEntry(session, "typing");
  };
  const onBlur = (): void => {
    commit(session);
    session.act((core) => core.setFocused(false));
  };
  queueMicrotask(() => resetCell(session));
  // A text keyboard, since the numeric one on an iPhone has no minus sign.
  return html`<input class="cell ${typing ? "typing" : ""}" type="text" inputmode=${canType(session) ? "text" : "none"}
      autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="next" ?readonly=${!canType(session)}
      aria-label=${description} aria-invalid=${refusal !== undefined} aria-describedby="board-help" aria-controls=${gridId(0)} .style=${style}
      @keydown=${(event: KeyboardEvent) => onCellKey(session, event)} @input=${onInput} @blur=${onBlur}
      @focus=${() => session.act((core) => core.setFocused(true))} />
    <span id="board-help" hidden>Arrow keys move between rooms. ${canType(session) ? "Type a number to change one." : ""}</span>`;
}

function zoomButtons(session: Session): unknown {
  const { crowded, zoomed, following } = session.view;
  if (!session.shows("zoom") || !(crowded || zoomed)) return nothing;
  const follow = (): boolean => session.act((core) => core.toggleFollow());
  return html`<div class="zoom" role="group" aria-label="View">
    ${iconButton(session, "plus", "Zoom in", (core) => core.zoom(1.6))}
    ${iconButton(session, "minus", "Zoom out", (core) => core.zoom(1 / 1.6), zoomed)}
    ${iconButton(session, "fit", "Fit to view", (core) => core.fit(), zoomed)}
    <button class="icon" aria-label="Follow the knight" title="Follow the knight" aria-pressed=${following} @click=${follow}>${icon("follow")}</button>
  </div>`;
}

function progress(session: Session): unknown {
  const { working } = session.view;
  if (working === undefined) return nothing;
  return html`<div class="working card">
    <progress aria-label="Working" .value=${working}></progress>${button(session, "Cancel", (core) => core.cancel())}
  </div>`;
}
