import { html, render } from "lit-html";

/** Takes away the still picture and the message that `index.html` shows while the script loads. */
export function removeOpening(root: ShadowRoot): void {
  for (const message of root.querySelector<HTMLSlotElement>(".opening slot")?.assignedElements() ?? [])
    message.remove();
  root.querySelector(".opening")?.remove();
}

/** Shows why the element is not running, in its place. */
export function showFailure(root: ShadowRoot, message: string, retry: () => void): void {
  removeOpening(root);
  render(
    html`<div class="app failure" part="app"><p role="alert">${message}</p><button @click=${retry}>Try again</button></div>`,
    root,
  );
}
