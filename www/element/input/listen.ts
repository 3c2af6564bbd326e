import { isOneRoom } from "../../../pkg/dungeon-game.js";
import { watchPresenting } from "../present.js";
import type { Session } from "../session.js";
import { onClickerKey } from "./clicker.js";
import { onKey } from "./keys.js";
import { loadFile, loadText } from "./loading.js";

/** Listens for what can happen anywhere on the element, until `signal` aborts. */
export function listen(session: Session, signal: AbortSignal): void {
  const { root, hosting } = session;
  const host = root.host as HTMLElement;
  const surface: GlobalEventHandlers = hosting?.isPage ? document : host;

  // In the capture phase, so that it comes before a deck's own listener.
  let passedOn: Event | undefined;
  const onAnyKey = (event: KeyboardEvent): void => {
    if (onClickerKey(session, event) === "passed") passedOn = event;
  };
  addEventListener("keydown", onAnyKey, { signal, capture: true });
  watchPresenting(session, signal);

  // Hosts bind keys to their own navigation, and cannot tell that these are being typed in a field.
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => event === passedOn || event.stopPropagation(), { signal });
  }
  root.addEventListener("keydown", (event) => onKey(session, event as KeyboardEvent), { signal });
  if (hosting?.isPage) document.addEventListener("keydown", (event) => onKey(session, event), { signal });

  root.addEventListener("focusout", (event) => forgetTyping(root, event.target as Element), { signal });

  // On the document, since that is where Firefox sends a paste outside a text field.
  const onPaste = (event: ClipboardEvent): void => {
    const target = event.composedPath()[0] as Element;
    const isOurs = hosting?.isPage || root.activeElement || event.composedPath().includes(host);
    if (session.view.mode === "problems") return;
    if (!isOurs || !session.canEdit || target.matches?.("textarea, input[type=text]:not(.cell)")) return;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const file = event.clipboardData?.files[0];
    // One value, pasted on a room, is for that room.
    if (target.matches?.(".cell:not([readonly])") && isOneRoom(text)) return;
    event.preventDefault();
    if (text) loadText(session, text);
    else if (file) loadFile(session, file);
  };
  document.addEventListener("paste", onPaste, { signal });

  const onDrag = (event: DragEvent): void => {
    if (!session.canEdit || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (event.type === "drop" && file && session.view.mode !== "problems") loadFile(session, file);
  };
  surface.addEventListener("dragover", onDrag, { signal });
  surface.addEventListener("drop", onDrag, { signal });

  const closeMenu = (event: Event): void => {
    // A click on a popup's plain text gives the focus to the app, and is no reason to close it.
    const path = event.composedPath() as Element[];
    const stays =
      path.some((node) => node.matches?.(".menu") && root.contains(node)) ||
      (event.type === "focusin" && path[0]?.matches(".app"));
    if (session.menu && !stays) session.open();
  };
  root.addEventListener("focusin", closeMenu, { signal });
  document.addEventListener("pointerdown", closeMenu, { signal });
}

/**
 * A page has one undo history for all its fields, so Ctrl+Z elsewhere would come back to a field that was left.
 * Taking the field out of the page, and putting it straight back, takes it out of that history.
 */
function forgetTyping(root: ShadowRoot, field: Element): void {
  if (!field.matches("input[type=text]")) return;
  queueMicrotask(() => {
    if (root.activeElement !== field) field.parentNode?.insertBefore(field, field.nextSibling);
  });
}
