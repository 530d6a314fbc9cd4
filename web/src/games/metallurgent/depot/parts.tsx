import type { ReactNode } from "react";
import type { Scene, Spot, View } from "../../../api/types";
import { Landscape } from "../../../board/Landscape";
import { Markings } from "../../../board/Pieces";
import { Help } from "../../../ui/Help";
import { plain } from "../../../ui/words";
import type { PlayProps } from "../../plugin";
import type { Act, Depot, Member } from "../own";

export type Command = Parameters<PlayProps["command"]>[0];

/** `me` is missing for a Coordinator or a watcher, and once the Operation is over. */
export interface RoomProps {
  view: View;
  depot: Depot;
  me?: Member;
  send: (command: Command) => void;
}

interface ActProps {
  act: Act;
  send: RoomProps["send"];
  className?: string;
  children?: ReactNode;
}

/** One that would be refused says why when it is pointed at. */
export function ActButton({ act, send, className = "", children = act.label }: ActProps) {
  return act.refusal ? (
    <Help text={act.refusal} className="depot-barred">
      {children}
    </Help>
  ) : (
    <button type="button" className={className} onClick={() => send(act.command as Command)}>
      {children}
    </button>
  );
}

export function Card({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="depot-card" aria-label={title}>
      <h4>{title}</h4>
      {children}
    </section>
  );
}

interface ChooseProps {
  label: string;
  value: string;
  choices: { id: string; label: string }[];
  onChange: (id: string) => void;
}

export function Choose({ label, value, choices, onChange }: ChooseProps) {
  return (
    <label className="depot-field">
      <small>{label}</small>
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        {choices.map((choice) => (
          <option key={choice.id} value={choice.id}>
            {choice.label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface ChartProps {
  scene: Scene;
  onSpot?: (spot: Spot) => void;
  children?: ReactNode;
}

export function Chart({ scene, onSpot, children }: ChartProps) {
  return (
    <svg
      className="depot-chart"
      viewBox={`-.3 -.3 ${scene.width + 0.6} ${scene.height + 0.6}`}
      role="img"
      aria-label="The Battlemap, with its Deployment Zones and objectives"
      onPointerDown={({ currentTarget, clientX, clientY }) => {
        const toMap = currentTarget.getScreenCTM()?.inverse();
        const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toMap);
        onSpot?.([x, y]);
      }}
    >
      <Landscape scene={scene} />
      <Markings scene={scene} />
      {children}
    </svg>
  );
}

export const grouped = <T, K>(items: T[], keyOf: (item: T) => K) =>
  [...new Set(items.map(keyOf))].map(
    (key) => [key, items.filter((it) => keyOf(it) === key)] as const,
  );

export const kindName = (kind: string) => (kind === "fcs" ? "FCS" : plain(kind));

export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);

export const counted = (count: number, thing: string) =>
  `${count} ${thing}${count === 1 ? "" : "s"}`;

/** What a pilot would leave unused by launching now. */
export function looseEnds({ actions, pilot, rig, seat }: Member, depot: Depot) {
  const open = (acts: Act[]) => acts.some(({ refusal }) => !refusal);
  const chores = [...rig.services.slice(0, -1), ...Object.values(rig.repairs)];
  const untaught = Object.entries(pilot.training).filter(([name]) => !pilot.skills.includes(name));
  const leads = depot.leads.filter(({ tries }) => tries[seat]?.refusal === "");
  return [
    depot.next && rig.grounded && `${rig.name} cannot deploy. ${rig.grounded}`,
    depot.next &&
      pilot.making &&
      !pilot.past &&
      `${pilot.name} can be given a past, under Pilot, until the first Sortie.`,
    open(chores) && `${counted(actions, "Downtime action")} to spend in the Bay.`,
    open(pilot.specs) && `${pilot.name} can choose a Spec.`,
    open(untaught.map(([, act]) => act)) &&
      `${counted(pilot.skill_points, "Skill Point")} to spend.`,
    leads.length > 0 && `${counted(leads.length, "lead")} to follow in the Briefing.`,
  ].filter((text) => typeof text === "string" && text);
}
