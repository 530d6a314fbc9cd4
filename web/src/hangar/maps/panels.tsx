import { useState } from "react";
import { freshSeed } from "../../api/library";
import { Emblem } from "../../art/Figure";
import { Icon, IconButton } from "../../ui/Icon";
import { plain } from "../../ui/words";
import { Stepper } from "../form/Stepper";
import type { PanelProps } from "./Brushes";
import type { Mark, Recipe, Surface } from "./chart";

const HOW = {
  box: "Drag from corner to corner.",
  spot: "Tap where it should be.",
  cells: "Drag over hexes to add them; start on one of its own to rub out.",
};
const DENSITIES = ["sparse", "usual", "dense"] as const;

/** Zones, objectives and hidden units. */
export function Marks({ sheet: { chart }, hand, onHand, onEdit }: PanelProps) {
  const reset = (mark: Mark) => {
    const marks = chart.marks.map((it) => (it === mark ? { ...it, spots: [], usual: true } : it));
    onEdit({ ...chart, marks });
  };
  if (!chart.marks.length)
    return (
      <p className="note">
        In this game, zones, objectives and hidden units belong to a scenario. Save this map, and
        choose it in one.
      </p>
    );
  return [...new Set(chart.marks.map(({ group }) => group))].map((group) => (
    <section key={group} className="marks" aria-label={group}>
      <h4>{group}</h4>
      {chart.marks
        .filter((mark) => mark.group === group)
        .map((mark) => {
          const inHand = hand.tool === "mark" && hand.mark === mark.id;
          return (
            <div key={mark.id}>
              <button
                type="button"
                aria-pressed={inHand}
                onClick={() => onHand({ tool: "mark", mark: mark.id })}
              >
                {mark.side !== null && <Emblem team={`${mark.side}`} />}
                <span>{mark.name}</span>
                <small>{!mark.spots.length ? "none" : mark.usual ? "as usual" : "drawn"}</small>
              </button>
              {!mark.usual && mark.spots.length > 0 && (
                <IconButton icon="undo" label={`Reset ${mark.name}`} onClick={() => reset(mark)} />
              )}
              {inHand && (
                <p className="note">
                  {HOW[mark.form]} {mark.help}
                </p>
              )}
            </div>
          );
        })}
    </section>
  ));
}

interface TableProps extends Pick<PanelProps, "sheet" | "onEdit"> {
  themes: Record<string, string>;
  onSurface: (surface: Surface) => void;
  onGenerate: (recipe: Recipe) => void;
}

/** The generator, and the map's size and ground. */
export function TableTop({ sheet, themes, onEdit, onSurface, onGenerate }: TableProps) {
  const { chart, palette, surface } = sheet;
  const [recipe, setRecipe] = useState<Required<Recipe>>({
    seed: freshSeed(),
    theme: "",
    density: "usual",
  });
  const generate = (change: Partial<Recipe>) => {
    setRecipe({ ...recipe, ...change });
    onGenerate({ ...recipe, ...change });
  };
  return (
    <>
      <h4>Generate a fair map</h4>
      <label className="field">
        <span>Landscape</span>
        <select
          value={recipe.theme}
          onChange={({ target }) => setRecipe({ ...recipe, theme: target.value })}
        >
          <option value="">Any</option>
          {Object.entries(themes).map(([id, title]) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <fieldset className="segments" aria-label="How much terrain">
        {DENSITIES.map((density) => (
          <button
            key={density}
            type="button"
            aria-pressed={density === recipe.density}
            onClick={() => setRecipe({ ...recipe, density })}
          >
            {plain(density)}
          </button>
        ))}
      </fieldset>
      <Stepper
        label="Seed"
        value={recipe.seed}
        least={0}
        most={999_999_999}
        onChange={(seed) => setRecipe({ ...recipe, seed })}
      />
      <div className="segments">
        <button type="button" onClick={() => generate({})}>
          Use this seed
        </button>
        <button type="button" className="primary" onClick={() => generate({ seed: freshSeed() })}>
          Surprise me
        </button>
      </div>
      <p className="note">
        Both sides get the same ground. It replaces the terrain, which Undo brings back.
      </p>

      <h4>The table</h4>
      {palette.surfaces.length > 1 && (
        <fieldset className="segments" aria-label="Board">
          {palette.surfaces.map((each) => (
            <button
              key={each.board}
              type="button"
              aria-pressed={each === surface}
              onClick={() => onSurface(each)}
            >
              {plain(each.board)}
            </button>
          ))}
        </fieldset>
      )}
      <label className="field">
        <span>Ground</span>
        <select
          value={chart.ground}
          onChange={({ target }) => onEdit({ ...chart, ground: target.value })}
        >
          {palette.grounds.map((ground) => (
            <option key={ground} value={ground}>
              {plain(ground)}
            </option>
          ))}
        </select>
      </label>
      {(["width", "height"] as const).map((side) => (
        <Stepper
          key={side}
          patient
          label={side === "width" ? "Width" : "Depth"}
          value={chart[side]}
          least={palette[`${side}s`][0]}
          most={palette[`${side}s`][1]}
          onChange={(length) => onEdit({ ...chart, [side]: length })}
        />
      ))}
      <button type="button" onClick={() => onEdit({ ...chart, pieces: [], plots: [] })}>
        <Icon name="bin" /> Clear the terrain
      </button>
    </>
  );
}
