import type { components } from "./schema";

type Schemas = components["schemas"];

/** Inches or cell widths from the top left corner, with y down. */
export type Spot = [number, number];

export type Area = Schemas["Area"];
export type Badge = Schemas["Badge"];
export type Barred = Schemas["Barred"];
export type Card = Schemas["Card"];
export type Controls = Schemas["Controls"];
export type Cue = Schemas["Cue"];
export type Die = Schemas["Die"];
export type Draft = Extract<Plan["scenario"], { kind: string }>;
export type Ending = Schemas["Ending"];
export type FormField = Schemas["FormField"];
export type GameInfo = Schemas["GameInfo"];
export type Gauge = Schemas["Gauge"];
export type Ghost = Schemas["Ghost"];
export type Hint = Schemas["Hint"];
export type Judgement = Schemas["Judgement"];
export type Line = Schemas["Line"];
export type LobbyChoice = Schemas["LobbyChoice"];
export type Marker = Schemas["Marker"];
export type News = Schemas["News"];
export type NewTable = Schemas["NewTable"];
export type Order = Schemas["Order"];
export type Outcome = Schemas["Outcome"];
export type Override = Schemas["Overrule"]["override"];
export type Plan = Schemas["Plan"];
export type Pool = Schemas["Pool"];
export type Preview = Schemas["Preview"];
export type Prompt = Schemas["Prompt"];
export type Prospect = Schemas["Prospect"];
export type Remark = Schemas["Remark"];
export type Review = Schemas["Review"];
export type Replay = Schemas["Replay"];
export type Ring = Schemas["Ring"];
export type Rule = Schemas["Rule"];
export type Said = Schemas["Said"];
export type Scene = Schemas["Scene"];
export type Screen = Schemas["Screen"];
export type SeatChange = Schemas["SeatChange"];
export type SeatInfo = Schemas["SeatInfo"];
export type Setting = Schemas["Setting"];
export type Sheet = Schemas["Sheet"];
export type ShownOption = Schemas["ShownOption"];
export type Side = Schemas["Side"];
export type Sight = Schemas["Sight"];
export type Stat = Schemas["Stat"];
export type Sum = Schemas["Sum"];
export type TableInfo = Schemas["TableInfo"];
export type Team = Schemas["Team"];
export type Terrain = Schemas["Terrain"];
export type Tip = Schemas["Tip"];
export type Token = Schemas["Token"];
export type Tool = Schemas["Tool"];
export type View = Schemas["View"];
export type Visitor = Schemas["Visitor"];
export type Zone = Schemas["Zone"];

/** An option's id, or a free answer in one of the shapes of `engine/answers.py`. */
export type Answer = string | { do: string; [field: string]: unknown };

export const PERSON = "person";
export const GUEST = "guest";
export const GAME_MASTER = "*";
export const WATCHERS = "";

export const EASIEST_BOT = "rookie";
export const USUAL_BOT = "veteran";
export const isHuman = (player?: string) => player === PERSON || player === GUEST;
