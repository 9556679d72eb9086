const sink = (cells, width) => {
  let moving = true
  while (moving) {
    moving = false
    for (let p = cells.length - 1; p >= width; p--) {
      if (cells[p] === null && cells[p - width] !== null) {
        cells[p] = cells[p - width]
        cells[p - width] = null
        moving = true
      }
    }
  }
}

function solution(m, n, board) {
  const cells = [...board.join('')]
  const shape = [0, 1, n, n + 1]

  for (;;) {
    const hits = cells.flatMap((v, p) => {
      if (v === null) return []
      const area = shape.map(d => p + d)
      return area.every(q => cells[q] === v) ? area : []
    })
    if (!hits.length) break
    hits.forEach(p => { cells[p] = null })
    sink(cells, n)
  }

  return cells.filter(v => v === null).length
}
