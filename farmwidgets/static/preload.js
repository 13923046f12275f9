// Fetches what a page will need while its kernel is starting.
import { ready } from "./app.js";
import { plotly } from "./chart.js";
import "./kernel.js";
import "./views/table.js";

ready().then(plotly);
