// Dragging by mouse, pen or finger. The browser's own drag and drop does not work by touch.

const LEAST_DISTANCE = 6; // in pixels; anything shorter is a tap

/**
 * Follows a pointer that has gone down on an element.
 * @param {PointerEvent} down
 * @param {() => void} begin  is called once the pointer has moved
 * @param {(target: string) => void} drop  gets the `data-drop` of the element under the pointer, or ""
 */
export function drag(down, begin, drop) {
  if (down.button || !(down.currentTarget instanceof HTMLElement)) return;
  const copy = /** @type {HTMLElement} */ (down.currentTarget.cloneNode(true));
  copy.classList.add("dragged");
  copy.removeAttribute("data-key");
  const listening = new AbortController();
  /** @type {(type: "pointermove" | "pointerup" | "pointercancel", react: (event: PointerEvent) => void) => void} */
  const on = (type, react) =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && react(event), { signal: listening.signal });
  /** @type {Element | null | undefined} */
  let under;

  on("pointermove", ({ clientX, clientY }) => {
    if (!copy.isConnected) {
      if (Math.hypot(clientX - down.clientX, clientY - down.clientY) < LEAST_DISTANCE) return;
      document.body.append(copy);
      begin();
    }
    copy.style.translate = `${clientX}px ${clientY}px`;
    under?.removeAttribute("data-under");
    under = document.elementFromPoint(clientX, clientY)?.closest("[data-drop]");
    under?.setAttribute("data-under", "");
  });
  const end = (/** @type {PointerEvent} */ event) => {
    listening.abort();
    if (!copy.isConnected) return;
    copy.remove();
    under?.removeAttribute("data-under");
    // The browser may follow a drag with a click, which would pick a player.
    // A busy browser runs the timer late, so the next touch ends the wait for that click as well.
    const waiting = new AbortController();
    const options = { capture: true, once: true, signal: waiting.signal };
    addEventListener("click", (click) => click.stopPropagation(), options);
    addEventListener("pointerdown", () => waiting.abort(), options);
    setTimeout(() => waiting.abort());
    drop((event.type === "pointerup" && under?.getAttribute("data-drop")) || "");
  };
  on("pointerup", end);
  on("pointercancel", end);
}
