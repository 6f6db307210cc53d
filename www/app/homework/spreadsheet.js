// A table as tab-separated text, and as an Excel workbook.

import { strToU8, zipSync } from 'fflate';

/** @typedef {(string | number)[][]} Rows */

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
/** Excel will not open a workbook with a longer cell. */
const LONGEST_CELL = 32_767;

/** @param {string | number} cell */
const oneLine = (cell) => `${cell}`.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, ' ').trim();

/** A spreadsheet would run a cell that starts like a formula, and join lines after a quote. @param {Rows} rows */
export const toTsv = (rows) =>
  rows.map((row) => row.map((it) => oneLine(it).replace(/^[=+\-@"]/, "'$&")).join('\t')).join('\n');

/** @type {(index: number) => string} */
const columnName = (index) =>
  (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) +
  String.fromCharCode(65 + (index % 26));

/** @type {(cell: string | number, place: string) => string} */
function cellXml(cell, place) {
  if (typeof cell === 'number') return `<c r="${place}"><v>${cell}</v></c>`;
  const text = oneLine(cell.length > LONGEST_CELL ? '' : cell)
    .replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  return `<c r="${place}" s="1" t="inlineStr"><is><t>${text}</t></is></c>`;
}

/** @param {[type: string, target: string][]} parts */
const relationships = (parts) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${parts
    .map(
      ([type, target]) =>
        `<Relationship Id="${type}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`;

/** @type {(path: string, type: string) => string} */
const override = (path, type) =>
  `<Override PartName="/xl/${path}.xml" ContentType="${XLSX_TYPE.replace(/sheet$/, type)}+xml"/>`;

/** Text stays text, in the format Text: 007 keeps its zeros, and a long number its digits. @param {Rows} rows */
export function toXlsx(rows) {
  const data = rows.map((row, index) => {
    const cells = row.map((cell, column) => cellXml(cell, `${columnName(column)}${index + 1}`));
    return `<row r="${index + 1}">${cells.join('')}</row>`;
  });
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${override('workbook', 'sheet.main')}${override('worksheets/sheet1', 'worksheet')}${override('styles', 'styles')}</Types>`,
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/_rels/workbook.xml.rels': relationships([
      ['worksheet', 'worksheets/sheet1.xml'],
      ['styles', 'styles.xml'],
    ]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="DFS Lab" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><fonts><font><sz val="11"/></font></fonts><fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf xfId="0"/><xf numFmtId="49" xfId="0" applyNumberFormat="1"/></cellXfs><cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
    'xl/worksheets/sheet1.xml': `<worksheet ${MAIN}><cols><col min="1" max="2" width="26" customWidth="1"/></cols><sheetData>${data.join('')}</sheetData></worksheet>`,
  };
  const prolog = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(prolog + xml)])),
  );
}
