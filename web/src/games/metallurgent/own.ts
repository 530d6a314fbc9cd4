import type { components } from "../../api/schema";
import type { View } from "../../api/types";

type Schemas = components["schemas"];

export type Act = Schemas["metallurgent.Act"];
export type Blank = Schemas["metallurgent.Blank"];
export type Catalogue = Schemas["metallurgent.Catalogue"];
export type Depot = Schemas["metallurgent.Depot"];
export type Dossier = Schemas["metallurgent.Dossier"];
export type Intel = Schemas["metallurgent.ShownIntel"];
export type Lifepath = Schemas["metallurgent.Lifepath"];
export type Member = Schemas["metallurgent.Member"];
export type Piece = Schemas["metallurgent.ShownPiece"];
export type Plan = Schemas["metallurgent.Plan"];
export type Profession = Schemas["metallurgent.Profession"];
export type Report = Schemas["metallurgent.Report"];
export type Station = Schemas["metallurgent.Station"];
export type Syllabus = Schemas["metallurgent.Syllabus"];

export const ownOf = (view: View) => view.own as Schemas["metallurgent.own"];
