// Boxes to tick, and drawings.

#import "words.typ": *

#let side = 3.35mm

#let tick-box(label, crossed, round, ringed) = box(
  width: side,
  height: side,
  radius: if round { 50% } else { 0.5pt },
  stroke: if ringed { 1.6pt + ink } else { 0.5pt + quiet },
  {
    if label != "" {
      let size = calc.min(6pt, 17pt / label.len())
      place(center + horizon, box(width: 3 * side, text(size, fill: quiet, label)))
    }
    if crossed {
      place(line(start: (0%, 0%), end: (100%, 100%), stroke: 0.9pt + ink))
      place(line(start: (0%, 100%), end: (100%, 0%), stroke: 0.9pt + ink))
    }
  },
)

#let boxes(it) = {
  set par(leading: 0.9mm)
  let all = it.labels.enumerate().map(((n, label)) => {
    tick-box(label, n < it.crossed, it.round, n == it.ringed)
  })
  let groups = all.chunks(5).map(five => box(stack(dir: ltr, spacing: 0.3mm, ..five)))
  if it.note != "" { groups.push(box(height: side, align(horizon, text(7pt, fill: quiet, it.note)))) }
  groups.join(h(1.3mm, weak: true))
}

#let colour(name) = if name == none { none } else { rgb(name) }

#let outline(shape, unit) = curve(
  fill: colour(shape.fill),
  fill-rule: "even-odd",
  stroke: if shape.ink != none {
    let dash = if shape.dashed { "dashed" }
    (paint: rgb(shape.ink), thickness: shape.pen * 1pt, dash: dash, join: "round")
  },
  ..shape.rings.map(ring => {
    let (first, ..rest) = ring.map(((x, y)) => (x * unit, y * unit))
    (curve.move(first), ..rest.map(curve.line), curve.close(mode: "straight"))
  }).flatten(),
)

#let lettering(label, unit) = {
  let size = label.size * 1pt
  let body = text(size, fill: rgb(label.ink), weight: "semibold", label.text)
  if label.disc != none {
    let across = 1.6 * size
    let counter = (fill: rgb(label.disc), stroke: 0.5pt + white, radius: 50%)
    body = box(width: across, height: across, ..counter, body)
  }
  let (x, y) = label.spot
  let room = box(width: 60mm, height: 10mm, align(center + horizon, body))
  place(top + left, dx: x * unit - 30mm, dy: y * unit - 5mm, room)
}

#let drawn(it, unit) = box(width: it.width * unit, height: it.height * unit, {
  for shape in it.shapes.filter(shape => shape.rings.len() > 0) {
    place(top + left, outline(shape, unit))
  }
  for label in it.labels { lettering(label, unit) }
})

#let drawing(it) = layout(room => {
  drawn(it, calc.min(it.scale * 1mm, room.width / it.width, 165mm / it.height))
})
