import { type MouseEvent, type PointerEvent, useRef, useState } from "react";
import type { Scene, Spot, Token } from "../../api/types";
import { bearing, clamp, distance } from "../../board/geometry";
import { terrainAt } from "../../board/Landscape";
import { LAYOUTS } from "../../board/layout";
import type { Camera } from "../../board/useCamera";
import { useKeys } from "../../ui/useKeys";
import { isSpatial, turns } from "../aim";
import type { Aim } from "../useAim";

const DRAG_PIXELS = 6;
const PAN_PIXELS = 80;
const FINGER_PIXELS = 18;

/** The nearest token that a spot falls on; figures stand a little above their bases. */
function tokenAt(scene: Scene, spot: Spot, slack = 0): Token | undefined {
  const reach = scene.board === "open" ? 1.2 : 1;
  return scene.tokens
    .filter((token) => distance(token.spot, spot) <= Math.max(token.radius * reach, slack))
    .toSorted((a, b) => distance(a.spot, spot) - distance(b.spot, spot))[0];
}

/** Turns the mouse, touch and the keyboard cursor into the same few acts on the board. */
export function usePointing(
  scene: Scene,
  aim: Aim,
  camera: Camera,
  inspect: (token: string) => void,
) {
  const layout = LAYOUTS[scene.board];
  const [at, setAt] = useState<Spot>();
  // The cursor is put away with each question, so that Enter goes back to taking the default.
  const [keyedFor, setKeyedFor] = useState<Aim["prompt"]>();
  const byKeys = keyedFor === aim.prompt;
  const [ruler, setRuler] = useState<{ from?: Spot; to?: Spot }>();
  const grip = useRef<{ kind: string; x: number; y: number; dragged: boolean }>(undefined);
  const over = at && tokenAt(scene, at);
  const isAnchor = ({ id }: { id: string }) =>
    aim.optionsOn(id).length + aim.barredOn(id).length > 0;

  function point(spot: Spot | undefined) {
    setAt(spot);
    const token = spot && tokenAt(scene, spot);
    const aims =
      !ruler && !aim.chooser && !(token && isAnchor(token) && aim.tool?.input !== "template");
    aim.change(aims && spot ? { hover: spot, pointed: undefined } : { hover: undefined });
  }

  function press(spot: Spot, asWaypoint: boolean) {
    const token = tokenAt(scene, spot);
    if (ruler)
      return setRuler(
        ruler.from && !ruler.to
          ? { ...ruler, to: token?.spot ?? spot }
          : { from: token?.spot ?? spot },
      );
    const aimsAtTokens = aim.tool?.input === "template" || aim.tool?.input === "facing";
    // A group's ghosts often stand where its figures still are, and a press is meant for them.
    const underGhosts = token && aim.pinned && aim.tool?.tokens.includes(token.id);
    if (token && !underGhosts && !(aimsAtTokens && !aim.optionsOn(token.id).length)) {
      if (aim.choose(token.id)) return;
      if (!aim.pinned || !isSpatial(aim.tool)) return inspect(token.id);
    }
    const terrain = !token && terrainAt(scene, spot).find(({ id }) => aim.optionsOn(id).length);
    if (terrain) aim.choose(terrain.id);
    else aim.press(spot, asWaypoint);
  }

  const snapped = (event: MouseEvent) => layout.snap(camera.spotOf(event));
  /** A group's answer says where its lead goes, but it is the member held that follows the hand. */
  function draggedTo(event: MouseEvent): Spot {
    const id = grip.current?.kind.split("member:")[1];
    const held = scene.tokens.find((token) => token.id === id);
    if (!held || !aim.actor) return snapped(event);
    const [[x, y], [leadX, leadY]] = [camera.spotOf(event), aim.actor.spot];
    return layout.snap([
      clamp(x + leadX - held.spot[0], 0, scene.width),
      clamp(y + leadY - held.spot[1], 0, scene.height),
    ]);
  }
  const handlers = {
    onPointerDown(event: PointerEvent<HTMLElement>) {
      const handle = (event.target as Element).closest<SVGElement>("[data-grip]");
      grip.current = handle
        ? { kind: handle.dataset.grip ?? "", x: event.clientX, y: event.clientY, dragged: false }
        : undefined;
      if (handle) event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      setKeyedFor(undefined);
      const held = event.buttons ? grip.current : undefined;
      if (!held) return event.buttons || point(snapped(event));
      held.dragged ||= Math.hypot(event.clientX - held.x, event.clientY - held.y) > DRAG_PIXELS;
      if (!held.dragged) return;
      const pivot = aim.ghost ?? aim.actor;
      if (held.kind === "turn") return pivot && aim.face(bearing(pivot.spot, camera.spotOf(event)));
      aim.change({
        hover: draggedTo(event),
        dragging: true,
        chooser: undefined,
        figure: held.kind.split("figure:")[1],
      });
    },
    onPointerUp(event: PointerEvent) {
      if (!grip.current?.dragged || grip.current.kind === "turn") return;
      setAt(snapped(event));
      aim.pin(draggedTo(event));
    },
    onPointerLeave: () => byKeys || point(undefined),
    onClick(event: MouseEvent) {
      if (grip.current?.dragged || grip.current?.kind === "turn") return;
      // A finger is blunt, so a near miss of a token that can be chosen still counts.
      const touched = (event.nativeEvent as globalThis.PointerEvent).pointerType === "touch";
      const near = touched && tokenAt(scene, camera.spotOf(event), camera.lengthOf(FINGER_PIXELS));
      const spot =
        near && aim.optionsOn(near.id).length && !aim.pinned ? near.spot : snapped(event);
      setAt(spot);
      press(spot, event.shiftKey);
    },
  };

  function moveCursor(spot: Spot) {
    setKeyedFor(aim.prompt);
    point(spot);
    camera.reveal(spot);
    document.getElementById("board")?.focus();
  }
  function putCursorAway() {
    setKeyedFor(undefined);
    point(undefined);
  }
  const arrow = (across: number, down: number) => (event: KeyboardEvent) => {
    if (event.shiftKey) return camera.panBy(-across * PAN_PIXELS, -down * PAN_PIXELS);
    const from =
      (byKeys && at) ||
      aim.actor?.spot ||
      aim.tool?.area?.cells[0]?.spot ||
      at ||
      layout.snap([scene.width / 2, scene.height / 2]);
    const [x, y] = layout.step(from, across, down);
    moveCursor(
      x === clamp(x, 0.01, scene.width - 0.01) && y === clamp(y, 0, scene.height) ? [x, y] : from,
    );
  };
  const toggleRuler = () => setRuler(ruler ? undefined : {});
  const pressAtCursor = byKeys && at && ((event: KeyboardEvent) => press(at, event.shiftKey));
  useKeys({
    ArrowLeft: arrow(-1, 0),
    ArrowRight: arrow(1, 0),
    ArrowUp: arrow(0, -1),
    ArrowDown: arrow(0, 1),
    " ": pressAtCursor,
    Enter: !aim.pinned && !aim.chooser && pressAtCursor,
    n(event) {
      const anchors = scene.tokens.filter(({ id }) => aim.optionsOn(id).length);
      const round = anchors.length && !event.shiftKey ? anchors : scene.tokens;
      const next = round[(round.findIndex(({ id }) => id === over?.id) + 1) % round.length];
      if (next) moveCursor(next.spot);
    },
    q: turns(aim.tool) && (() => aim.turn(-1)),
    e: turns(aim.tool) && (() => aim.turn(1)),
    r: toggleRuler,
    Escape: ruler ? toggleRuler : byKeys && !aim.pinned && !aim.chooser && putCursorAway,
    "+": () => camera.zoomBy(1.3),
    "=": () => camera.zoomBy(1.3),
    "-": () => camera.zoomBy(1 / 1.3),
    "0": camera.fit,
  });

  return { at, over, byKeys, ruler, toggleRuler, handlers };
}
