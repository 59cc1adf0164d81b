// Solves exact cover problems with dancing-links, a port of Knuth's DLX.
//
// It reads a JSON list of problems (see exact_cover.py), and prints the number of solutions of each, up to two,
// and the seconds that it took to solve the whole list as many times as its argument says. That time holds the
// building of the links and the search. It is taken after as many passes again, so that the code is compiled.

import { readFileSync } from 'node:fs'
import { DancingLinks } from 'dancing-links'

// prepare returns a problem in the library's sparse form, its fastest, with a column for each cell.
function prepare({ items, required, options }) {
  if (required.length !== items) {
    throw new Error('only boards whose rectangles cover every cell are supported')
  }
  const rows = options.map((cells, index) => ({ data: index, columnIndices: cells }))
  return { columns: items, rows }
}

function countSolutions({ columns, rows }) {
  const solver = new DancingLinks().createSolver({ columns })
  solver.addSparseConstraints(rows)
  return solver.find(2).length
}

function solveAll(problems, passes) {
  let counts = []
  for (let pass = 0; pass < passes; pass++) {
    counts = problems.map(countSolutions)
  }
  return counts
}

const passes = Number(process.argv[2])
const problems = JSON.parse(readFileSync(0, 'utf8')).map(prepare)

solveAll(problems, passes)
const start = performance.now()
const counts = solveAll(problems, passes)
const seconds = (performance.now() - start) / 1000

console.log(JSON.stringify({ counts, seconds }))
