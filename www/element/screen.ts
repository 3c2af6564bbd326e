import type { Session } from "./session.js";

/** The ten colours of the core's `Theme`, in its order. */
export const COLORS = ["paper", "card", "ink", "muted", "accent", "chosen", "demon", "orb", "danger", "gold"];

/**
 * Reads the colours of a row of probes. Their CSS converts whatever a host has set to `color(srgb r g b)`, with
 * channels up to 1. Older browsers give `rgb(r, g, b)`.
 */
export function readColors(probes: Element): Uint32Array {
  return Uint32Array.from(probes.children, (probe) => {
    const { color } = getComputedStyle(probe);
    const scale = color.startsWith("rgb") ? 1 : 255;
    const channels = (color.match(/-?[\d.]+(e-?\d+)?/g) ?? []).slice(0, 3);
    return channels.reduce((rgb, it) => (rgb << 8) | Math.round(Math.min(255, Math.max(0, +it * scale))), 0);
  });
}

/** How long the old picture stays while a new one is solved, so that quick work does not flash. */
const KEEP_OLD_PICTURE_MS = 120;
/** In fast play the panels change no more often than this. Nobody reads faster, and layout is slow. */
const PANEL_UPDATE_MS = 80;

const CHART_HEIGHT = 120;
/** The size of the text, in pixels, that the rulers are drawn to match. */
const USUAL_TEXT = 15;

/** Paints the canvases and advances the timeline. It asks for no frames while idle or off screen. */
export class Screen {
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #sizes?: ResizeObserver;
  #visible = false;
  /** On a slide that is marked hidden. A deck that fades leaves such slides in view, but transparent. */
  #onHiddenSlide = false;
  #frame = 0;
  #lastTick?: number;
  #workingSince?: number;
  #panelsUpdatedAt = -Infinity;
  #colorsAreStale = true;
  readonly #observed = new WeakSet<Element>();

  constructor(private readonly session: Session) {}

  get prefersReducedMotion(): boolean {
    return this.#reducedMotion.matches;
  }

  /** Follows everything that needs a repaint, until `signal` aborts. */
  watch(signal: AbortSignal): void {
    const { root } = this.session;
    const restyle = (): void => {
      this.#colorsAreStale = true;
      this.request();
    };
    const box = root.host.getBoundingClientRect();
    this.#visible = box.bottom > 0 && box.top < innerHeight;
    const visibility = new IntersectionObserver(
      (entries) => {
        this.#visible = entries.at(-1)?.isIntersecting ?? false;
        this.#lastTick = undefined;
        restyle();
      },
      { rootMargin: "100px" },
    );
    visibility.observe(root.host);
    const checkSlide = (): void => {
      const was = this.#onHiddenSlide;
      this.#onHiddenSlide = root.host.closest("[hidden]") !== null;
      if (this.#onHiddenSlide !== was) restyle();
    };
    const slides = new MutationObserver(checkSlide);
    slides.observe(document, { subtree: true, attributeFilter: ["hidden"] });
    checkSlide();
    // This runs between layout and the browser's paint, so a resized canvas is never seen stretched.
    this.#sizes = new ResizeObserver(() => this.#visible && this.#paint());
    // The probes' colours have a transition, so any change of theme fires this event.
    root.addEventListener("transitionend", restyle, { signal });
    this.#reducedMotion.addEventListener("change", restyle, { signal });
    // A slide deck rescales by a transform, and a window may move to a denser screen. No observer sees either.
    addEventListener("resize", restyle, { signal });
    addEventListener("beforeprint", () => this.#paint(), { signal });
    signal.addEventListener("abort", () => {
      visibility.disconnect();
      slides.disconnect();
      this.#sizes?.disconnect();
      this.#visible = false;
      cancelAnimationFrame(this.#frame);
    });
    restyle();
  }

  request(): void {
    if (this.#visible && !this.#frame) this.#frame = requestAnimationFrame((now) => this.#draw(now));
  }

  /** Tells the core the size of the board. In Compare, the two are alike. */
  measure(): void {
    const { core, root } = this.session;
    const canvas = root.querySelector<HTMLElement>(".board canvas");
    if (!canvas?.offsetWidth || !canvas.offsetHeight) return;
    // In Present, the rulers grow with the text around the board.
    const textSize = this.session.isPresenting ? Number.parseFloat(getComputedStyle(canvas).fontSize) : USUAL_TEXT;
    const isScaled = core.scaleText(Math.max(1, textSize / USUAL_TEXT));
    // The cursor's place, and whether zooming is of use, depend on the size.
    if (core.resize(canvas.offsetWidth, canvas.offsetHeight) || isScaled) queueMicrotask(() => this.session.refresh());
  }

  #draw(now: number): void {
    const { session } = this;
    const { core, view } = session;
    // First, since a host that hears of this step may ask for the next frame.
    this.#frame = 0;
    if (session.isOver) return;
    if (this.#onHiddenSlide) {
      this.#paint();
      return;
    }
    // After a stall, such as a hidden tab, it plays on from where it was.
    const moving = core.tick(Math.min(now - (this.#lastTick ?? now), 100));
    this.#lastTick = moving ? now : undefined;
    const step = core.step();
    const isUpdateDue =
      step !== view.step && (now - this.#panelsUpdatedAt > PANEL_UPDATE_MS || step === view.stepCount);
    if (view.playing ? isUpdateDue || !moving : moving && view.following) {
      this.#panelsUpdatedAt = now;
      session.refresh();
    }
    this.#workingSince = session.view.working === undefined ? undefined : (this.#workingSince ?? now);
    if (this.#visible && now - (this.#workingSince ?? -Infinity) > KEEP_OLD_PICTURE_MS) this.#paint();
    if (moving) this.request();
  }

  #paint(): void {
    const { core, root } = this.session;
    const probes = root.querySelector(".probes");
    if (probes && this.#colorsAreStale) core.setLook(readColors(probes), this.prefersReducedMotion);
    this.#colorsAreStale = false;
    this.measure();
    for (const canvas of root.querySelectorAll<HTMLCanvasElement>("canvas[data-pane]")) {
      if (!this.#observed.has(canvas)) this.#sizes?.observe(canvas);
      this.#observed.add(canvas);
      const [width, height, pane] = [canvas.offsetWidth, canvas.offsetHeight, Number(canvas.dataset.pane)];
      if (width === 0 || height === 0) continue;
      // A deck's overview or zoom scales a slide for a moment, and nothing says when that is over.
      const density = devicePixelRatio * Math.min(Math.max(canvas.getBoundingClientRect().width / width, 1), 4);
      // A chart that is taller than usual is enlarged, so that its labels grow with the text around it.
      const scale = Math.max(1, height / CHART_HEIGHT);
      if (canvas.matches(".chart")) core.paintChart(canvas, pane, width / scale, height / scale, density * scale);
      else core.paintBoard(canvas, pane, density);
    }
  }
}
