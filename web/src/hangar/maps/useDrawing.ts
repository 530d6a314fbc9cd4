import { useEffect, useEffectEvent, useRef, useState } from "react";
import { sentenceOf } from "../../api/http";
import { library } from "../../api/library";
import { type Data, dataOf, nameOf } from "../data";
import type { Chart, Drawing, Recipe } from "./chart";

type Change = { chart: Chart } | { recipe: Recipe };

export const draw = (game: string, scenario: Data, change?: Change) =>
  library.draw(game, { scenario, ...change }) as Promise<Drawing>;

/** A stroke may be made on a chart that is older than the name just typed. */
function named(change: Change, { map }: Data): Change {
  if (!("chart" in change)) return change;
  return { chart: { ...change.chart, name: nameOf(dataOf(map)) || change.chart.name } };
}

/**
 * A scenario's map as a chart. A change shows at once, and becomes the scenario's when the server
 * has written it; one that it refuses is taken back.
 */
export function useDrawing(game: string, scenario: Data, onChange: (scenario: Data) => void) {
  const [drawing, setDrawing] = useState<Drawing>();
  const [hoped, setHoped] = useState<Chart>();
  const [refusal, setRefusal] = useState<string>();
  const [waiting, setWaiting] = useState(0);
  const line = useRef({ scenario, onChange, last: Promise.resolve() });
  line.current.onChange = onChange;

  const enqueue = (change?: Change) => {
    setWaiting((count) => count + 1);
    line.current.last = line.current.last
      .then(async () => {
        const before = line.current.scenario;
        const drawn = await draw(game, before, change && named(change, before));
        // An undo or a form has changed the scenario meanwhile, and its own request follows.
        if (line.current.scenario !== before) return;
        setDrawing(drawn);
        setRefusal(undefined);
        if (!change) return;
        line.current.scenario = drawn.scenario;
        line.current.onChange(drawn.scenario);
      })
      .catch((error) => setRefusal(sentenceOf(error)))
      .finally(() => setWaiting((count) => count - 1));
  };

  const json = JSON.stringify(scenario);
  const follow = useEffectEvent((given: string) => {
    if (drawing && given === JSON.stringify(line.current.scenario)) return;
    line.current.scenario = scenario;
    setHoped(undefined);
    enqueue();
  });
  useEffect(() => follow(json), [json]);

  return {
    drawing,
    chart: (waiting > 0 && hoped) || drawing?.chart,
    refusal,
    busy: waiting > 0,
    edit(chart: Chart) {
      setHoped(chart);
      enqueue({ chart });
    },
    generate(recipe: Recipe) {
      setHoped(undefined);
      enqueue({ recipe });
    },
  };
}
