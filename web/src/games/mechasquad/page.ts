import type { components } from "../../api/schema";
import type { View } from "../../api/types";

type Schemas = components["schemas"];

export type Page = Schemas["mechasquad.own"];
export type City = Schemas["mechasquad.CityPage"];
export type Pilot = Schemas["mechasquad.PilotPage"];
export type Place = Schemas["mechasquad.Place"];
export type Square = [number, number];

export const pageOf = (view: View) => view.own as Page;
