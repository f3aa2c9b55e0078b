// A button that does its job often goes away, and takes the keyboard's place in the page with it.

/** Where the focus goes then, best first. */
const NEXT_PLACES = [".stepper .primary", '[role="gridcell"][tabindex="0"]', "main button"];

export function keepFocusIn(root: HTMLElement): void {
  let focused: Node | undefined;
  root.addEventListener("focusin", ({ target }) => {
    focused = target as Node;
  });
  new MutationObserver(() => {
    if (focused?.isConnected !== false || document.activeElement !== document.body) return;
    const next = NEXT_PLACES.map((selector) => root.querySelector<HTMLElement>(selector)).find(
      Boolean,
    );
    next?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
