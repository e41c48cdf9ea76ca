// Starts a cell with no keeper. It warms up and ends, and the bytecode of all that ran is kept for later cells.

const { writeFileSync } = require('node:fs')
const { makeCache } = require('../dist/cell/start.cjs')

process.once('beforeExit', () => writeFileSync(`${__dirname}/../dist/cell/cell.cjs.cache`, makeCache()))
