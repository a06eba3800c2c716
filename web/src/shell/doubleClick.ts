const controlOf = (element: Element | null) =>
  element?.closest('a, button, label, [role=gridcell]') ?? element;

/** Drops the second click of a double click if the first has put something else under the pointer. */
export function guardDoubleClicks(): void {
  let first: { x: number; y: number; control: Element | null; label?: string } | undefined;
  let stray = false;

  const drop = (event: MouseEvent) => {
    // A click by keyboard has no count.
    if (!stray || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const press = (event: MouseEvent) => {
    const { x, y } = event.detail > 1 && first ? first : event;
    const control = controlOf(document.elementFromPoint(x, y));
    const label = control?.textContent;
    if (event.detail <= 1) first = { x, y, control, label };
    stray = control !== first?.control || label !== first.label;
    drop(event);
  };
  addEventListener('mousedown', press, { capture: true });
  addEventListener('click', drop, { capture: true });
}
