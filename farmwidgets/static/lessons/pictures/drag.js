// Moves a thing to a place: by dragging it, or by choosing one and then the other.

/** The props of a button or a shape that can be dragged. `drop` gets the element under it that matches `places`. */
export function draggable(ui, id, places, drop) {
  const onpointerdown = ({ currentTarget: el, clientX, clientY, pointerId }) => {
    el.setPointerCapture(pointerId);
    el.dragged = false;
    const scale = el.getScreenCTM?.().a ?? 1; // a shape in a drawing moves by the drawing's units
    el.onpointermove = (event) => {
      const [dx, dy] = [event.clientX - clientX, event.clientY - clientY];
      el.dragged ||= Math.hypot(dx, dy) > 8;
      if (el.dragged) el.style.translate = `${dx / scale}px ${dy / scale}px`;
    };
    el.onpointerup = el.onpointercancel = (event) => {
      el.onpointermove = el.onpointerup = el.onpointercancel = null;
      el.style.translate = "";
      if (!el.dragged || event.type === "pointercancel") return;
      const under = document.elementsFromPoint(event.clientX, event.clientY);
      const place = under.map((other) => other.closest(places)).find(Boolean);
      if (place) drop(id, place);
      setTimeout(() => (el.dragged = false), 50);
    };
  };
  return {
    type: "button",
    "data-drag": id,
    "aria-pressed": ui.held === id,
    onpointerdown,
    ontouchmove: (event) => event.preventDefault(), // `touch-action` does not reach a shape in a drawing
    onclick: ({ currentTarget }) => currentTarget.dragged || ui.set({ held: ui.held === id ? null : id }),
  };
}
