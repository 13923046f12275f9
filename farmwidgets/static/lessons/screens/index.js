// The script of each kind of screen. `python -m tools.generate` writes this file.
import * as area from "../pictures/area.js";
import * as bags from "../pictures/value.js";
import * as beam from "../pictures/value.js";
import * as chain from "../pictures/chains.js";
import * as challenge from "./challenge.js";
import * as choice from "./choice.js";
import * as deal from "../pictures/cards.js";
import * as designer from "../pictures/designer.js";
import * as distribution from "../pictures/spread.js";
import * as duel from "../pictures/duel.js";
import * as example from "./example.js";
import * as exhibit from "./exhibit.js";
import * as fair from "../pictures/fair.js";
import * as fill from "./fill.js";
import * as funnel from "../pictures/runs.js";
import * as generated from "./quiz_question.js";
import * as heat from "../pictures/chains.js";
import * as herd from "../pictures/herd.js";
import * as layers from "../pictures/events.js";
import * as mystery from "../pictures/crooked.js";
import * as numeric from "./numeric.js";
import * as paint from "../pictures/events.js";
import * as parts from "./parts.js";
import * as paths from "../pictures/paths.js";
import * as play from "./play.js";
import * as practice from "./practice.js";
import * as practising from "./practice.js";
import * as predict from "./predict.js";
import * as risk from "../pictures/risk.js";
import * as sampler from "../pictures/sampler.js";
import * as scale from "../pictures/events.js";
import * as sealed from "./test_question.js";
import * as simulate from "./simulate.js";
import * as sort from "../pictures/cards.js";
import * as streaks from "../pictures/runs.js";
import * as threshold from "../pictures/crooked.js";
import * as written from "./written.js";

export const SCRIPTS = {
  area,
  bags,
  beam,
  chain,
  challenge,
  choice,
  deal,
  designer,
  distribution,
  duel,
  example,
  exhibit,
  fair,
  fill,
  funnel,
  generated,
  heat,
  herd,
  layers,
  mystery,
  numeric,
  paint,
  parts,
  paths,
  play,
  practice,
  practising,
  predict,
  risk,
  sampler,
  scale,
  sealed,
  simulate,
  sort,
  streaks,
  threshold,
  written,
};
