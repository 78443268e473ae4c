const MIN_HEIGHT = 200;
const STEPS: Record<string, number> = { ArrowUp: 40, ArrowDown: -40 };

/** The panel's top edge, moved by dragging or by the arrow keys. */
export function Resizer({ height, onResize }: { height: number; onResize(height: number): void }) {
  const max = Math.round(window.innerHeight * 0.9);
  const resize = (to: number) => onResize(Math.max(MIN_HEIGHT, Math.min(max, Math.round(to))));
  return (
    <hr
      className="resizer"
      tabIndex={0}
      aria-label="Panel height"
      aria-valuemin={MIN_HEIGHT}
      aria-valuemax={max}
      aria-valuenow={Math.min(height, max)}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientY }) => {
        if (currentTarget.hasPointerCapture(pointerId)) resize(window.innerHeight - clientY);
      }}
      onKeyDown={(event) => {
        const step = STEPS[event.key];
        if (!step) return;
        event.preventDefault();
        resize(Math.min(height, max) + step);
      }}
    />
  );
}
