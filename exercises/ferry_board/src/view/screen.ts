import type { Sailing, Timetable } from "../model/timetable";
import { fit, joinPresent } from "./text";

const DESTINATION_WIDTH = 12;
const BERTH_WIDTH = 2;

export function draw(timetable: Timetable): string[] {
  const rows = timetable.sailings().map(drawSailing);
  return timetable.banner ? [`*** ${timetable.banner} ***`, ...rows] : rows;
}

function drawSailing(sailing: Sailing): string {
  const cells = [
    sailing.time,
    fit(sailing.to, DESTINATION_WIDTH),
    fit(sailing.berth, BERTH_WIDTH),
    joinPresent([sailing.status.toUpperCase(), sailing.remark], " - "),
  ];
  return cells.join(" ").trimEnd();
}
