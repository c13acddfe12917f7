import { drawFigures } from "./charts.ts";
import { startReport } from "./report.ts";
import { enhanceLists } from "./rows.ts";
import { startTicks } from "./ticks.ts";

enhanceLists(document);
const report = document.getElementById("report-data");
if (report) startReport(JSON.parse(report.textContent));
startTicks();
drawFigures();
