// The streaming writer alone loads in a fraction of the time of the whole package.
// Its path is no public API, so package.json holds exceljs to one version.
declare module "exceljs/lib/stream/xlsx/workbook-writer.js" {
  import type ExcelJS from "exceljs";

  const WorkbookWriter: typeof ExcelJS.stream.xlsx.WorkbookWriter;
  export default WorkbookWriter;
}
