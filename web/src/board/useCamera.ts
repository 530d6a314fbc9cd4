import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type RefObject, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { Spot } from "../api/types";

const MARGIN = 14;
const CLOSEST = 160;
const REDRAW_AFTER = 120;

/**
 * Pans and zooms a board of this size. A press on anything marked `data-grip` is left alone.
 * CSS says where it rests: `--tools` pixels are kept clear at the right and `--above` at the top,
 * and `--sink` is the share of the spare height that goes above.
 * While the camera moves, the frame's children only slide; `transform` follows once it rests.
 */
export function useCamera(frame: RefObject<HTMLDivElement | null>, width: number, height: number) {
  const [transform, setTransform] = useState(zoomIdentity);
  const drawn = useRef(transform);
  useLayoutEffect(() => {
    drawn.current = transform;
    if (frame.current) slide(frame.current, transform);
  }, [frame, transform]);

  const controls = useMemo(() => {
    const behaviour = zoom<HTMLDivElement, unknown>()
      .clickDistance(6)
      .filter(
        (event) =>
          event.type === "wheel" || (event.button !== 2 && !event.target.closest("[data-grip]")),
      );
    let fitted = zoomIdentity;
    const act = (action: (element: HTMLDivElement) => void) =>
      frame.current && action(frame.current);
    const panBy = (x: number, y: number) =>
      act((element) => {
        const { k } = zoomTransform(element);
        behaviour.translateBy(select(element), x / k, y / k);
      });
    const isFitted = () => !!frame.current && `${zoomTransform(frame.current)}` === `${fitted}`;
    return {
      behaviour,
      panBy,
      isFitted,
      zoomBy: (factor: number) => act((element) => behaviour.scaleBy(select(element), factor)),
      fit: () =>
        act((element) => {
          const styled = (name: string) => Number(getComputedStyle(element).getPropertyValue(name));
          const across = element.clientWidth - styled("--tools");
          const down = element.clientHeight - styled("--above");
          const k = Math.max(
            1,
            Math.min((across - 2 * MARGIN) / width, (down - 2 * MARGIN) / height),
          );
          const sink = styled("--sink") || 0.5;
          const top = styled("--above") + MARGIN + (down - 2 * MARGIN - height * k) * sink;
          const [spareX, spareY] = [across / k / 2, element.clientHeight / k / 2];
          behaviour.scaleExtent([k * 0.7, Math.max(CLOSEST, k)]).translateExtent([
            [-spareX, -spareY],
            [width + spareX, height + spareY],
          ]);
          behaviour.transform(
            select(element),
            zoomIdentity.translate((across - width * k) / 2, top).scale(k),
          );
          fitted = zoomTransform(element);
        }),
      /** Pans, if need be, so that a spot is in sight. */
      reveal: (spot: Spot) =>
        act((element) => {
          if (isFitted()) return;
          const [x, y] = zoomTransform(element).apply(spot);
          if (Math.min(x, y, element.clientWidth - x, element.clientHeight - y) < MARGIN)
            behaviour.translateTo(select(element), ...spot);
        }),
      lengthOf: (pixels: number) => pixels / (frame.current ? zoomTransform(frame.current).k : 1),
      spotOf({ clientX, clientY }: { clientX: number; clientY: number }): Spot {
        if (!frame.current) return [0, 0];
        const box = frame.current.getBoundingClientRect();
        return zoomTransform(frame.current).invert([clientX - box.left, clientY - box.top]);
      },
    };
  }, [frame, width, height]);

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    let redraw: number | undefined;
    controls.behaviour.on("zoom", (event: D3ZoomEvent<HTMLDivElement, unknown>) => {
      clearTimeout(redraw);
      if (!event.sourceEvent) return setTransform(event.transform);
      slide(element, drawn.current);
      redraw = setTimeout(() => setTransform(event.transform), REDRAW_AFTER);
    });
    // A second click confirms a move, so it must not zoom.
    select(element).call(controls.behaviour).on("dblclick.zoom", null);
    controls.fit();
    // A hand of cards or a phone's chooser resizes the frame, which must not undo the player's zoom.
    const watcher = new ResizeObserver(() => controls.isFitted() && controls.fit());
    watcher.observe(element);
    return () => {
      clearTimeout(redraw);
      watcher.disconnect();
      select(element).on(".zoom", null);
    };
  }, [frame, controls]);

  return { transform, controls };
}

function slide(frame: HTMLDivElement, drawn: ZoomTransform) {
  const { x, y, k } = zoomTransform(frame);
  const scale = k / drawn.k;
  for (const layer of frame.querySelectorAll<SVGElement>(":scope > svg")) {
    layer.style.transform = `translate(${x - drawn.x * scale}px, ${y - drawn.y * scale}px) scale(${scale})`;
  }
}

export type Camera = ReturnType<typeof useCamera>["controls"];
